import { expectedInstances } from '@bls/protocol';
import { pod, workload } from '../../testing/registry/pod.fixture.js';
import { callerWith, admin, runningRegistry } from '../../testing/registry/registry.fixture.js';
import { HOUR, MINUTE, SECOND } from '../../time/index.js';

const ALERTED = 50 * SECOND;

/** Plays the controller of one workload, and the kubelet of its pods. */
function controller(registry, name, options = {}) {
  const { kind = 'Deployment', namespace = 'shop' } = options;
  const iso = (ago = 0) => new Date(registry.clock.time - ago).toISOString();
  const createdAt = iso(options.age ?? 0);
  const pods = new Map();
  let [spec, generation, revision] = [{ replicas: 3, ...options }, 1, 'r1'];
  const publish = (more = {}) => {
    const all = [...pods.values()];
    const [ready, updated] = [
      all.filter((each) => each.ready),
      all.filter((each) => each.revision === revision),
    ];
    const counts =
      kind === 'DaemonSet'
        ? {
            desiredNumberScheduled: spec.replicas,
            numberReady: ready.length,
            updatedNumberScheduled: updated.length,
          }
        : { replicas: all.length, readyReplicas: ready.length, updatedReplicas: updated.length };
    const metadata = {
      uid: `${namespace}-${name}`,
      generation,
      creationTimestamp: createdAt,
      labels: spec.labels,
    };
    registry.cluster.put(
      workload(name, { ...spec, metadata, status: { observedGeneration: generation, ...counts, ...more } }),
    );
  };
  const objectOf = (id, { revision: hash, image, createdAt: creationTimestamp, ...parts }) => {
    const owner = kind === 'Deployment' ? { kind: 'ReplicaSet', name: `${name}-${hash}` } : { kind, name };
    const labels = {
      app: 'shop',
      [kind === 'Deployment' ? 'pod-template-hash' : 'controller-revision-hash']: hash,
    };
    const metadata = { labels, creationTimestamp, ownerReferences: [owner] };
    return pod(`${name}-${id}`, { namespace, image, metadata, ...parts });
  };
  const self = {
    publish,
    set(id, parts = {}) {
      const fresh = { revision, image: spec.image, createdAt: iso(options.age ?? 0) };
      pods.set(id, { ...fresh, ...pods.get(id), ready: true, ...parts });
      registry.cluster.put(objectOf(id, pods.get(id)));
      publish();
    },
    start: (id, parts = {}) => self.set(id, { ready: false, createdAt: iso(), ...parts }),
    /** The container has just been killed for the nth time, or runs again after that. */
    crash(id, restartCount, runs = false) {
      const ended = { reason: 'OOMKilled', exitCode: 137, startedAt: iso(5 * SECOND), finishedAt: iso() };
      const container = runs
        ? { ...pods.get(id).container, restartCount, state: { running: { startedAt: iso() } } }
        : {
            restartCount,
            state: { waiting: { reason: 'CrashLoopBackOff' } },
            lastState: { terminated: ended },
          };
      self.set(id, { ready: runs, container });
    },
    remove(...ids) {
      for (const id of ids) {
        registry.cluster.delete(objectOf(id, pods.get(id)));
        pods.delete(id);
      }
      publish();
    },
    apply(changes, newRevision = revision) {
      [spec, generation, revision] = [{ ...spec, ...changes }, generation + 1, newRevision];
      publish();
    },
  };
  return self;
}

async function cluster(options = {}) {
  const registry = await runningRegistry({
    kubernetes: {},
    limits: { maxInstancesPerProject: 100 },
    ...options,
  });
  return Object.assign(registry, {
    async running(name, { replicas = 3, ...parts } = {}) {
      const own = controller(registry, name, { replicas, age: HOUR, ...parts });
      for (let id = 0; id < replicas; id++) own.set(id);
      await registry.pass(SECOND);
      return own;
    },
    summary() {
      const project = registry.project('shop');
      const online = project.instances.filter(({ status }) => status === 'online').length;
      return `${project.status} ${online}/${expectedInstances(project)}`;
    },
    alerts: () => registry.hook.attempts.map(({ body }) => `${body.title}: ${body.text}`),
    deploys: () => registry.repository.state.versions.get('shop')?.deploys ?? [],
  });
}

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
