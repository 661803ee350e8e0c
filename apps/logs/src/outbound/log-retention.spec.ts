// What only a real Redis can show. The rules of retention are tested in the domain.
import { createHash } from 'node:crypto';
import { startRedis } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';
import { line, listOf, logsOn, numbers } from './logs.fixture.js';

const noise = (n) => createHash('sha512').update(String(n)).digest('hex');

let redis, store, logs;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});
beforeEach(async () => {
  await redis.flush();
  logs = logsOn(store);
});

async function fill(project, from, to, fields = (n) => ({ noise: noise(n) })) {
  await redis.client[logs.policy.push](
    listOf(project),
    numbers(from, to).map((n) => line(n, fields(n))),
  );
  await logs.drain(project);
}
const limit = (bytes) => redis.onEachMaster((master) => master.config('SET', 'maxmemory', bytes));
const listed = async (project) =>
  (await redis.client.lrange(listOf(project), 0, -1)).map((text) => JSON.parse(text).message);

describe('blocks', () => {
  it('keep within their size, which is close to what Redis holds', async () => {
    await fill('shop', 0, 50_000);
    logs.policy.maxSize = 1e6;
    await logs.enforce();
    const { bytes, lines, removed } = await logs.stats('shop');
    const sizes = await Promise.all(
      (await redis.keys('bls:logs:*:shop:*')).map((key) => redis.client.memory('USAGE', key, 'SAMPLES', 0)),
    );
    expect(bytes).toBeLessThanOrEqual(1e6);
    expect(bytes).toBeGreaterThan(0.85e6);
    expect(sizes.reduce((sum, size) => sum + size) / bytes).toBeCloseTo(1, 0);
    expect(await logs.messages('shop')).toEqual(numbers(removed.size, 50_000));
    expect(lines).toBe(50_000 - removed.size);
  });

  it('give way to a Redis near its maxmemory', async () => {
    await fill('shop', 0, 60_000);
    // Not what Redis uses now, which includes buffers that it frees by itself a moment later.
    await limit((await logs.stats('shop')).bytes);
    await logs.enforce().finally(() => limit(0));
    const { lines, removed } = await logs.stats('shop');
    expect([removed.memory > 0, lines > 0, lines + removed.memory]).toEqual([true, true, 60_000]);
  });

  it('do not give way to a list that fills Redis until it is taken in', async () => {
    await fill('shop', 0, 20_000);
    for (let batch = 0; batch < 10; batch++)
      await redis.client.rpush(listOf('flood'), Array(200).fill(line('x'.repeat(10_000))));
    await limit(Math.ceil(Math.max(...(await store.memory()).map(({ used }) => used)) / 0.97));
    await logs.enforce().finally(() => limit(0));
    expect((await logs.stats('shop')).lines).toBe(20_000);
  });
});

it.each([2, 200])('a full Redis takes none of %d posted lines', async (size) => {
  const lines = numbers(0, size).map((n) => Buffer.from(n));
  await limit(1);
  const appended = logs.lists.append('shop', 'rpush', { lines, maxLength: 1000 }).finally(() => limit(0));
  await expect(appended).rejects.toMatchObject({ code: 'redis-full' });
  expect(await listed('shop')).toEqual([]);
});

describe.each(['rpush', 'lpush'])('a list filled by %s', (push) => {
  const inOrder = async (project) =>
    push === 'rpush' ? await listed(project) : (await listed(project)).reverse();
  beforeEach(() => Object.assign(logs.policy, { push }));

  it('gets its lines back in order: the newest first if asked, and then the rest', async () => {
    await fill('shop', 0, 2500);
    await redis.client[push](listOf('shop'), numbers(2500, 2510).map(line));
    await logs.staging.claim('shop', push);
    await expect(logs.restore('shop')).rejects.toMatchObject({ code: 'still-indexed' });

    logs.policy.storage = 'list';
    await fill('shop', 2510, 2515);
    expect(await logs.restore('shop', 700)).toEqual({ restored: 700, wanted: 700 });
    expect(await inOrder('shop')).toEqual(numbers(1810, 2515));
    await logs.restore('shop');
    expect(await inOrder('shop')).toEqual(numbers(0, 2515));
    expect(await redis.keys('bls:logs:*:shop:*')).toEqual([expect.stringMatching(/:state$/)]);
  });
});

it('finds the list of a project in another database, and stays in its own', async () => {
  await fill('shop', 0, 1);
  const other = redis.client.duplicate({ db: 3 });
  await other.rpush(listOf('billing'), 'a').finally(() => other.disconnect());
  expect([...(await logs.catalog.databasesOf(['billing', 'silent']))]).toEqual([['billing', 3]]);
  expect(await logs.messages('shop')).toEqual(['0']);
});
