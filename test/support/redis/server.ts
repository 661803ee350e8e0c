import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { freePort, onCleanUp, scratchFolder, startProcess } from '../processes.js';
import { waitFor } from '../wait-for.js';

const UNBUFFERED = {
  connectionName: 'producer',
  commandTimeout: 2000,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
};

/** A single server that a test can also `stop`, `start` again on the same port and data, or `signal`. */
export async function startRedisProcess(args = []) {
  const port = await freePort();
  const server = await startServer(['--port', port, '--save', '', ...args]);
  return { ...server, ...topology({ REDIS_URL: `redis://127.0.0.1:${port}` }, plainClient({ port })), port };
}

/** The bare process, on loopback. A sentinel needs `config`, a file that it can rewrite. */
export async function startServer(args, { config = '', ready = 'Ready to accept' } = {}) {
  const folder = scratchFolder();
  const file = join(folder, 'redis.conf');
  writeFileSync(file, config);
  const options = [file, '--bind', '127.0.0.1', '--dir', folder, ...args].map(String);
  let server;
  const start = async () => {
    server = startProcess(process.env.TEST_REDIS_SERVER ?? 'redis-server', options);
    await waitFor(() => !server.running() || server.output().includes(ready), { every: 10 });
    if (!server.running()) throw new Error(`Redis did not start:\n${server.output()}`);
  };
  await start();
  return {
    folder,
    start,
    stop: (signal) => server.stop(signal),
    signal: (signal) => server.signal(signal),
    pid: () => server.pid,
  };
}

export function plainClient(options) {
  const patient = { protocol: 2, disconnectTimeout: 50, retryStrategy: () => 50, maxRetriesPerRequest: 200 };
  return untilCleanUp(new Redis({ host: '127.0.0.1', ...patient, ...options }));
}

export function untilCleanUp(client) {
  // Tests take Redis away on purpose; a command that cannot be sent still rejects.
  client.on('error', () => {});
  onCleanUp(() => client.disconnect());
  return client;
}

/** What every topology offers. */
export function topology(env, client, masters = [client]) {
  const onEachMaster = (command) => Promise.all(masters.map(command));
  return {
    url: env.REDIS_URL,
    env,
    client,
    /** A producer that queues nothing and resends nothing, so it knows which of its writes were accepted. */
    unbufferedClient: () =>
      untilCleanUp(
        client.isCluster
          ? client.duplicate([], { retryDelayOnFailover: 0, redisOptions: UNBUFFERED })
          : client.duplicate({ ...UNBUFFERED, enableOfflineQueue: false }),
      ),
    onEachMaster,
    flush: () => onEachMaster((master) => master.flushall()),
    keys: async (match = '*') => {
      const pages = await onEachMaster((master) => master.scanStream({ match, count: 1000 }).toArray());
      return [...new Set(pages.flat(2))].sort();
    },
  };
}
