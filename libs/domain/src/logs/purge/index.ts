export * from './ports.js';
export { PurgeRunner } from './purge-runner.js';
export { PurgeService } from './purge-service.js';
