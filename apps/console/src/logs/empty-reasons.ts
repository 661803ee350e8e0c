import type { ProjectLogStats } from '@bls/protocol';
import { sum } from 'es-toolkit';

export type EmptyReason =
  | { kind: 'waiting'; lines: number }
  | { kind: 'stored-since'; at: number }
  | { kind: 'all-removed' | 'none-sent' };

/** What, apart from the filters, explains a search with no lines. `from` is where its range starts. */
export function emptyReasons(projects: ProjectLogStats[], from: number | undefined): EmptyReason[] {
  if (projects.some(({ problem }) => problem)) return [];
  const waiting = sum(projects.map(({ backlog }) => backlog));
  const removed = sum(projects.flatMap((stats) => Object.values(stats.removed)));
  const reasons: EmptyReason[] = waiting > 0 ? [{ kind: 'waiting', lines: waiting }] : [];
  if (projects.every(({ lines }) => lines === 0)) {
    if (removed > 0) return [...reasons, { kind: 'all-removed' }];
    return waiting > 0 ? reasons : [{ kind: 'none-sent' }];
  }
  const oldest = Math.min(...projects.flatMap(({ oldestAt }) => (oldestAt ? Date.parse(oldestAt) : [])));
  // Producers trim their own lists and report nothing.
  const mayHaveLost = removed > 0 || projects.some(({ storage }) => storage === 'list');
  const reachesFurther = (from ?? 0) < oldest && oldest < Infinity;
  return mayHaveLost && reachesFurther ? [...reasons, { kind: 'stored-since', at: oldest }] : reasons;
}
