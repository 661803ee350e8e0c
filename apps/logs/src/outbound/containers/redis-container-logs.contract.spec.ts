import { startRedis } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { logKeys } from '../log-keys.js';
import { RedisContainerLogs } from './redis-container-logs.js';

it('appends lines and moves their cursor together, and only from where the cursor is', async () => {
  const redis = await openStore(await startRedis());
  const [store, project, container] = [new RedisContainerLogs(redis), 'prod/{订单}', 'prod/web-0/main'];
  const [first, second] = [1, 2].map((same) => ({
    time: '2026-03-21T08:15:00.000000000Z',
    same,
    earlier: 0,
  }));
  const append = (text, from, to, maxLength = 10) =>
    store.append(project, 'rpush', { container, from, to, maxLength, lines: [Buffer.from(text)] });
  expect([
    await append('a', null, first),
    await append('a', null, first),
    await append('b', first, second, 1),
    await append('b', await store.cursor(project, container), second),
  ]).toEqual(['appended', 'moved', 'full', 'appended']);
  const { list } = logKeys(project);
  expect(await redis.run(list, (client) => client.lrange(list, 0, -1))).toEqual(['a', 'b']);
  expect(await store.cursor(project, container)).toEqual(second);
});
