import { finding, projectFinding, type Finding } from '@bls/protocol';
import { clusterFinding } from '../../kubernetes/index.js';
import { MAX_FOLLOWED_CONTAINERS } from './container-follower.js';
import type { FollowReport } from './ports.js';

/** Which containers' lines are missing, among the projects that are asked about. */
export function followFindings(
  { faults, unstored, leftOut }: FollowReport,
  isAsked: (project: string) => boolean,
): Finding[] {
  const unfollowed = leftOut.filter(isAsked).sort();
  return [
    ...faults.map((fault) => ({ ...clusterFinding(fault, 'logs'), service: 'logs' as const })),
    ...unstored
      .filter(([project]) => isAsked(project))
      .map(([project, message]) => projectFinding('error', 'container-logs-unstored', project, message)),
    ...(unfollowed.length > 0
      ? [finding('warning', 'containers-not-followed', MAX_FOLLOWED_CONTAINERS, unfollowed)]
      : []),
  ];
}
