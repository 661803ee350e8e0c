import { randomBytes } from 'node:crypto';
import { startRedisProcess, waitFor } from '../support/index.js';
import {
  expectCommandsOnce,
  expectInvariants,
  expectNoAlarm,
  sentSoFar,
  storedNumbers,
} from './invariants.js';
import { startStack } from '../support/deployment/stack.js';
import { startTraffic } from './traffic.js';

const MB = 1024 * 1024;

let redis, stack, traffic;
beforeAll(async () => {
  redis = await startRedisProcess();
  stack = await startStack(redis);
});
afterEach(async () => {
  await traffic.close();
  await redis.client.config('SET', 'maxmemory', 0);
});

const usedBytes = async () => Number(/used_memory:(\d+)/.exec(await redis.client.info('memory'))[1]);
const statsOf = async ({ project }) =>
  (await stack.gateway.get('/api/logs/stats', { project })).body.projects[0];

/** Every accepted line is either stored once, or among the oldest and counted as removed for memory. */
async function expectOnlyReportedLoss() {
  await traffic.flows();
  await traffic.quiet();
  const accepted = traffic.lines.filter((line) => line.accepted);
  await waitFor(
    async () => {
      const { lines, backlog, removed } = await statsOf(traffic);
      expect({ backlog, accounted: lines + removed.memory }).toEqual({
        backlog: 0,
        accounted: accepted.length,
      });
      const stored = await storedNumbers(stack, traffic);
      expect(stored).toHaveLength(lines);
      for (const via of ['redis', 'http']) {
        const kept = stored.filter((number) => traffic.lines[number].via === via);
        const sent = accepted.filter((line) => line.via === via).map(({ number }) => number);
        expect(kept).toEqual(sent.slice(sent.length - kept.length));
      }
    },
    { every: 500 },
  );
  await expectCommandsOnce(stack, traffic);
  expectNoAlarm(stack, traffic);
}

it('fails no request through SCRIPT FLUSH', async () => {
  traffic = await startTraffic(stack);
  for (let round = 0; round < 20; round++) {
    await redis.client.script('FLUSH');
    await traffic.makesRequests(3);
  }
  await expectInvariants(stack, traffic);
  expect(traffic.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

it('carries on after FLUSHALL, with the same tail', async () => {
  traffic = await startTraffic(stack);
  await waitFor(() => traffic.tail.numbers.length > 500);
  await redis.flush();
  await expectInvariants(stack, traffic, { forgotten: sentSoFar(traffic) });
  // The connection's next check, which comes every 2 s, writes the stamp again.
  await waitFor(async () => expect(await redis.client.get('bls:format')).toBe('3'));
});

it('gives up its oldest logs near maxmemory, says so, and spares the producers', async () => {
  await redis.flush();
  await redis.client.config('SET', 'maxmemory', (await usedBytes()) + 16 * MB);
  traffic = await startTraffic(stack, { padding: () => randomBytes(4000).toString('base64') });
  await waitFor(async () => (await statsOf(traffic)).removed.memory > 3000, { timeout: 90_000, every: 500 });

  await expectOnlyReportedLoss();
  expect(traffic.lines.filter(({ accepted }) => !accepted)).toEqual([]);
});

it("loses nothing unreported while others' data fills Redis, and recovers by itself", async () => {
  await redis.flush();
  traffic = await startTraffic(stack);
  await redis.client.set('ballast', Buffer.alloc(32 * MB));
  await redis.client.config('SET', 'maxmemory', 24 * MB);
  await waitFor(() => traffic.requests.some(({ detail }) => detail?.includes('maxmemory')));
  // Retention, which runs meanwhile, must not take the others' data as a reason to drop ours unreported.
  await traffic.makesRequests(250);
  expect((await stack.gateway.get('/api/logs', { project: traffic.project })).status).toBe(200);

  await redis.client.del('ballast');
  await expectOnlyReportedLoss();
});
