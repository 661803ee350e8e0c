import { SECOND, type Project, type ProjectInstance } from '@bls/protocol';
import { isCurrent, stateOf, textOf, useRead } from '../api/index.js';
import { Badge, Panel } from '../controls/index.js';
import { PodDetails } from '../projects/pod-details.js';
import { words as projectWords } from '../projects/words.js';
import { Ago, format } from '../time/index.js';
import { words } from './words.js';

export function InstancesPanel({ project }: { project: Project }) {
  // The stream of all projects leaves out each instance's heartbeats.
  const state = stateOf(
    useRead('/api/projects', { name: [project.projectName], stale: true }, { refetchInterval: 2 * SECOND }),
  );
  const { data } = state;
  const { instances, stale } = data?.projects[0] ?? project;
  const current = !stale && (state.kind === 'loading' || (isCurrent(state) && !data?.stale));
  return (
    <Panel
      title={words.instances}
      actions={
        <span className="muted">
          {project.kubernetes
            ? projectWords.needsPods(project.minInstances)
            : words.needs(project.minInstances, format.length(project.offlineAfterMs))}
        </span>
      }
    >
      <ul className="instance-list divided">
        {instances.map((instance) => (
          <Instance
            key={instance.instanceId}
            project={project.projectName}
            instance={instance}
            current={current}
          />
        ))}
      </ul>
    </Panel>
  );
}

interface InstanceProps {
  project: string;
  instance: ProjectInstance;
  current: boolean;
}

function Instance({ project, instance, current }: InstanceProps) {
  const { instanceId, apiBaseUrl, version, clockSkewMs: skew, metadata = {}, stopped, pod } = instance;
  const facts = [
    apiBaseUrl !== instanceId && (apiBaseUrl ?? words.noApi),
    version && words.newVersion(version),
    pod && projectWords.inNamespace(pod.namespace),
    pod && pod.restarts > 0 && projectWords.restarts(pod.restarts),
    pod?.lastExit && projectWords.lastExit(pod.lastExit),
    pod?.limits &&
      projectWords.limits(
        Object.entries(pod.limits)
          .map((limit) => limit.join(' '))
          .join(', '),
      ),
    ...Object.entries(metadata).map(([name, value]) => `${name}=${textOf(value)}`),
  ].filter(Boolean);
  return (
    <li>
      <div className="row">
        <strong className="mono breakable">{instanceId}</strong>
        {pod?.reason && <Badge tone="warn">{pod.reason}</Badge>}
        {skew !== undefined && (
          <Badge tone="warn">
            {(skew > 0 ? words.clockAhead : words.clockBehind)(format.length(Math.abs(skew)))}
          </Badge>
        )}
        <span className="muted push">
          <Ago at={instance.lastSeenAt} />
        </span>
        {instance.status === 'online' ? (
          <Badge tone={current ? 'good' : 'plain'}>
            {current ? projectWords.online : words.lastKnownOnline}
          </Badge>
        ) : (
          <Badge tone={stopped ? 'plain' : 'bad'}>
            {stopped ? words.stopped : pod ? projectWords.notReady : words.silent}
          </Badge>
        )}
      </div>
      {facts.length > 0 && <p className="muted breakable">{facts.join(' · ')}</p>}
      {pod && <PodDetails project={project} instanceId={instanceId} pod={pod} />}
    </li>
  );
}
