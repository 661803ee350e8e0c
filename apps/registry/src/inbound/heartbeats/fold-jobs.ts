import { SECOND, type HeartbeatWatcher, type ProjectBoard } from '@bls/domain';
import type { Jobs } from '@bls/service-kit';

/** A heartbeat waits for one fold and, on another replica, for one refresh: well under a second together. */
const TICK = 200;

export function addFoldJobs(jobs: Jobs, watcher: HeartbeatWatcher, board: ProjectBoard): void {
  jobs.add({ name: 'registry:refresh', every: TICK, replicas: 'each', run: () => board.refresh() });
  jobs.add({
    name: 'registry:fold',
    every: TICK,
    replicas: 'one',
    run: (signal) => watcher.catchUp(signal).then(() => board.publish()),
  });
  jobs.add({
    name: 'registry:compact',
    every: SECOND,
    replicas: 'one',
    run: (signal) => watcher.compact(signal),
  });
}
