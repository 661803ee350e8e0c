export { LegacyCleanup } from './cleanup.js';
export { CommanderDoctor } from './commander-doctor.js';
export { MaintenanceLog } from './maintenance-log.js';
export { HeartbeatMigration } from './migration.js';
export type { LegacyKeys, LegacyValue, MaintenanceLock, SharedHeartbeats } from './ports.js';
