import { legacyKeysContract } from '../../../../../libs/domain/src/testing/migration/legacy-keys.contract.js';
import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { RedisLegacyKeys } from './redis-legacy-keys.js';

let redis, store;
beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});

legacyKeysContract(async () => {
  await redis.flush();
  return {
    keys: new RedisLegacyKeys(store),
    put: (key, value) =>
      Array.isArray(value) ? redis.client.rpush(key, value) : redis.client.set(key, value),
  };
});
