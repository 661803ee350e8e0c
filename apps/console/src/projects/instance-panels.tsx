import {
  fieldTerm,
  SECOND,
  type InstancePod,
  type Project,
  type ProjectInstance,
  type ProjectWorkload,
} from '@bls/protocol';
import { Link } from 'wouter';
import { textOf, useRead } from '../api/index.js';
import { Badge, dotted, Panel, Reason } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { Ago, format, rangeOf } from '../time/index.js';
import { StatusBadge, WorkloadBadges } from './status-badge.js';
import { words } from './words.js';

export function WorkloadsPanel({ kubernetes, stale }: Project) {
  if (!kubernetes?.workloads) return null;
  const row = (workload: ProjectWorkload) => {
    const name = `${workload.kind} ${workload.namespace}/${workload.name}`;
    return (
      <li key={name}>
        <div className="row">
          <strong className="mono breakable">{name}</strong>
          <WorkloadBadges workloads={[workload]} />
          <span className="muted push">{words.readyOf(workload.ready, workload.wanted)}</span>
          <StatusBadge status={stale ? 'unknown' : workload.status} />
        </div>
        <Reason block reason={workload.message} />
      </li>
    );
  };
  return (
    <Panel title={words.workloads}>
      <ul className="divided small">{kubernetes.workloads.map(row)}</ul>
    </Panel>
  );
}

export function InstancesPanel(project: Project) {
  const { projectName, kubernetes, minInstances, offlineAfterMs } = project;
  // The stream of all projects leaves out each instance's heartbeats.
  const state = useRead(
    '/api/projects',
    { name: [projectName], stale: true },
    { refetchInterval: 2 * SECOND },
  );
  const { instances, stale } = state.data?.projects[0] ?? project;
  const current = !stale && !state.failure && !state.data?.stale;
  const needs = kubernetes
    ? words.needsPods(minInstances)
    : words.needs(minInstances, format.length(offlineAfterMs));
  return (
    <Panel title={words.instances} actions={<span className="muted">{needs}</span>}>
      <ul className="divided small">
        {instances.map((instance) => (
          <Instance key={instance.instanceId} {...instance} project={projectName} current={current} />
        ))}
      </ul>
    </Panel>
  );
}

function Instance({
  project,
  current,
  ...instance
}: ProjectInstance & { project: string; current: boolean }) {
  const { instanceId, apiBaseUrl, version, clockSkewMs: skew, metadata = {}, stopped, pod } = instance;
  const limits = Object.entries(pod?.limits ?? {}).map((limit) => limit.join(' '));
  const facts = dotted(
    apiBaseUrl !== instanceId && (apiBaseUrl ?? words.noApi),
    version && words.version(version),
    pod && words.inNamespace(pod.namespace),
    pod?.restarts && words.restarts(pod.restarts),
    pod?.lastExit && words.lastExit(pod.lastExit),
    limits.length > 0 && words.limits(limits.join(', ')),
    ...Object.entries(metadata).map(([name, value]) => `${name}=${textOf(value)}`),
  );
  const clock = skew && words[skew > 0 ? 'clockAhead' : 'clockBehind'](format.length(Math.abs(skew)));
  const up = current ? <Badge tone="good" label={words.online} /> : <Badge label={words.lastKnownOnline} />;
  const down = stopped ? (
    <Badge label={words.stopped} />
  ) : (
    <Badge tone="bad" label={pod ? words.notReady : words.silent} />
  );
  return (
    <li>
      <div className="row">
        <strong className="mono breakable">{instanceId}</strong>
        {pod?.reason && <Badge tone="warn" label={pod.reason} />}
        {clock && <Badge tone="warn" label={clock} />}
        <span className="muted push">
          <Ago at={instance.lastSeenAt} />
        </span>
        {instance.status === 'online' ? up : down}
      </div>
      <p className="muted breakable">{facts}</p>
      {pod && <PodDetails {...pod} project={project} name={instanceId.replace(/^.*\//, '')} />}
    </li>
  );
}

/** Why a pod died or cannot run, as `kubectl describe` would tell. */
function PodDetails({ project, name, ...pod }: InstancePod & { project: string; name: string }) {
  const exits = pod.exits?.map(({ at, startedAt, container, reason, exitCode }) => {
    const query = `${fieldTerm('pod', name)} ${fieldTerm('container', container)}`;
    // Kubernetes gives these times in whole seconds.
    const run = rangeOf({ from: startedAt, to: at + SECOND });
    return (
      <p key={`${container} ${at}`}>
        {format.short(at)} · {words.exited(container, reason, exitCode)} ·{' '}
        <Link href={address('/logs', { project, query, ...run })}>{words.lastLines}</Link>
      </p>
    );
  });
  return (
    <div className="muted breakable">
      <Reason reason={pod.message} />
      {exits?.reverse()}
      {pod.warnings?.toReversed().map(({ at, reason, message, count }, index) => (
        <p key={index}>
          {format.short(at)} · {words.warningEvent(reason, count)} <Reason reason={message} />
        </p>
      ))}
    </div>
  );
}
