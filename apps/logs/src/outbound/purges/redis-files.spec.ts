import { existsSync, readFileSync } from 'node:fs';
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

it('replaces a snapshot that holds deleted lines, and makes none where there is none', async () => {
  const redis = await startRedisProcess(['--rdbcompression', 'no']);
  const files = new RedisFiles(await openStore(redis));
  const snapshot = `${(await redis.client.config('GET', 'dir'))[1]}/dump.rdb`;
  expect([await files.rewrite(), existsSync(snapshot)]).toEqual([true, false]);

  await redis.client.set('line', 'userId=42');
  await redis.client.save();
  await redis.client.del('line');
  expect(readFileSync(snapshot, 'latin1')).toContain('userId=42');
  expect(await files.rewrite()).toBe(true);
  expect(readFileSync(snapshot, 'latin1')).not.toContain('userId=42');

  await redis.client.acl('SETUSER', 'default', '-bgsave');
  expect(await files.rewrite()).toBe(false);
});
