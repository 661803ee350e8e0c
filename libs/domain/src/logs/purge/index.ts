export type * from './ports.js';
export { MAX_ENDED_PURGES, MAX_RUNNING_PURGES } from './ports.js';
export { withoutHistory, HistoryPurge } from './history-purge.js';
export { PurgeRunner } from './purge-runner.js';
export { PurgeService } from './purge-service.js';
