import { workload } from '../../testing/registry/pod.fixture.js';
import { admin } from '../../testing/registry/registry.fixture.js';
import { ALERTED, cluster, controller } from '../../testing/registry/workload.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

it.each([
  ['in another namespace', 'web', { namespace: 'staging' }],
  ['that shares its label', 'worker', {}],
])('is offline, and named, beside a healthy workload %s', async (_, name, parts) => {
  const registry = await cluster();
  await registry.running(name, { replicas: 2, ...parts });
  const web = await registry.running('web', { replicas: 2 });
  for (const id of [0, 1]) web.set(id, { ready: false });
  await registry.pass(ALERTED);
  expect([registry.summary(), registry.alerts()]).toEqual([
    'offline 2/4',
    ['shop is offline: Deployment shop/web: 0 of 2 Ready'],
  ]);
  expect((await registry.doctor.report(admin, 'shop')).findings[0].cause.en).toContain('shop/web: 0 of 2');
});

const unschedulable = {
  type: 'PodScheduled',
  status: 'False',
  reason: 'Unschedulable',
  message: '0/3 nodes are available',
};
it.each([
  [
    'cannot be scheduled',
    (web) => web.start(0, { status: { conditions: [unschedulable] } }),
    ALERTED,
    '(Unschedulable)\n0/3 nodes are available',
  ],
  ['never get Ready', (web) => web.start(0), 6 * MINUTE, '0 of 1 Ready'],
  [
    'cannot be created',
    (web) =>
      web.publish({
        conditions: [
          { type: 'ReplicaFailure', status: 'True', reason: 'FailedCreate', message: 'exceeded quota' },
        ],
      }),
    ALERTED,
    '(FailedCreate)\nexceeded quota',
  ],
])('alerts for a new workload whose pods %s', async (_, act, within, text) => {
  const registry = await cluster();
  act(controller(registry, 'web', { replicas: 1 }));
  await registry.pass(within);
  expect([registry.summary(), registry.alerts()]).toEqual(['offline 0/1', [expect.stringContaining(text)]]);
});

it('is not online for a moment when it was broken before the registry saw it', async () => {
  const registry = await cluster();
  const web = controller(registry, 'web', { replicas: 2, age: HOUR });
  web.set(0);
  web.crash(1, 12);
  const began = registry.clock.time - HOUR;
  await registry.pass(15 * SECOND);
  expect([await registry.statuses('shop'), registry.titles()]).toEqual([['degraded'], ['shop is degraded']]);
  expect((await registry.history('shop')).events).toContainEqual(
    expect.objectContaining({ kind: 'crash-loop', at: began, restarts: 12 }),
  );
});

it('stays offline while its only pod loops, and says nothing of a recovery when it is scaled to zero', async () => {
  const registry = await cluster();
  const web = await registry.running('web', { replicas: 1 });
  for (let round = 1; round < 6; round++) {
    web.crash(0, round);
    await registry.pass(20 * SECOND);
    if (round > 1) web.crash(0, round + 1, true);
    await registry.pass(5 * SECOND);
  }
  web.apply({ replicas: 0 });
  web.remove(0);
  await registry.pass(MINUTE);
  expect([await registry.statuses('shop'), registry.titles()]).toEqual([
    ['online', 'offline', 'idle'],
    ['shop is offline'],
  ]);
});

it('keeps the start of a crash loop when newer events push the others out, and says that those are gone', async () => {
  const registry = await cluster();
  const web = await registry.running('web');
  web.crash(0, 3);
  for (let round = 0; round < 110; round++) {
    web.set(1, { ready: round % 2 === 1 });
    await registry.pass(SECOND);
  }
  const { events, eventsDroppedUpTo } = await registry.history('shop');
  expect(events.find(({ kind }) => kind === 'crash-loop').at).toBeLessThan(eventsDroppedUpTo);
});

it('goes by minInstances where that is set', async () => {
  const registry = await cluster({ projects: { shop: { minInstances: 2 } } });
  (await registry.running('web')).crash(0, 3);
  await registry.pass(ALERTED);
  expect([registry.summary(), registry.alerts()]).toEqual(['online 2/3', []]);
});

it.each([
  [3, ['shop'], ['shop is offline']],
  [0, [], []],
])(
  'is an outage to delete a workload that wants %i only if that is not zero',
  async (replicas, names, titles) => {
    const registry = await cluster();
    const web = await registry.running('web');
    web.apply({ replicas });
    web.remove(0, 1, 2);
    await registry.pass(SECOND);
    registry.cluster.delete(workload('web', { metadata: { uid: 'shop-web' } }));
    await registry.pass(ALERTED);
    expect([registry.names(), registry.titles()]).toEqual([names, titles]);
  },
);
