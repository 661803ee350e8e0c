export type { MigrationRequest, MigrationResult } from '@bls/protocol';
export { ConsoleError, type Connection } from './client/console-client.js';
export { migrateHeartbeatData } from './migrate/migrate-heartbeat-data.js';
