import { ADMIN_TOKEN, cleanUp, runCli, startRedisProcess, waitFor } from '../support/index.js';
import { expectInvariants } from './invariants.js';
import { OFFLINE_AFTER, startStack } from '../support/deployment/stack.js';
import { startTraffic } from './traffic.js';

const RECOVERY = 5000;
const REFUSAL = 2000;
const MB = 1024 * 1024;

let redis, stack, traffic;
const statuses = (path) => Promise.all(stack.replicas.map((replica) => replica.statusOf(path)));
const expectAll = (path, status, options) =>
  waitFor(async () => expect(await statuses(path)).toEqual([status, status, status]), options);

beforeAll(async () => {
  redis = await startRedisProcess(['--appendonly', 'yes']);
  await redis.stop();
  stack = await startStack(redis, { until: '/health/live' });
});
afterEach(() => traffic?.close());
afterAll(cleanUp);

it('starts without Redis, live but not ready, and serves within 5 s of its arrival', async () => {
  expect(await statuses('/health/live')).toEqual([200, 200, 200]);
  expect(await statuses('/health/ready')).toEqual([503, 503, 503]);
  expect(await statuses('/health')).toEqual([503, 503, 503]);

  await redis.start();
  await expectAll('/health', 200, { timeout: RECOVERY });
  traffic = await startTraffic(stack);
  await expectInvariants(stack, traffic);
});

it('stays live and ready while Redis is killed, and serves within 5 s of its return', async () => {
  traffic = await startTraffic(stack);
  await redis.stop('SIGKILL');
  await expectAll('/health', 503);
  await traffic.outlasts(OFFLINE_AFTER);
  expect(await statuses('/health/live')).toEqual([200, 200, 200]);
  expect(await statuses('/health/ready')).toEqual([200, 200, 200]);
  expect((await stack.gateway.get('/api/projects', { stale: true })).body.stale).toBe(true);
  for (const flags of [[], ['--instances']]) {
    const { stdout } = await runCli(['projects', ...flags], {
      BLS_URL: stack.gateway.url,
      BLS_TOKEN: ADMIN_TOKEN,
    });
    expect(stdout).toContain('online, stale');
  }

  await redis.start();
  await Promise.all([expectAll('/health', 200, { timeout: RECOVERY }), traffic.flows({ within: RECOVERY })]);
  await expectInvariants(stack, traffic);
});

it('refuses within 2 s, holds its memory and blames no project while Redis is frozen', async () => {
  traffic = await startTraffic(stack);
  const { project } = traffic;
  const memory = () =>
    Promise.all(stack.replicas.map((replica) => replica.metric('process_resident_memory_bytes')));
  // Were these kept for Redis's return, each round would add 200 MB.
  const flood = async () => {
    const body = `${'x'.repeat(999)}\n`.repeat(500);
    for (let round = 0; round < 100; round++) {
      const posts = Array.from({ length: 4 }, () =>
        stack.gateway.post('/api/logs', body, { query: { project: 'flood' } }),
      );
      expect((await Promise.all(posts)).map(({ status }) => status)).toEqual([503, 503, 503, 503]);
    }
  };

  redis.signal('SIGSTOP');
  const frozenAt = performance.now();
  try {
    await traffic.outlasts(2 * OFFLINE_AFTER, frozenAt);
    const asked = traffic.requests.filter(({ began }) => began > frozenAt);
    expect(asked.filter(({ took }) => took > REFUSAL)).toEqual([]);
    const late = asked.filter(({ began }) => began > frozenAt + OFFLINE_AFTER);
    expect(new Set(late.map(({ status }) => status))).toEqual(new Set([503]));
    expect(await statuses('/health/live')).toEqual([200, 200, 200]);
    expect(await statuses('/health')).toEqual([503, 503, 503]);

    await flood();
    const before = await memory();
    await flood();
    for (const [index, bytes] of (await memory()).entries())
      expect(bytes - before[index]).toBeLessThan(60 * MB);
  } finally {
    redis.signal('SIGCONT');
  }
  await Promise.all([expectAll('/health', 200, { timeout: RECOVERY }), traffic.flows({ within: RECOVERY })]);
  await traffic.outlasts(OFFLINE_AFTER);
  await expectInvariants(stack, traffic);

  // The silence above means something only if a real outage is heard.
  await traffic.stopBeating();
  await waitFor(() =>
    expect(stack.alerts()).toContainEqual(expect.objectContaining({ kind: 'offline', projects: [project] })),
  );
});
