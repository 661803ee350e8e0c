import { createHash } from 'node:crypto';
import { sleep, startRedis } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';
import { line, listOf, logsOn, numbers } from './logs.fixture.js';

const HOUR = 3600_000;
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
const listed = async (project) =>
  (await redis.client.lrange(listOf(project), 0, -1)).map((text) => JSON.parse(text).message);

describe('blocks', () => {
  it('expire by arrival, whatever time their lines name', async () => {
    await fill('shop', 0, 5, () => ({ timestamp: '2099-01-01T00:00:00Z' }));
    await sleep(50);
    const between = Date.now();
    await sleep(2000);
    await fill('shop', 5, 8, () => ({ timestamp: '2001-01-01T00:00:00Z' }));
    logs.policy.maxAge = Date.now() - between - 100;
    await logs.enforce();
    expect(await logs.messages('shop')).toEqual(numbers(5, 8));
    expect((await logs.stats('shop')).removed.age).toBe(5);
  });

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

  it('give way to the total budget, the largest project first', async () => {
    await fill('large', 0, 20_000);
    await fill('small', 0, 2000);
    await logsOn(store, {}, { budget: 800_000 }).enforce();
    const [large, small] = [await logs.stats('large'), await logs.stats('small')];
    expect([small.lines, large.lines + large.removed.budget]).toEqual([2000, 20_000]);
    expect(large.bytes + small.bytes).toBeLessThanOrEqual(800_000);
    expect(large.bytes).toBeGreaterThan(small.bytes);
  });

  it('give way to a Redis near its maxmemory', async () => {
    await fill('shop', 0, 60_000);
    const limit = (bytes) => redis.onEachMaster((master) => master.config('SET', 'maxmemory', bytes));
    await limit(Math.max(...(await store.memory()).map(({ used }) => used)));
    await logs.enforce().finally(() => limit(0));
    const { lines, removed } = await logs.stats('shop');
    expect([removed.memory > 0, lines > 0, lines + removed.memory]).toEqual([true, true, 60_000]);
  });

  it('leave a gap in a page whose cursor they were under', async () => {
    await fill('shop', 0, 3000);
    const { nextCursor: cursor } = await logs.page('shop');
    logs.policy.maxLines = 500;
    await logs.enforce();
    expect(await logs.page('shop', { cursor })).toMatchObject({ logs: [], gap: true, nextCursor: null });
  });
});

describe.each(['rpush', 'lpush'])('a list filled by %s', (push) => {
  const inOrder = async (project) =>
    push === 'rpush' ? await listed(project) : (await listed(project)).reverse();
  beforeEach(() => Object.assign(logs.policy, { push }));

  it('loses lines by age, those that name no time together with a later one', async () => {
    Object.assign(logs.policy, { storage: 'list', maxAge: HOUR });
    const timeOf = (n) => (n < 50 || n % 10 === 0 ? undefined : Date.now() - (n < 2500 ? 2 * HOUR : 0));
    await fill('shop', 0, 2600, (n) => ({ timestamp: timeOf(n) }));
    await logs.enforce();
    expect(await inOrder('shop')).toEqual(numbers(2500, 2600));
  });

  it('loses by age only lines that are still those that were read', async () => {
    logs.policy.storage = 'list';
    await fill('shop', 0, 4, () => ({}));
    const read = ['0', '1', 'other'].map((n) => Buffer.from(line(n)));
    expect(await logs.lists.trimMatching('shop', push, read)).toBe(2);
    expect(await logs.lists.trimMatching('shop', push, read)).toBe(0);
    expect(await inOrder('shop')).toEqual(['2', '3']);
  });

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

  it('can be switched to indexed again after a part was restored, with no line doubled', async () => {
    await fill('shop', 0, 30);
    logs.policy.storage = 'list';
    await logs.restore('shop', 12);
    logs.policy.storage = 'indexed';
    for (let n = 30; n < 50; n++) await fill('shop', n, n + 1);
    expect(await logs.messages('shop')).toEqual(numbers(0, 50));
    logs.policy.maxLines = 40;
    await logs.enforce();
    expect(await logs.stats('shop')).toMatchObject({ lines: 40, removed: { lines: 10 } });
  });
});

it('forgets a project whose list is gone', async () => {
  logs.policy.storage = 'list';
  await fill('shop', 0, 1);
  await redis.client.del(listOf('shop'));
  await logs.enforce();
  expect(await logs.catalog.names()).toEqual([]);
});
