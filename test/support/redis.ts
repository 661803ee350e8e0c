import { Redis } from 'ioredis';
import { freePort, onCleanUp, scratchFolder, startProcess } from './processes.js';
import { waitFor } from './wait-for.js';

/**
 * A Redis of the test's own: `env` points a service at it, `client` is a plain client such as a producer
 * has, and `flush` empties it. Tests that use only these run unchanged on every topology.
 */
export async function startRedis() {
  return process.env.TEST_REDIS_IMAGE ? startContainer(process.env.TEST_REDIS_IMAGE) : startRedisProcess();
}

/** A single server that a test can also `stop`, `start` again on the same port and data, or `signal`. */
export async function startRedisProcess(args = []) {
  const port = await freePort();
  const options = ['--port', port, '--bind', '127.0.0.1', '--dir', scratchFolder(), '--save', '', ...args];
  let server;
  const start = async () => {
    server = startProcess(process.env.TEST_REDIS_SERVER ?? 'redis-server', options.map(String));
    await waitFor(() => !server.running() || server.output().includes('Ready to accept'), { every: 10 });
    if (!server.running()) throw new Error(`Redis did not start:\n${server.output()}`);
  };
  await start();
  return {
    ...connectTo(`redis://127.0.0.1:${port}`),
    port,
    start,
    stop: (signal) => server.stop(signal),
    signal: (signal) => server.signal(signal),
    pid: () => server.pid,
  };
}

async function startContainer(image) {
  const { RedisContainer } = await import('@testcontainers/redis');
  const container = await new RedisContainer(image).start();
  onCleanUp(() => container.stop());
  return connectTo(container.getConnectionUrl());
}

function connectTo(url) {
  const client = new Redis(url, { protocol: 2, retryStrategy: () => 50, maxRetriesPerRequest: 200 });
  // Tests take Redis away on purpose; a command that cannot be sent still rejects.
  client.on('error', () => {});
  onCleanUp(() => client.disconnect());
  return { url, env: { REDIS_URL: url }, client, flush: () => client.flushall() };
}
