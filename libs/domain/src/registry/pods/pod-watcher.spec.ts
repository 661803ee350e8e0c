import { admin } from '../../testing/registry/registry.fixture.js';
import { ALERTED, cluster } from '../../testing/registry/workload.fixture.js';
import { SECOND } from '../../time/index.js';

it("takes its team from Kubernetes, which routes its alerts, under the config file's labels", async () => {
  const registry = await cluster({
    channel: { labels: { team: 'stay' } },
    projects: { shop: { labels: { owner: 'ann' } } },
  });
  (await registry.running('web', { labels: { team: 'stay', owner: 'bo', tier: 'web' } })).crash(0, 3);
  await registry.pass(ALERTED);
  expect([registry.project('shop').labels, registry.titles()]).toEqual([
    { team: 'stay', owner: 'ann' },
    ['shop is degraded'],
  ]);
});

it("shows a pod's limits, its last exits and its Warning events", async () => {
  const registry = await cluster();
  const web = await registry.running('web', { replicas: 1 });
  web.set(0, { spec: { containers: [{ name: 'main', resources: { limits: { memory: '64Mi' } } }] } });
  for (let round = 0; round < 7; round++) {
    web.crash(0, round);
    await registry.pass(SECOND);
  }
  const involvedObject = { uid: registry.project('shop').instances[0].pod.uid };
  registry.cluster.put({
    kind: 'Event',
    metadata: { uid: 'e' },
    involvedObject,
    reason: 'BackOff',
    message: 'Back-off',
    count: 7,
  });
  await registry.pass(SECOND);
  expect(registry.project('shop').instances[0].pod).toMatchObject({
    limits: { memory: '64Mi' },
    exits: Array(5).fill({ container: 'main', reason: 'OOMKilled', exitCode: 137 }),
    warnings: [{ reason: 'BackOff', message: 'Back-off', count: 7 }],
  });
});

it('goes by pods alone when it may not read workloads, and the doctor says what is lost', async () => {
  const registry = await cluster();
  registry.cluster.failureOf = (_verb, _namespace, resource) =>
    resource === 'pods' ? null : { kind: 'forbidden', message: 'no' };
  registry.cluster.endWatches();
  await registry.pass(35 * SECOND);
  (await registry.running('web')).crash(0, 3);
  await registry.pass(ALERTED);
  const { findings } = await registry.doctor.report(admin, undefined);
  expect([registry.summary(), registry.project('shop').stale]).toEqual(['online 2/3', undefined]);
  expect(findings.filter(({ severity }) => severity !== 'ok').map(({ severity }) => severity)).toEqual(
    Array(4).fill('warning'),
  );
  expect(findings[0].cause.en).toMatch(/permission to list deployments .* a scale to zero is an outage/);
});

it('is stale, and not online, when its whole role is taken away watch by watch', async () => {
  const registry = await cluster();
  (await registry.running('web')).crash(0, 3);
  await registry.pass(ALERTED);
  for (const refused of [['deployments'], ['deployments', 'pods']]) {
    registry.cluster.failureOf = (_verb, _namespace, resource) =>
      refused.includes(resource) ? { kind: 'forbidden', message: 'no' } : null;
    registry.cluster.endWatches();
    await registry.pass(20 * SECOND);
  }
  expect([registry.summary(), registry.project('shop').stale, registry.titles()]).toEqual([
    'degraded 2/3',
    true,
    ['shop is degraded'],
  ]);
});

it('keeps a stranger out of a project that sends heartbeats, until its namespace is named', async () => {
  const projects = {};
  const registry = await cluster({ projects });
  await registry.start(['shop/vm'], { apiBaseUrl: 'http://10.9.9.9' });
  await registry.running('web', { namespace: 'guest', replicas: 1 });
  expect([registry.names(), registry.project('shop').kubernetes]).toEqual([
    ['guest/shop', 'shop'],
    undefined,
  ]);
  expect((await registry.doctor.report(admin, 'shop')).findings[0].check).toBe('pods-kept-out');
  projects.shop = { namespaces: ['guest'] };
  await registry.pass(ALERTED);
  expect([registry.names(), registry.project('shop').instances.length, registry.alerts()]).toEqual([
    ['shop'],
    2,
    [],
  ]);
});
