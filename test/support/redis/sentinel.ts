import { freePort } from '../processes.js';
import { waitFor } from '../wait-for.js';
import { plainClient, startRedisProcess, startServer, topology } from './server.js';

const NAME = 'console';
const PASSWORD = 'sentinel-password';

/** A primary, its replica and a sentinel that has a password. */
export async function startSentinel({ downAfter = 30_000 } = {}) {
  const syncAtOnce = ['--repl-diskless-sync', 'no'];
  const primary = await startRedisProcess(syncAtOnce);
  const replica = await startRedisProcess([...syncAtOnce, '--replicaof', '127.0.0.1', primary.port]);
  await waitFor(async () => (await replica.client.info('replication')).includes('master_link_status:up'));

  const port = await freePort();
  const config = [
    `requirepass ${PASSWORD}`,
    `sentinel monitor ${NAME} 127.0.0.1 ${primary.port} 1`,
    `sentinel down-after-milliseconds ${NAME} ${downAfter}`,
    `sentinel failover-timeout ${NAME} 3000`,
  ].join('\n');
  await startServer(['--port', port, '--sentinel'], { config, ready: '+monitor' });
  const sentinel = plainClient({ port, password: PASSWORD });

  const env = {
    REDIS_URL: `redis://127.0.0.1:${port}`,
    REDIS_MODE: 'sentinel',
    REDIS_SENTINEL_NAME: NAME,
    REDIS_SENTINEL_PASSWORD: PASSWORD,
  };
  const client = plainClient({
    sentinels: [{ host: '127.0.0.1', port }],
    name: NAME,
    sentinelPassword: PASSWORD,
    failoverDetector: true,
  });
  const promoted = () =>
    waitFor(
      async () => (await sentinel.call('sentinel', 'get-master-addr-by-name', NAME))[1] === `${replica.port}`,
      { timeout: 40_000 },
    );
  return {
    ...topology(env, client),
    primary,
    replica,
    /** Resolves when the sentinel names the replica as the primary. */
    promoted,
    /** A planned failover: the old primary stays up. */
    async failOver() {
      await waitFor(() => sentinel.call('sentinel', 'failover', NAME), { every: 200 });
      await promoted();
    },
  };
}
