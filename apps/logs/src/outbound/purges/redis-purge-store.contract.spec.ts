import { purgeStoreContract } from '../../../../../libs/domain/src/testing/logs/purge-store.contract.js';
import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { RedisUserKeys } from '../records/redis-user-keys.js';
import { RedisPurgeStore } from './redis-purge-store.js';

let redis, store;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});
beforeEach(() => redis.flush());

purgeStoreContract(() => new RedisPurgeStore(store));

it('keeps no key in clear, and opens the old ones while one secret at a time changes', async () => {
  const keysOf = (...secrets) => new RedisUserKeys(store, secrets);
  await redis.client.set('bls:records:hash-key', 'key-of-format-2');
  await keysOf('service-1', 'admin-1').keep();
  await keysOf('service-2', 'admin-1').keep();

  expect((await keysOf('service-2', 'admin-2').all()).sort()).toEqual([
    'key-of-format-2',
    'service-1',
    'service-2',
  ]);
  expect(await new RedisUserKeys(store, ['new'], ['admin-1']).all()).toContain('service-1');
  expect(await keysOf('thief').all()).toEqual(['thief']);
  expect(await redis.keys('bls:records:*')).toEqual(['bls:records:sealed-keys']);
  expect(JSON.stringify(await redis.client.hgetall('bls:records:sealed-keys'))).not.toMatch(/format|service/);
});
