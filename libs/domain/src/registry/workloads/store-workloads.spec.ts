import { callerWith } from '../../testing/registry/registry.fixture.js';
import { ALERTED, cluster, controller } from '../../testing/registry/workload.fixture.js';
import { MINUTE, SECOND } from '../../time/index.js';

describe.each(['Deployment', 'StatefulSet', 'DaemonSet'])('a %s', (kind) => {
  it('is degraded while 9 of 10 pods crash, also in the moments when they are Ready', async () => {
    const registry = await cluster();
    const web = await registry.running('web', { kind, replicas: 10 });
    const began = registry.clock.time;
    for (let round = 0; round < 30; round++) {
      for (let id = 1; id < 10; id++) web.crash(id, round);
      await registry.pass(20 * SECOND);
      for (let id = 1; id < 10; id++) web.crash(id, round + 1, true);
      await registry.pass(5 * SECOND);
    }
    expect(await registry.statuses('shop')).toEqual(['online', 'degraded']);
    expect(registry.alerts()).toEqual([
      expect.stringMatching(
        `^shop is degraded: ${kind} shop/web: \\d+ of 10 Ready \\(CrashLoopBackOff, OOMKilled\\)$`,
      ),
    ]);
    const loops = async () =>
      (await registry.history('shop')).events.filter((event) => event.kind === 'crash-loop');
    expect(await loops()).toMatchObject([{ at: began, until: null, restarts: 270, reason: 'OOMKilled' }]);

    await registry.pass(ALERTED);
    expect([registry.summary(), registry.titles()[1]]).toEqual(['online 10/10', 'shop recovered']);
    expect(await loops()).toMatchObject([{ at: began, until: expect.any(Number), restarts: 270 }]);
  });

  it('has a failed deploy when a new image is killed before it is Ready, until it is rolled back', async () => {
    const registry = await cluster();
    const web = await registry.running('web', { kind });
    web.apply({ image: 'shop:2' }, 'r2');
    web.start(3);
    await registry.pass(5 * SECOND);
    expect(registry.deploys()).toMatchObject([{ version: '2', previous: '1', state: 'running' }]);
    web.crash(3, 1);
    await registry.pass(ALERTED);
    expect(registry.deploys()).toMatchObject([
      { state: 'failed', reasons: ['CrashLoopBackOff', 'OOMKilled'] },
    ]);
    expect(registry.alerts()).toEqual([
      `shop is degraded: ${kind} shop/web: its deploy failed, 3 of 3 Ready (CrashLoopBackOff, OOMKilled)`,
    ]);

    web.apply({ image: 'shop:1' }, 'r1');
    web.remove(3);
    await registry.pass(ALERTED);
    expect(registry.deploys().map(({ state }) => state)).toEqual(['rolled-back', 'finished']);
    expect(registry.summary()).toBe('online 3/3');
  });

  it('is quiet through a slow rollout of a variable, whose value it never stores', async () => {
    const registry = await cluster();
    const web = await registry.running('web', { kind });
    const container = { env: [{ name: 'KEY', value: 'hunter2' }], resources: { limits: { memory: '1Gi' } } };
    web.apply({ container }, 'r2');
    for (const id of [0, 1, 2]) {
      web.remove(id);
      web.start(id + 3);
      await registry.pass(2 * MINUTE);
      web.set(id + 3);
    }
    await registry.pass(SECOND);
    expect([registry.summary(), await registry.statuses('shop'), registry.alerts()]).toEqual([
      'online 3/3',
      ['online'],
      [],
    ]);
    expect(registry.deploys()).toMatchObject([
      {
        workload: `shop/${kind}/web`,
        state: 'finished',
        changes: [
          { kind: 'limit', container: 'main', name: 'memory', to: '1Gi' },
          { kind: 'variable', container: 'main', name: 'KEY' },
        ],
      },
    ]);
    expect(JSON.stringify(await registry.store.pull(null))).not.toContain('hunter2');
  });

  it('has no downtime while it starts, is idle at zero, and starts again', async () => {
    const registry = await cluster();
    const web = controller(registry, 'web', { kind, replicas: 1 });
    for (const id of [0, 1]) {
      web.apply({ replicas: 1 });
      web.start(id);
      await registry.pass(2 * MINUTE);
      expect(registry.project('shop').kubernetes.workloads[0].activity).toBe('starting');
      web.set(id);
      await registry.pass(MINUTE);
      web.apply({ replicas: 0 });
      web.remove(id);
      await registry.pass(6 * MINUTE);
    }
    expect([registry.summary(), registry.project('shop').instances, registry.alerts()]).toEqual([
      'idle 0/0',
      [],
      [],
    ]);
    expect(await registry.statuses('shop')).toEqual(['online', 'idle', 'online', 'idle']);
    expect([(await registry.history('shop')).uptime['24h'], registry.deploys()]).toEqual([1, []]);
  });
});

