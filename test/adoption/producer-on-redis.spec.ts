import { resolve } from 'node:path';
import { createProducer } from '@bls/producer';
import {
  cleanUp,
  onCleanUp,
  run,
  runCli,
  startCluster,
  startRedisProcess,
  startSentinel,
  startTlsRedis,
  waitFor,
} from '../support/index.js';

const PROJECT = '{x}订单 *';
const LIST = `${PROJECT}_项目控制台`;

afterEach(cleanUp);

function start(redis, options) {
  const faults = [];
  const onError = ({ message }) => faults.push(message);
  const producer = createProducer({ projectName: PROJECT, redis, onError, timeoutMs: 20_000, ...options });
  onCleanUp(() => producer.close());
  return { ...producer, faults };
}

const messages = async ({ client }) =>
  (await client.lrange(LIST, 0, -1)).map((line) => JSON.parse(line).message);

async function sendOne(producer, message) {
  producer.info(message);
  expect((await producer.flush()) || producer.faults).toBe(true);
}

/** Gives an account to the project by running what `bls-console acl` prints. */
async function admit(clients) {
  const { stdout } = await runCli(['acl', PROJECT, '--json']);
  const { user, password, rules } = JSON.parse(stdout);
  for (const client of clients) await client.acl('SETUSER', user, ...rules);
  return { username: user, password };
}

it('beats, logs and trims under the push-only account that bls-console acl prints', async () => {
  const redis = await startRedisProcess();
  const producer = start(
    { host: '127.0.0.1', port: redis.port, ...(await admit([redis.client])) },
    { maxListLength: 2 },
  );
  for (const message of ['one', 'two', 'three']) await sendOne(producer, message);
  await producer.close();

  expect(producer.faults).toEqual([]);
  expect(await messages(redis)).toEqual(['two', 'three']);
  expect(await redis.client.llen('项目心跳')).toBe(2);
  expect(await redis.client.acl('LOG')).toEqual([]);
});

it('follows its list to another master of a cluster, under that account, and lets its host exit', async () => {
  const redis = await startCluster();
  const login = await admit(redis.nodes.map(({ client }) => client));
  const target = { cluster: [{ host: '127.0.0.1', port: redis.nodes[0].port }], ...login };
  const producer = start(target);
  await sendOne(producer, 'before');
  await redis.moveSlotOf(LIST);
  await sendOne(producer, 'after');

  const host = await run(process.execPath, [
    '-e',
    `require(${JSON.stringify(resolve('dist/libs/producer/src/index.js'))})
      .createProducer(${JSON.stringify({ projectName: PROJECT, redis: target, timeoutMs: 20_000 })}).info('host')`,
  ]);
  expect(host).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await messages(redis)).toEqual(['before', 'after', 'host']);
});

it('finds the new primary after a Sentinel failover', async () => {
  const redis = await startSentinel();
  const producer = start({
    sentinels: [{ host: '127.0.0.1', port: Number(new URL(redis.url).port) }],
    name: redis.env.REDIS_SENTINEL_NAME,
    sentinelPassword: redis.env.REDIS_SENTINEL_PASSWORD,
  });
  await sendOne(producer, 'before');
  await waitFor(async () => (await redis.replica.client.llen(LIST)) === 1);
  await redis.failOver();
  await redis.primary.client.replicaof('127.0.0.1', redis.replica.port);
  await sendOne(producer, 'after');
  expect(await messages(redis.replica)).toEqual(['before', 'after']);
});

it('connects over TLS with a private authority and a client certificate', async () => {
  const redis = await startTlsRedis();
  const { host, port, password, tls } = redis.client.options;
  await sendOne(start({ host, port, password, tls }), 'private');
  expect(await messages(redis)).toEqual(['private']);
});
