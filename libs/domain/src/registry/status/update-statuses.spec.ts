import {
  admin,
  callerWith,
  registryInMemory,
  runningRegistry,
  THRESHOLD,
} from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

describe('while the console is stopped for ten thresholds', () => {
  let registry;
  beforeEach(async () => {
    registry = await runningRegistry();
    await registry.start(['posts/1', 'posted/1'], { http: true });
    await registry.start(['pushes/1', 'pushed/1']);
    await registry.pass(MINUTE);
    for (const id of ['posted/1', 'pushed/1']) registry.beating.delete(id);
    await registry.stopConsoleFor(10 * THRESHOLD);
  });

  it.each(['posts', 'pushes'])('a project that %s its heartbeats has no outage', async (name) => {
    await registry.pass(2 * MINUTE);
    expect(await registry.statuses(name)).toEqual(['online', 'unknown', 'online']);
    const { uptime, events } = await registry.history(name);
    expect([uptime['24h'], events[0]]).toEqual([
      1,
      expect.objectContaining({ kind: 'blind', cause: 'console' }),
    ]);
    expect(registry.hook.attempts.flatMap(({ body }) => body.projects)).not.toContain(name);
  });

  it('one that died is offline at once if it could have beaten, and otherwise after one threshold', async () => {
    expect(registry.names({ status: ['offline'] })).toEqual(['pushed']);
    await registry.pass(THRESHOLD + SECOND);
    expect(registry.names({ status: ['offline'] })).toEqual(['posted', 'pushed']);
  });
});

it('looks at an idle project once a second, and still sees each change in the next round', async () => {
  const registry = await runningRegistry();
  const round = async (pause = 200) => {
    registry.clock.advance(pause);
    await registry.tick();
    return registry.project('shop').status;
  };
  await registry.beat('shop/1');
  await round();
  await round();
  let looks = 0;
  const { of } = registry.policy;
  registry.policy.of = (name) => (looks++, of(name));
  for (let count = 0; count < 147; count++) await round();
  expect(looks).toBe(29);
  expect([await round(), await round()]).toEqual(['online', 'offline']);
  await round();
  await registry.beat('shop/1');
  expect(await round()).toBe('online');
});

describe('a slow clock', () => {
  it.each([10 * MINUTE, 8 * HOUR, THRESHOLD - SECOND])(
    'that is %d ms behind gives a new project no outage',
    async (lag) => {
      const registry = await runningRegistry();
      await registry.start(['shop/1'], { lag });
      await registry.pass(2 * MINUTE);
      const { uptime, events } = await registry.history('shop');
      expect([await registry.statuses('shop'), uptime['24h'], registry.titles()]).toEqual([
        ['online'],
        1,
        [],
      ]);
      expect(events.map(({ kind }) => kind).sort()).toEqual(['instance-appeared', 'status']);
      expect(registry.project('shop').instances[0].clockSkewMs).toBe(-lag);
    },
  );

  it('gives none when its first heartbeat waited for the console to start', async () => {
    const registry = registryInMemory();
    await registry.start(['shop/1'], { lag: HOUR });
    await registry.pass(MINUTE);
    expect(await registry.statuses('shop')).toEqual(['online']);
  });

  it('raises no alert while the second heartbeat is awaited', async () => {
    const registry = await runningRegistry();
    await registry.beat('shop/1', { lag: THRESHOLD - 2 * SECOND });
    await registry.pass(THRESHOLD - 2 * SECOND);
    expect(registry.titles()).toEqual([]);
    await registry.pass(THRESHOLD);
    expect(registry.titles()).toEqual(['shop is offline']);
  });

  it('leaves an outage from before its first heartbeat in the history', async () => {
    const registry = await runningRegistry();
    await registry.beat('shop/old');
    await registry.pass(2 * MINUTE);
    const replacedAt = registry.clock.time;
    await registry.start(['shop/new'], { lag: HOUR });
    await registry.pass(MINUTE);
    expect(await registry.statuses('shop')).toEqual(['online', 'offline', 'online']);
    expect(registry.project('shop').statusSince).toBe(replacedAt);
  });
});

it('is degraded with too few instances, and fades a replaced one', async () => {
  const registry = await runningRegistry({ projects: { shop: { minInstances: 2 } } });
  await registry.start(['shop/a'], { version: '1' });
  await registry.beat('shop/b');
  await registry.pass(10 * SECOND);
  await registry.beat('shop/b', { stopping: true });
  await registry.start(['shop/a'], { version: '2' });
  await registry.pass(6 * MINUTE);
  expect(registry.project('shop')).toMatchObject({
    status: 'degraded',
    instances: [{ instanceId: 'shop/a' }],
  });
  expect((await registry.history('shop')).events.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['instance-stopped', 'version-changed']),
  );
  const { projects } = await registry.historyReader.uptime(admin, undefined, '24h', 4);
  expect(projects).toMatchObject([{ bar: '???d', uptime: { '24h': 1 } }]);
});

it("forgets no project while Redis's clock is far ahead for a moment", async () => {
  const registry = await runningRegistry();
  await registry.beat('shop/1');
  await registry.pass(SECOND);
  const shared = registry.list;
  const read = shared.read.bind(shared);
  jest.spyOn(shared, 'read').mockImplementation(async (cursor) => {
    const page = await read(cursor);
    return { ...page, now: page.now + 365 * 24 * 60 * MINUTE };
  });
  await registry.pass(MINUTE);
  expect(registry.names()).toEqual(['shop']);
});

it('forgets a silent project, and one removed by hand, until it really beats again', async () => {
  const registry = await runningRegistry({ limits: { forgetAfter: 2 * MINUTE } });
  const old = { lastActiveAt: 1704067200000 };
  await registry.beat('silent/1', old);
  await registry.beat('removed/1');
  const lastBeat = registry.clock.time;
  await registry.pass(SECOND);
  await registry.actions.remove(admin, 'removed');
  expect(registry.names()).toEqual(['silent']);
  expect((await registry.historyReader.removed(admin)).projects).toEqual([
    { projectName: 'removed', upTo: lastBeat },
  ]);
  expect((await registry.historyReader.removed(callerWith('viewer', 'other'))).projects).toEqual([]);
  await registry.pass(2 * MINUTE + SECOND);
  expect(registry.names()).toEqual([]);

  await registry.beat('silent/1', old);
  await registry.start(['removed/1']);
  expect(registry.names()).toEqual(['removed']);
});