describe('a DaemonSet whose controller deletes the pods before it says that it wants none', () => {
  async function takeOffEveryNode(registry, lag) {
    const agent = await registry.running('agent', { kind: 'DaemonSet' });
    agent.remove(0, 1, 2);
    await registry.pass(lag);
    agent.apply({ replicas: 0 });
    await registry.pass(MINUTE);
    return [await registry.statuses('shop'), (await registry.history('shop')).uptime['24h']];
  }

  it('has no downtime', async () => {
    const registry = await cluster();
    expect(await takeOffEveryNode(registry, 2 * SECOND)).toEqual([['online', 'idle'], 1]);
    expect(registry.titles()).toEqual([]);
  });

  it('gives none to a project that has another workload', async () => {
    const registry = await cluster();
    await registry.running('web');
    expect(await takeOffEveryNode(registry, 2 * SECOND)).toEqual([['online'], 1]);
  });

  it('keeps an outage that is longer than a controller takes', async () => {
    const [statuses] = await takeOffEveryNode(await cluster(), 20 * SECOND);
    expect(statuses).toEqual(['online', 'offline', 'idle']);
  });

  it('keeps an outage that began with a crash', async () => {
    const registry = await cluster();
    const agent = await registry.running('agent', { kind: 'DaemonSet', replicas: 1 });
    agent.crash(0, 1);
    await registry.pass(SECOND);
    agent.remove(0);
    await registry.pass(SECOND);
    agent.apply({ replicas: 0 });
    await registry.pass(MINUTE);
    expect(await registry.statuses('shop')).toEqual(['online', 'offline', 'idle']);
  });
});

it('does not blame a deploy for the pods that it replaces, nor alert for one restart', async () => {
  const registry = await cluster();
  const web = await registry.running('web');
  web.crash(0, 0);
  await registry.pass(SECOND);
  web.crash(0, 1, true);
  await registry.pass(11 * MINUTE);
  expect(registry.alerts()).toEqual([]);
  web.crash(1, 3);
  web.apply({ image: 'shop:2' }, 'r2');
  web.start(3);
  await registry.pass(2 * MINUTE);
  expect([registry.summary(), registry.deploys()[0].state]).toEqual(['degraded 2/3', 'running']);
});

it('records a deploy from CI, under the full name, for a caller who may', async () => {
  const registry = await cluster({ projects: { shop: { namespaces: ['prod'] } } });
  await registry.running('web', { namespace: 'staging' });
  const record = (caller) =>
    registry.actions.recordDeploy(caller, { projectName: 'shop', version: '7', note: 'n' });
  expect(await record(callerWith('producer', 'staging/*'))).toMatchObject({
    projectName: 'staging/shop',
    version: '7',
    by: 'producer',
  });
  await expect(record(callerWith('producer', 'cart'))).rejects.toMatchObject({ kind: 'forbidden' });
});
