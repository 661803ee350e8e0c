import { heartbeat, register, startRedis, startServices, waitFor } from '../../support/index.js';

const OLD = 1704067200000;

let redis, registry, commander;
beforeAll(async () => {
  redis = await startRedis();
  ({ registry, commander } = await startServices(redis.env));
});
beforeEach(async () => {
  await redis.flush();
  await waitFor(async () =>
    expect((await registry.get('/api/projects')).body).toMatchObject({ total: 0, stale: false }),
  );
});

const migrate = async (flags) => (await commander.post('/api/projects/migrate', flags)).body;
const legacy = (name, fields) =>
  redis.client.set(`${name}_项目心跳`, heartbeat(name, { lastActiveAt: OLD, ...fields }));

it('takes the name from the key, imports nothing older or twice, and never deletes what it could not read', async () => {
  const names = ['..', '__proto__', 'a*', 'a/b', 'migrate', '{x}y'];
  for (const name of names) await legacy(name, { projectName: undefined });
  await register(redis, registry, 'newer', [{}]);
  await legacy('newer');
  await redis.client.set('broken_项目心跳', '{"projectName":');
  await redis.client.rpush('list_项目心跳', 'entry');

  const first = await migrate({});
  expect(first.projects.map(({ projectName }) => projectName)).toEqual(names);
  expect(first.skipped.map(({ key, code }) => `${key} ${code}`).sort()).toEqual([
    'broken_项目心跳 invalid',
    'list_项目心跳 wrong-type',
    'newer_项目心跳 up-to-date',
  ]);
  expect(await migrate({ deleteOldKeys: true })).toMatchObject({ success: true, migrated: 0 });
  expect([await redis.keys('*_项目心跳'), await redis.client.llen('项目心跳')]).toEqual([
    ['broken_项目心跳', 'list_项目心跳'],
    7,
  ]);
  expect((await commander.get('/api/commands', { kind: 'migration' })).body.commands).toHaveLength(2);
});

it('finds its keys among 100,000 others, without KEYS', async () => {
  for (let start = 0; start < 100_000; start += 10_000)
    await Promise.all(Array.from({ length: 10_000 }, (_, n) => redis.client.set(`other:${start + n}`, 1)));
  await legacy('needle');
  expect((await migrate({ dryRun: true })).migrated).toBe(1);
  expect((await redis.onEachMaster((master) => master.info('commandstats'))).join()).not.toContain(
    'cmdstat_keys',
  );
});

it('cleans up command queues and migrated keys, after a dry run that deletes nothing', async () => {
  await legacy('done');
  await migrate({});
  await waitFor(async () => (await registry.get('/api/projects')).body.total === 1);
  await legacy('waiting');
  await redis.client.rpush('done_控制', 'a command');
  const cleanUp = async (flags) => (await commander.post('/api/commands/cleanup', flags)).body;

  for (const dryRun of [true, false]) {
    expect(await redis.keys('done_*')).toHaveLength(2);
    expect(await cleanUp({ dryRun })).toMatchObject({
      deleted: ['done_控制', 'done_项目心跳'],
      kept: [{ key: 'waiting_项目心跳' }],
    });
  }
  expect([await redis.keys('done_*'), await redis.keys('waiting_*')]).toEqual([[], ['waiting_项目心跳']]);
});

it('deletes no old key while the registry cannot confirm its project', async () => {
  await legacy('unconfirmed');
  await registry.stop();
  expect(await migrate({ deleteOldKeys: true })).toMatchObject({
    success: false,
    migrated: 1,
    deleted: [],
    kept: [{ code: 'not-confirmed' }],
  });
  expect(await redis.client.exists('unconfirmed_项目心跳')).toBe(1);
});
