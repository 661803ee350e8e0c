import { logStorageContract } from '../../../../libs/domain/src/testing/logs/log-storage.contract.js';
import { startRedis } from '../../../../test/support/index.js';
import { openStore } from '../../../../test/support/redis-store.js';
import { RedisErrorGroups } from './errors/redis-error-groups.js';
import { logKeys } from './log-keys.js';
import { redisAdapters } from './logs.fixture.js';

let redis, store;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});

logStorageContract(async () => {
  await redis.flush();
  return redisAdapters(store);
});

it("counts the format stamp among the console's own keys", async () => {
  await redis.flush();
  await redis.client.set('bls:format', 1, 'NX');
  await redis.client.set('bls:formats', 1);
  const found = [];
  for await (const keys of redisAdapters(store).catalog.foreignKeys()) found.push(...keys);
  expect(found).toEqual(['bls:formats']);
});

it('gives error groups a TTL, by which Redis could evict them, only once their project is forgotten', async () => {
  const group = { id: 'g', template: 't', firstLine: 0, lastLine: 0, firstSeen: 0, firstWritten: 0 };
  await new RedisErrorGroups(store).record('shop', { from: 0, to: 1, arrivedSince: 0, groups: [group] });
  const ttl = () => redis.client.ttl(logKeys('shop').errors);
  expect(await ttl()).toBe(-1);
  await redisAdapters(store).catalog.remove('shop');
  expect(await ttl()).toBeGreaterThan(0);
});
