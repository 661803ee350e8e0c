export { listLogs } from './list/list-log.js';
export { indexedLogs } from './redis/indexed-log.js';
