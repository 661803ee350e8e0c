import type { Project, ProjectWorkload } from '@bls/protocol';
import { Badge, Panel } from '../controls/index.js';
import { StatusBadge } from './status-badge.js';
import { words } from './words.js';

export function WorkloadsPanel({ project: { kubernetes, stale } }: { project: Project }) {
  if (!kubernetes?.workloads) return null;
  return (
    <Panel title={words.workloads}>
      <ul className="instance-list divided">
        {kubernetes.workloads.map((workload) => {
          const { kind, name, namespace, status, ready, wanted, message } = workload;
          return (
            <li key={`${namespace}/${kind}/${name}`}>
              <div className="row">
                <strong className="mono breakable">
                  {kind} {namespace}/{name}
                </strong>
                <WorkloadBadges workloads={[workload]} />
                <span className="muted push">{words.readyOf(ready, wanted)}</span>
                <StatusBadge status={stale ? 'unknown' : status} />
              </div>
              {message && (
                <p className="muted breakable" lang="en">
                  {message}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}

/** What the workloads are doing, and why those that are down are. */
export function WorkloadBadges({ workloads }: { workloads: ProjectWorkload[] }) {
  const reasons = [...new Set(workloads.flatMap((workload) => workload.reasons ?? []))];
  return (
    <>
      {[...new Set(workloads.flatMap(({ activity }) => activity ?? []))].map((activity) => (
        <Badge key={activity} tone={activity === 'deploy-failed' ? 'bad' : 'busy'}>
          {words[activity]}
        </Badge>
      ))}
      {reasons.length > 0 && <Badge tone="warn">{reasons.slice(0, 2).join(', ')}</Badge>}
    </>
  );
}
