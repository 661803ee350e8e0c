import { fromPod, JAVA_TRACE } from '../../libs/domain/src/testing/logs/container-lines.fixture.js';
import { startRedis, startService, waitFor } from '../support/index.js';
import { RELEASES, startRelease } from '../support/release.js';

const LINES = 30_000;
const START = Date.UTC(2026, 2, 21);
const project = 'shop';

const plainLine = (n) =>
  JSON.stringify({
    id: `l${n}`,
    timestamp: new Date(START + n * 1000).toISOString(),
    level: n % 50 ? 'info' : 'error',
    message: `订单 ${n % 7 ? 'paid' : 'refunded'} n${n}`,
    metadata: { n, status: n % 9 ? 200 : 502, path: `/api/${n % 4}` },
  });
const oddLines = [
  ...JAVA_TRACE.map((text) => fromPod('pay-1', text)),
  '{ "spaced" : 1.50 }',
  Buffer.from([0x61, 0xff, 0x62]),
];

/** What both a release and this version answer alike. A release before format 2 has no aggregates. */
async function answersOf(logs, format) {
  const get = async (path, query) => (await logs.get(`/api/logs${path}`, { project, ...query })).body;
  const page = async (query) =>
    (await get('', { limit: 1000, ...query })).logs.map(({ id, position, timestamp, level }) => [
      id,
      position,
      timestamp,
      level,
    ]);
  const range = {
    from: new Date(START + 9_500_000).toISOString(),
    to: new Date(START + 10_400_000).toISOString(),
  };
  const groups = async () =>
    (await get('/aggregate', { q: 'status:502', by: 'path', stat: 'sum(n)' })).groups;
  return {
    exported: (await logs.get('/api/logs/export', { project })).text,
    errors: await page({ level: 'error', q: '订单' }),
    inRange: await page(range),
    rare: await page({ q: 'n29999' }),
    groups: format === '1' ? null : await groups(),
  };
}

it.each(Object.entries(RELEASES))(
  'rebuilds the blocks of format %s through kill -9, with the same positions, exports and answers throughout',
  async (format, release) => {
    const redis = await startRedis('single');
    const env = { ...redis.env, LOG_STORAGE: 'indexed' };
    const old = await startRelease('logs', env, { release });
    const list = `${project}_项目控制台`;
    for (let from = 0; from < LINES; from += 5000)
      await redis.client.rpush(
        list,
        ...oddLines,
        ...Array.from({ length: 5000 }, (_, at) => plainLine(from + at)),
      );
    // The last stack trace waits for more lines, so it can be stored after the last plain line.
    await waitFor(async () =>
      expect((await old.get('/api/logs', { project, q: `n${LINES - 1}` })).body.logs).toHaveLength(1),
    );
    await waitFor(async () => (await redis.keys('*:open')).length === 0);
    const expected = await answersOf(old, format);
    expect([expected.errors.length, expected.inRange.length > 800, expected.rare.length]).toEqual([
      600,
      true,
      1,
    ]);
    await old.stop();

    const [data] = await redis.keys(`*:${project}:data`);
    // A field with a colon is a later part of a block, and does not start with the format.
    const olderBlocks = async () =>
      Object.entries(await redis.client.hgetallBuffer(data)).filter(
        ([id, [format]]) => !id.includes(':') && format < 3,
      ).length;
    const reader = await startService('logs', { ...env, LOGS_ROLE: 'reader' });
    expect(await answersOf(reader, format)).toEqual(expected);

    const atFirst = await olderBlocks();
    expect(atFirst).toBeGreaterThanOrEqual(LINES / 1000);
    const killed = await startService('logs', env, { until: '/health/live' });
    await waitFor(async () => (await olderBlocks()) < atFirst, { every: 10 });
    await killed.stop('SIGKILL');
    expect(await answersOf(reader, format)).toEqual(expected);

    const writer = await startService('logs', env);
    await waitFor(async () => expect(await olderBlocks()).toBe(0), { timeout: 60_000 });
    for (const logs of [reader, writer]) expect(await answersOf(logs, format)).toEqual(expected);
  },
  240_000,
);
