import type { ProjectWorkload } from '@bls/protocol';
import { CircleCheck, CircleHelp, CirclePause, CircleX, TriangleAlert } from 'lucide-react';
import { Badge, type Look, type Tone } from '../controls/index.js';
import type { ListedStatus } from './project-list.js';
import { words } from './words.js';

export const STATUS_LOOKS: Record<ListedStatus, Look & { tone: Tone }> = {
  online: { tone: 'good', icon: CircleCheck },
  degraded: { tone: 'warn', icon: TriangleAlert },
  offline: { tone: 'bad', icon: CircleX },
  idle: { tone: 'plain', icon: CirclePause },
  unknown: { tone: 'plain', icon: CircleHelp },
  'no-heartbeat': { tone: 'plain' },
};

export function StatusBadge({ status }: { status: ListedStatus }) {
  return <Badge {...STATUS_LOOKS[status]} label={words[status]} />;
}

/** What the workloads are doing, and why those that are down are. */
export function WorkloadBadges({ workloads }: { workloads: ProjectWorkload[] }) {
  const reasons = [...new Set(workloads.flatMap((workload) => workload.reasons ?? []))];
  return (
    <>
      {[...new Set(workloads.flatMap(({ activity }) => activity ?? []))].map((activity) => (
        <Badge key={activity} tone={activity === 'deploy-failed' ? 'bad' : 'busy'} label={words[activity]} />
      ))}
      {reasons.length > 0 && <Badge tone="warn" label={reasons.slice(0, 2).join(', ')} />}
    </>
  );
}

/** Rounds down, so that a project with any outage never shows 100%. */
export function formatUptime(share: number | null): string {
  return share === null ? '–' : `${Math.floor(share * 10_000 + 1e-9) / 100}%`;
}
