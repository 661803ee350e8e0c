import { startRedisProcess } from '../../../../../test/support/index.js';
import { openStore } from '../../../../../test/support/redis-store.js';
import { RedisFiles } from './redis-files.js';

it('rewrites the append-only file, and says when the account may not', async () => {
  const redis = await startRedisProcess(['--appendonly', 'yes']);
  const files = new RedisFiles(await openStore(redis));
  expect(await files.rewrite()).toBe(true);
  expect(await redis.client.info('persistence')).toMatch(/aof_rewrite_in_progress:0[^]*aof_rewrites:1/);

  await redis.client.acl('SETUSER', 'default', '-bgrewriteaof');
  expect(await files.rewrite()).toBe(false);
});
