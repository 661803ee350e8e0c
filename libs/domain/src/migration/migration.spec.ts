import { admin, commander, refusalOf } from '../testing/commands/commander.fixture.js';
import { InMemoryLegacyKeys } from '../testing/migration/in-memory-legacy-keys.js';
import { examineLegacyKeys, LegacyMaintenance } from './index.js';

const OLD = 1704067200000;

function setUp() {
  const world = commander(0);
  const keys = new InMemoryLegacyKeys();
  const append = keys.appendHeartbeats.bind(keys);
  keys.appendHeartbeats = async (entries) => {
    await append(entries);
    for (const { projectName, lastActiveAt } of entries.map((entry) => JSON.parse(entry)))
      world.directory.beat(projectName, { lastActiveAt });
  };
  const parts = { ...world, keys };
  const maintenance = new LegacyMaintenance(parts);
  return {
    ...parts,
    maintenance,
    legacy: (name, lastActiveAt = OLD) =>
      keys.values.set(`${name}_项目心跳`, JSON.stringify({ lastActiveAt })),
    migrate: (request) => maintenance.migrate(request, { requestedBy: 'root' }),
    cleanUp: (request) => maintenance.cleanUp(request, { requestedBy: 'root' }),
    left: () => [...keys.values.keys()].filter((key) => key !== '项目心跳').sort(),
    warnings: async () =>
      (await examineLegacyKeys(parts, await world.directory.all(), () => true)).flatMap(
        ({ projectName }) => projectName ?? [],
      ),
  };
}

it('imports nothing older or twice, and never deletes what it could not read', async () => {
  const { keys, directory, trail, legacy, migrate, left, warnings } = setUp();
  for (const name of ['__proto__', 'a*', 'newer']) legacy(name);
  directory.beat('newer', {});
  keys.values
    .set('broken_项目心跳', '{"projectName":')
    .set('list_项目心跳', ['entry'])
    .set('array_项目心跳', '[]');
  expect(await warnings()).toEqual(['__proto__', 'a*', 'array', 'broken', 'list']);

  const { projects, skipped } = await migrate({});
  expect(projects.map(({ projectName }) => projectName)).toEqual(['__proto__', 'a*']);
  expect(skipped.map(({ projectName, code }) => `${projectName} ${code}`)).toEqual([
    'array invalid',
    'broken invalid',
    'list wrong-type',
    'newer up-to-date',
  ]);
  expect(await migrate({ deleteOldKeys: true })).toMatchObject({ success: true, migrated: 0 });
  expect([left(), keys.heartbeats.length]).toEqual([
    ['array_项目心跳', 'broken_项目心跳', 'list_项目心跳'],
    2,
  ]);
  expect((await trail.page(admin, { kind: 'migration' }, 9)).commands).toHaveLength(2);
});

it('deletes no old key while the registry cannot confirm its project', async () => {
  const { directory, legacy, migrate, cleanUp, left } = setUp();
  legacy('shop');
  directory.down = true;
  expect(await migrate({ deleteOldKeys: true })).toMatchObject({
    success: false,
    migrated: 1,
    kept: [{ code: 'not-confirmed' }],
  });
  expect([(await cleanUp({})).success, left()]).toEqual([false, ['shop_项目心跳']]);
});

it.each(['migrate', 'cleanUp'])(
  'does not claim to import a removed project, whose key %s then deletes',
  async (action) => {
    const world = setUp();
    world.legacy('retired');
    world.legacy('back', OLD + 1);
    for (const name of ['retired', 'back']) {
      world.directory.beat(name, { lastActiveAt: OLD });
      world.directory.remove(name);
    }
    expect(await world.warnings()).toEqual(['back']);
    expect(await world.migrate({})).toMatchObject({
      projects: [{ projectName: 'back' }],
      skipped: [{ projectName: 'retired', code: 'removed' }],
    });
    expect([(await world[action]({ deleteOldKeys: true })).success, world.left()]).toEqual([true, []]);
  },
);

it('cleans up command queues and migrated keys, and records a scheduled run only when it deletes', async () => {
  const { keys, directory, trail, maintenance, legacy, cleanUp, left } = setUp();
  legacy('done');
  legacy('waiting');
  directory.beat('done', { lastActiveAt: OLD });
  keys.values.set('done_控制', ['a command']).set('text_控制', 'not a queue');
  expect(await cleanUp({ dryRun: true })).toMatchObject({
    deleted: ['done_控制', 'done_项目心跳'],
    kept: [{ code: 'wrong-type' }, { code: 'not-migrated' }],
  });
  expect(left()).toHaveLength(4);
  for (let n = 0; n < 2; n++) await maintenance.cleanUpOnSchedule();
  expect([left(), (await trail.page(admin, {}, 9)).commands]).toMatchObject([
    ['text_控制', 'waiting_项目心跳'],
    [{ requestedBy: 'schedule' }],
  ]);
});

it.each(['migrate', 'cleanUp'])('lets %s do no more than its dry run showed', async (action) => {
  const world = setUp();
  const add = (name) => world.legacy(name) && world.directory.beat(name, {});
  const run = (request) => world[action]({ deleteOldKeys: true, ...request });
  add('shown');
  const { previewDigest } = await run({ dryRun: true });
  add('later');
  expect([await refusalOf(run({ previewDigest })), world.left().length]).toEqual(['preview-changed', 2]);
  await run({ previewDigest: (await run({ dryRun: true })).previewDigest });
  expect(world.left()).toEqual([]);
});

it('does not count a project that the registry refuses as imported', async () => {
  const { directory, legacy, migrate } = setUp();
  directory.beat = () => {};
  legacy('one too many');
  for (let run = 0; run < 2; run++)
    expect(await migrate({})).toMatchObject({
      migrated: 0,
      projects: [],
      skipped: [{ code: 'not-confirmed' }],
    });
});

it('marks the heartbeat of an application that still writes its key, and clean-up says that it does', async () => {
  const { keys, timer, legacy, migrate, cleanUp } = setUp();
  legacy('old', timer.now());
  await migrate({});
  expect(JSON.parse(keys.values.get('项目心跳')[0]).metadata).toEqual({ migratedFrom: 'old_项目心跳' });
  legacy('old', timer.now() + 5000);
  expect((await cleanUp({})).kept).toMatchObject([{ reason: expect.stringContaining('still writes it') }]);
});

it('runs one migration or clean-up at a time, also after one fails', async () => {
  const { migrate, cleanUp } = setUp();
  const both = [migrate({ previewDigest: 'other' }), cleanUp({})];
  expect(await Promise.all(both.map(refusalOf))).toEqual(['preview-changed', 'maintenance-running']);
  expect((await cleanUp({})).success).toBe(true);
});
