import type { MigrationRequest, MigrationResult } from '@bls/protocol';
import { ConsoleClient, type Connection } from '../client/console-client.js';

const DEFAULT_TIMEOUT = 5 * 60_000;

/**
 * Has the commander import the deprecated `{projectName}_项目心跳` keys into `项目心跳`. It needs an admin's
 * token. Rejects with a `ConsoleError` when the console refuses or gives no answer; repeating it is safe.
 */
export async function migrateHeartbeatData(
  request: MigrationRequest = {},
  connection: Connection = {},
): Promise<MigrationResult> {
  const client = new ConsoleClient({ ...connection, timeout: connection.timeout ?? DEFAULT_TIMEOUT });
  // Sent as given, so that the commander refuses a misspelt `dryrun` and does not run for real.
  return client.post('/api/projects/migrate', request);
}
