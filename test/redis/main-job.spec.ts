import { expectMainJob } from '../support/deployment/main-job.js';
import { startRedis, startServices } from '../support/index.js';

it('does the main job through three services, and Redis denies them nothing', async () => {
  const redis = await startRedis();
  expect(await redis.client.info('server')).toMatch(new RegExp(globalThis.redisUnderTest.version, 'm'));

  const services = await startServices({
    ...redis.env,
    LOG_STORAGE: 'indexed',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
  await expectMainJob(services, redis);
  for (const service of Object.values(services)) expect(await service.stop()).toBe(0);
  expect((await redis.onEachMaster((master) => master.acl('LOG'))).flat()).toEqual([]);
}, 180_000);
