import { copyProgressContract } from '../../../../../libs/domain/src/testing/logs/history/copy-progress.contract.js';
import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { logsOn } from '../logs.fixture.js';
import { RedisCopyProgress } from './redis-copy-progress.js';

let redis, store;

beforeAll(async () => {
  redis = await startRedis();
  store = await openStore(redis);
});

copyProgressContract(async () => {
  await redis.flush();
  return { progress: new RedisCopyProgress(store), logs: logsOn(store) };
});

it('keeps a batch that is under way through a reset, so that no other replica sends its lines too', async () => {
  await redis.flush();
  const progress = new RedisCopyProgress(store);
  const batch = (id, start, end) => ({ id, day: 1, keepDays: 1, ranges: [{ project: 'shop', start, end }] });
  await progress.begin(batch('a', 1, 5), new Map());
  await progress.finish(batch('a', 1, 5));
  await progress.begin(batch('b', 5, 9), await progress.all());
  await progress.reset();
  expect(await progress.begin(batch('c', 1, 9), await progress.all())).toBe(false);
  await progress.finish(batch('b', 5, 9));
  expect(await progress.copiedTo('shop')).toBe(0);
});
