import fc from 'fast-check';
import { InMemoryCluster } from '../../testing/registry/in-memory-cluster.js';
import { pod } from '../../testing/registry/pod.fixture.js';
import { DEFAULT_ROUTING } from '../ingest/routing.js';
import { ContainerFollower, followFindings } from './container-follower.js';

const NOW = Date.parse('2026-03-21T08:15:00Z');
const RUNNING = { state: { running: {} } };

/** A kubelet whose streams end at once, after `cutAt` characters, and a store that can lose its reply. */
function following() {
  const [cluster, cursors] = [new InMemoryCluster(), new Map()];
  const world = { cluster, runs: [''], stored: [], cutAt: Infinity, losesReply: false, elapsed: 0, opens: 0 };
  cluster.openLog = async ({ previous, sinceTime }) => {
    const text = world.runs.at(previous ? -2 : -1);
    if (text === undefined) return { kind: 'invalid', message: 'previous terminated container not found' };
    const since = (text.match(/[^\n]+\n?/g) ?? []).filter(
      (line) => !(Date.parse(line.split(' ')[0]) < Date.parse(sinceTime)),
    );
    const sent = since.join('').slice(0, previous ? Infinity : world.cutAt);
    world.opens++;
    return { kind: 'log', chunks: sent.match(/[^]{1,50}/g) ?? [], close: () => {} };
  };
  const store = {
    cursor: async (_, container) => cursors.get(container) ?? null,
    async append(project, _push, { container, to, lines }) {
      cursors.set(container, to);
      world.stored.push(...lines.map((line) => ({ project, ...JSON.parse(Buffer.from(line).toString()) })));
      if (world.losesReply) throw new Error('Redis did not answer.');
      return 'appended';
    },
    saveReport: async () => {},
  };
  const start = () =>
    new ContainerFollower({
      store,
      catalog: { add: async () => true },
      policies: () => ({ storage: 'indexed', push: 'rpush' }),
      routing: { ...DEFAULT_ROUTING, namespacesOf: () => ['prod'] },
      settings: () => ({}),
      connect: () => cluster.connect(),
      maxObjects: 1000,
      elapsed: () => world.elapsed,
      now: () => NOW,
    });
  let follower = start();
  return Object.assign(world, {
    print: (at, text) => world.runs.push(`${world.runs.pop()}${new Date(NOW + at).toISOString()} ${text}`),
    texts: () => world.stored.map(({ log }) => log),
    kill: () => (follower = start()),
    async rounds(count = 1) {
      let report;
      for (let round = 0; round < count; round++) {
        world.elapsed += 10_000;
        void follower.watcher.resume();
        await new Promise(setImmediate);
        report = await follower.resume();
        await new Promise(setImmediate);
      }
      return report;
    },
  });
}

it('stores each line once through kills, cut streams, lost replies and restarts of the container', async () => {
  const step = fc.record({
    gaps: fc.array(fc.constantFrom(0, 0, 1, 400, 1000), { maxLength: 5 }),
    cutAt: fc.oneof(fc.constant(Infinity), fc.nat(200)),
    mishap: fc.constantFrom('none', 'kill', 'lost reply', 'restart'),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) => {
    const world = following();
    world.cluster.put(pod('a', { container: RUNNING }));
    let [at, printed] = [0, 0];
    for (const { gaps, cutAt, mishap } of steps) {
      for (const gap of gaps) world.print((at += gap), `line ${printed++}\n`);
      if (mishap === 'kill') world.kill();
      // The watch has not told of this restart yet.
      if (mishap === 'restart') [world.runs[world.runs.length], at] = ['', at + 1];
      await Object.assign(world, { cutAt, losesReply: mishap === 'lost reply' }).rounds();
    }
    await Object.assign(world, { cutAt: Infinity, losesReply: false }).rounds(2);
    expect(world.texts()).toEqual(Array.from({ length: printed }, (_, index) => `line ${index}`));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

it('keeps a line that is a little older than the one before it, also after a cut', async () => {
  const world = following();
  world.cluster.put(pod('a', { container: RUNNING }));
  for (const [at, text] of [
    [100, 'a\n'],
    [300, 'b\n'],
    [200, 'c\n'],
    [400, 'd\n'],
  ]) {
    world.print(at, text);
    await world.rounds(2);
  }
  expect(world.texts()).toEqual(['a', 'b', 'c', 'd']);
});

it('begins five minutes back, keeps last words that have no line break, and then leaves a dead container alone', async () => {
  const world = following();
  world.print(-6 * 60_000, 'too old\n');
  world.runs[0] += '2026-03-21T16:14:00.5+08:00 in another zone\n';
  world.print(0, 'out of memory');
  world.cluster.put(pod('a', { container: { state: { terminated: { exitCode: 1 } } } }));
  await world.rounds(4);
  expect(world.stored).toMatchObject([
    { project: 'shop/shop', time: '2026-03-21T08:14:00.500000000Z', log: 'in another zone' },
    {
      log: 'out of memory',
      kubernetes: { pod_name: 'a', container_name: 'main', container_image: 'shop:1' },
    },
  ]);
  const { opens } = world;
  await world.rounds(3);
  expect(world.opens).toBe(opens);
});

it('says which projects it does not follow past its limit, and takes them when there is room', async () => {
  const world = following();
  const pods = Array.from({ length: 202 }, (_, n) =>
    pod(`p-${n}`, { namespace: 'prod', app: `app-${n}`, container: RUNNING }),
  );
  pods.forEach((each) => world.cluster.put(each));
  const [{ cause, fix }] = followFindings(await world.rounds(), () => true);
  expect([cause.en, fix.en]).toEqual([
    expect.stringContaining('missing from app-200, app-201.'),
    expect.stringContaining('--selector'),
  ]);
  world.cluster.delete(pods[0]);
  expect((await world.rounds()).leftOut).toEqual(['app-201']);
});

it.each([
  [
    'a missing permission',
    (world) => (world.cluster.openLog = async () => ({ kind: 'forbidden', message: 'no' })),
    'permission to get pods/log',
  ],
  ["the kubelet's own failure", (world) => (world.runs[0] = 'failed to create fsnotify watcher'), 'fsnotify'],
])('reports %s', async (_, breakIt, text) => {
  const world = following();
  world.cluster.put(pod('a', { container: RUNNING }));
  breakIt(world);
  expect([followFindings(await world.rounds(2), () => true)[0].cause.en, world.stored]).toEqual([
    expect.stringContaining(text),
    [],
  ]);
});

it.each([
  [{}, false, ['container-logs-unread']],
  [{}, true, []],
  [undefined, false, []],
])('says when no replica reads containers: settings %j, intake %j', async (settings, hasIntake, checks) => {
  const follower = new ContainerFollower({
    store: { report: async () => null },
    settings: () => settings,
    ingestReplicas: { anyRunning: async () => hasIntake },
  });
  expect((await follower.findings(() => true)).map(({ check }) => check)).toEqual(checks);
});
