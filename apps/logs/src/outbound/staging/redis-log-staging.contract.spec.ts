import { SearchBudget } from '../../../../../libs/domain/src/logs/query/search-budget.js';
import { logStagingContract } from '../../../../../libs/domain/src/testing/logs/log-staging.contract.js';
import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { logKeys } from '../log-keys.js';
import { admin, line, logsOn, numbers, redisAdapters } from '../logs.fixture.js';

const keys = logKeys('shop');
const lines = (from, to) => numbers(from, to).map(line);

let redis, store, logs;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});
beforeEach(async () => {
  await redis.flush();
  logs = logsOn(store);
});

logStagingContract(() => redisAdapters(store));

it('refuses the block of a replica that slept while Redis was emptied', async () => {
  const sleeper = logsOn(store);
  sleeper.observer.observe.mockImplementation(async () => {
    await redis.flush();
    await logs.producer.push('shop', 'rpush', lines(3, 6));
    await logs.staging.claim('shop', 'rpush');
  });
  await sleeper.push('shop', lines(0, 3));
  expect(sleeper.events.stored).not.toHaveBeenCalled();
  await logs.drain('shop');
  expect(await logs.messages('shop')).toEqual(numbers(3, 6));
});

it("keeps claimed lines from the producer's own trim and expiry", async () => {
  await logs.producer.push('shop', 'rpush', lines(0, 15_000));
  await redis.client.expire(keys.list, 60);
  await logs.intake.storeNext('shop');
  await redis.client.ltrim(keys.list, -1, -1);
  expect(await redis.client.pttl(keys.staging)).toBe(-1);
  await logs.drain('shop');
  expect(await logs.messages('shop')).toEqual(numbers(0, 15_000));
});

it("gives later lines their true arrival after Redis's clock was an hour ahead", async () => {
  await logs.push('shop', ['before']);
  await redis.client.hset(keys.state, 'claimedAt', Date.now() + 3_600_000);
  await logs.push('shop', ['after']);
  expect(Date.parse((await logs.all('shop'))[1].timestamp)).toBeLessThan(Date.now() + 60_000);
});

it('uses no line number again on another server, and reads across the skip', async () => {
  const follow = async (position) =>
    (await logs.projectLogs.open('shop')).follow(position, new SearchBudget(logs.clock, 60_000));
  await logs.push('shop', lines(0, 3));
  await redis.client.hset(keys.state, 'server', 'the old primary');
  for (let n = 3; n < 20; n++) await logs.push('shop', lines(n, n + 1));

  const all = await logs.all('shop');
  expect(all.map(({ message }) => message)).toEqual(numbers(0, 20));
  const { position } = all[2];
  // The old primary gave this number to a line that the new one never got.
  const forgotten = (parseInt(position, 36) + 2).toString(36);
  for (const from of [position, forgotten])
    expect(await follow(from)).toMatchObject({ gap: null, found: { length: 17 } });
  const around = async (at) => {
    const request = { project: 'shop', position: all[at].position, before: 2, after: 2 };
    const { before, after } = await logs.queries.context(admin, request);
    return [...before, ...after].map(({ message }) => message).join();
  };
  expect([await around(2), await around(3)]).toEqual(['0,1,3,4', '1,2,4,5']);

  logs.policy.maxLines = 5;
  await logs.enforce();
  expect([(await follow(position)).gap.count, (await follow(all[3].position)).gap.count]).toEqual([null, 11]);
  expect((await logs.stats('shop')).removed.lines).toBe(15);
});
