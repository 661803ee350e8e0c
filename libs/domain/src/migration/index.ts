export { LegacyCleanup } from './cleanup.js';
export { examineLegacyKeys } from './registry-contents.js';
export { MaintenanceRunner } from './maintenance-runner.js';
export { HeartbeatMigration } from './migration.js';
export type * from './ports.js';
