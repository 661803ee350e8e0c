import { startRedisProcess, waitFor } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';

const TIMEOUT = 600;
const blockEventLoop = (length) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, length);

let redis;
let store;
beforeAll(async () => {
  redis = await startRedisProcess(['--rename-command', 'MEMORY', '']);
  store = await openStore(redis, { REDIS_TIMEOUT: `${TIMEOUT}ms` });
});

it('takes a reply that arrived while this process was busy, and keeps the connection', async () => {
  const connection = store.connectionId('key');
  const reply = store.run([], (client) => client.echo('late'));
  blockEventLoop(3 * TIMEOUT);
  expect(await reply).toBe('late');
  expect(store.connectionId('key')).toBe(connection);
});

it('does not time out replies that wait behind our own work on earlier ones', async () => {
  await redis.client.set('block', Buffer.alloc(2 ** 20));
  const read = async () => {
    const { length } = await store.run([], (client) => client.getBuffer('block'));
    blockEventLoop(TIMEOUT / 10);
    return length;
  };
  expect(await Promise.all(Array.from({ length: 40 }, read))).toEqual(Array(40).fill(2 ** 20));
});

it('gives up on a frozen Redis even while this process stays busy, then drops the connection', async () => {
  redis.signal('SIGSTOP');
  const busy = setInterval(() => blockEventLoop(50));
  try {
    await expect(store.now()).rejects.toThrow('Command timed out');
    await waitFor(() => !store.usable);
  } finally {
    clearInterval(busy);
    redis.signal('SIGCONT');
  }
  await waitFor(() => store.now());
});

it('names a command that this Redis lacks, without its arguments', async () => {
  await expect(store.run([], (client) => client.memory('USAGE', 'private'))).rejects.toMatchObject({
    code: 'redis-unsupported',
    message: expect.stringMatching(/unknown command 'memory'$/i),
  });
  const script = "return redis.call('MEMORY', 'USAGE', KEYS[1])";
  await expect(store.script(script, ['key'])).rejects.toMatchObject({ code: 'redis-unsupported' });
});

it('names the cause when Redis refuses a transaction, and runs none of it', async () => {
  const own = await startRedisProcess();
  const ownStore = await openStore(own);
  await own.client.config('SET', 'maxmemory', 1);
  await expect(ownStore.transaction(['list'], [['rpush', 'list', 'a']])).rejects.toMatchObject({
    code: 'redis-full',
  });
  await own.client.config('SET', 'maxmemory', 0, 'min-replicas-to-write', 1);
  await expect(ownStore.transaction(['list'], [['rpush', 'list', 'a']])).rejects.toMatchObject({
    code: 'redis-unavailable',
  });
  expect(await own.client.exists('list')).toBe(0);
});
