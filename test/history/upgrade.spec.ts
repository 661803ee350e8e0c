import { logListKey } from '@bls/protocol';
import { startRedis, startService, waitFor } from '../support/index.js';
import { startRelease } from '../support/release.js';
import { PASSWORD, startClickHouse, startFaultProxy } from './clickhouse.js';

const PROJECTS = ['订单服务', 'pay'];
const LINES = 300;
const SECRET = 'hunter2';
const patiently = { timeout: 90_000, every: 200 };

const printed = (n) =>
  [
    JSON.stringify({
      level: 'error',
      message: `order ${n} failed`,
      channel: `c${n % 3}`,
      took: n,
      ms: '1.50',
    }),
    `level=info msg="paid ${n}" channel=c${n % 3} took=${n}`,
    `2026-03-21 08:15:30.123 WARN 订单 ${n} channel=c${n % 3}`,
  ][n % 3];

async function answersOf(logs) {
  const body = async (path, query) => (await logs.get(path, { project: PROJECTS, ...query })).body;
  const { groups, unfinished } = await body('/api/logs/aggregate', {
    query: 'took:>9',
    by: 'channel',
    stat: 'sum(took)',
  });
  const placesOf = ({ logs }) => logs.map(({ project, position, message }) => [project, position, message]);
  return {
    groups,
    unfinished,
    lines: placesOf(await body('/api/logs', { project: PROJECTS[0], limit: 1000 })),
    found: placesOf(await body('/api/logs', { project: PROJECTS[0], q: '订单 29' })),
    exported: (await logs.get('/api/logs/export', { project: PROJECTS[0] })).text,
  };
}

it('opens schema 1 whole, and rewrites it under the default masks through kill -9, with the same answers', async () => {
  const [redis, { origin, sql }] = await Promise.all([startRedis(), startClickHouse()]);
  const proxy = await startFaultProxy(origin);
  const env = {
    ...redis.env,
    LOG_STORAGE: 'indexed',
    LOG_MAX_LINES: '1',
    CLICKHOUSE_URL: `${proxy.origin}/bls`,
    CLICKHOUSE_PASSWORD: PASSWORD,
  };
  let logs = await startRelease('logs', env);
  for (const project of PROJECTS) {
    const lines = Array.from({ length: LINES }, (_, n) => printed(n));
    await redis.client.rpush(
      logListKey(project),
      project === 'pay' ? lines.with(0, `password=${SECRET}`) : lines,
    );
    await waitFor(async () => {
      const [{ lines, removed }] = (await logs.get('/api/logs/stats', { project })).body.projects;
      expect([lines, removed.lines]).toEqual([1, LINES - 1]);
    }, patiently);
  }
  await waitFor(async () => (await sql('SELECT count() FROM bls.bls_logs')) === String(2 * LINES), patiently);
  const before = await answersOf(logs);
  expect(before).toMatchObject({ groups: { length: 2 }, unfinished: false, lines: { length: LINES } });
  await logs.stop();

  const expectSameAnswers = async () => {
    await waitFor(async () => (await logs.get('/api/logs/history')).body.projects?.length === 2, patiently);
    expect(await answersOf(logs)).toEqual(before);
    const secret = { project: 'pay', query: `password:${SECRET.slice(0, 3)}*` };
    expect((await logs.get('/api/logs/aggregate', secret)).body).toMatchObject({
      matched: 0,
      unfinished: false,
    });
  };

  // The grants that the last release asked for do not allow the upgrade.
  proxy.intercept = ({ query, refuse, answer, pass }) => {
    if (query.includes('CHECK GRANT ALTER TABLE')) return answer('0\n');
    return /^\s*ALTER/.test(query) ? refuse(497, 'ACCESS_DENIED', 'Not enough privileges') : pass();
  };
  logs = await startService('logs', env);
  await expectSameAnswers();
  expect((await logs.get('/api/logs/doctor')).text).toContain('lacks these grants: ALTER TABLE ON');
  await logs.stop();

  for (const step of [/ADD COLUMN/, /^INSERT/, /ALTER TABLE \S+ DELETE/]) {
    const held = new Promise((resolve) => {
      proxy.intercept = (exchange) => (step.test(exchange.query) ? resolve(exchange) : exchange.pass());
    });
    logs = await startService('logs', env);
    const { send, query } = await held;
    if (!query.includes('ADD COLUMN')) await expectSameAnswers();
    await logs.stop('SIGKILL');
    if (!query.includes('DELETE')) await send();
  }

  proxy.intercept = null;
  logs = await startService('logs', env);
  await expectSameAnswers();
  await waitFor(
    async () => (await sql('SELECT count(), min(generation) FROM bls.bls_logs')) === `${2 * LINES}\t1`,
    patiently,
  );
  await expectSameAnswers();
  expect(await sql('SELECT * FROM bls.bls_logs FORMAT JSONEachRow')).not.toContain(SECRET);
  expect(
    await sql("SELECT countIf(fields['channel'] = 'c1'), countIf(message = 'paid 1') FROM bls.bls_logs"),
  ).toBe('200\t2');
});
