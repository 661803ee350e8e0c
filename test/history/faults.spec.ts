import { logListKey } from '@bls/protocol';
import { startRedisProcess, startService, waitFor } from '../support/index.js';
import { PASSWORD, startClickHouse, startFaultProxy } from './clickhouse.js';

const SHOP = '订单服务';
const KEPT = 5;
const patiently = { timeout: 60_000, every: 200 };

let clickHouse, proxy, redis, logs, env;
let pushed = 0;

async function push(count) {
  const lines = Array.from({ length: count }, () =>
    JSON.stringify({ level: 'info', message: `line ${pushed++}` }),
  );
  await redis.client.rpush(logListKey(SHOP), lines);
  // Asking for the project makes it known at once.
  await logs.get('/api/logs/stats', { project: SHOP });
}

const metric = async (name) =>
  Number(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)`, 'm').exec((await logs.get('/metrics')).text)?.[1]);
const findings = async () =>
  (await logs.get('/api/logs/doctor')).body.findings.filter(({ check }) => check.startsWith('log-history'));
const stats = async () => (await logs.get('/api/logs/stats', { project: SHOP })).body.projects[0];

/** Waits until the copy has caught up, and checks the table and the route. */
async function expectEachLineOnce() {
  await waitFor(async () => {
    const { problem, projects } = (await logs.get('/api/logs/history')).body;
    expect([problem, projects[0]?.waiting, projects[0]?.lines >= pushed]).toEqual([undefined, 0, true]);
  }, patiently);
  expect(await clickHouse.sql('SELECT count(), uniqExact(message) FROM bls.bls_logs')).toBe(
    `${pushed}\t${pushed}`,
  );
  const { body } = await logs.get('/api/logs', { project: SHOP, limit: 1000 });
  expect(body.logs.map(({ message }) => message).reverse()).toEqual(
    Array.from({ length: pushed }, (_, n) => `line ${n}`),
  );
}

/** Hands the next insert to `handle`, and resolves when that is done. */
function onNextInsert(handle) {
  return new Promise((resolve) => {
    proxy.intercept = (exchange) => {
      if (!exchange.isInsert) return exchange.pass();
      proxy.intercept = null;
      resolve(handle(exchange));
    };
  });
}

beforeAll(async () => {
  [clickHouse, redis] = await Promise.all([startClickHouse(), startRedisProcess()]);
  proxy = await startFaultProxy(clickHouse.origin);
  env = { ...redis.env, LOG_STORAGE: 'indexed' };
  logs = await startService('logs', env);
});
afterEach(() => (proxy.intercept = null));

it('is off without CLICKHOUSE_URL, and copies what Redis holds once it is turned on', async () => {
  await push(20);
  await waitFor(async () => (await stats()).lines === 20);
  expect((await logs.get('/api/logs/history')).body.enabled).toBe(false);
  expect((await logs.get('/metrics')).text).not.toContain('history_');
  await logs.stop('SIGKILL');

  Object.assign(env, {
    CLICKHOUSE_URL: `${proxy.origin}/bls`,
    CLICKHOUSE_PASSWORD: PASSWORD,
    LOG_MAX_LINES: String(KEPT),
  });
  logs = await startService('logs', env);
  await waitFor(async () => (await stats()).lines === KEPT, patiently);
  await expectEachLineOnce();
  expect(await findings()).toMatchObject([{ severity: 'ok' }]);
  expect((await logs.get('/api/logs/settings')).text).not.toContain(PASSWORD);
});

it('stores an insert once when its reply is lost', async () => {
  const lost = onNextInsert(({ send, cut }) => send().then(cut));
  await push(10);
  await lost;
  await expectEachLineOnce();
});

it.each([
  ['before its insert arrives', async () => {}],
  ['after its insert has landed', ({ send }) => send()],
])('stores each line once when the service is killed %s', async (_, beforeKill) => {
  const killed = onNextInsert((exchange) => beforeKill(exchange).then(() => logs.stop('SIGKILL')));
  await push(10);
  await killed;
  logs = await logs.startAgain();
  await push(3);
  await expectEachLineOnce();
});

it('stores each line once when a second replica takes over, and the insert of the first arrives late', async () => {
  const [first, held] = [logs, onNextInsert((exchange) => exchange)];
  await push(10);
  const late = await held;
  first.signal('SIGSTOP');
  logs = await startService('logs', env);
  await push(3);
  await expectEachLineOnce();

  await clickHouse.sql('ALTER TABLE bls.bls_logs MODIFY SETTING non_replicated_deduplication_window = 0');
  first.signal('SIGCONT');
  await late.pass();
  await clickHouse.sql('ALTER TABLE bls.bls_logs MODIFY SETTING non_replicated_deduplication_window = 1000');
  await push(10);
  await expectEachLineOnce();
  await first.stop();
});

it.each([
  ['full', 243, 'NOT_ENOUGH_SPACE'],
  ['read-only', 242, 'TABLE_IS_READ_ONLY'],
])('keeps lines in Redis past their limit while ClickHouse is %s, and says why', async (_, code, type) => {
  proxy.intercept = ({ isInsert, refuse, pass }) => (isInsert ? refuse(code, type, 'Cannot write') : pass());
  await push(20);
  await waitFor(async () => {
    expect(await findings()).toMatchObject([
      { severity: 'error', cause: { en: expect.stringContaining(type) } },
    ]);
    expect(await metric('bls_log_history_waiting_lines')).toBe(20);
    expect(await metric('bls_log_history_lag_seconds')).toBeGreaterThan(0);
  }, patiently);
  expect((await logs.get('/api/logs/aggregate')).body).toMatchObject({ matched: pushed, unfinished: false });
  proxy.intercept = null;
  await expectEachLineOnce();
});

it.each([
  ['down', ({ cut }) => cut()],
  ['too slow to answer', ({ closed, cut, isInsert }) => (isInsert ? cut() : closed)],
])(
  'takes lines in and serves recent ones while ClickHouse is %s, and passes no part for the whole',
  async (_, intercept) => {
    proxy.intercept = intercept;
    await waitFor(async () => (await metric('bls_log_history_up')) === 0, patiently);
    const tail = await logs.stream('/api/logs/tail', { project: SHOP });
    await push(10);
    await waitFor(() => tail.events.length === 10);
    tail.close();

    const why = { unfinished: true, hint: expect.stringContaining('did not answer') };
    expect((await logs.get('/api/logs', { limit: 10 })).body).toMatchObject({
      logs: { length: 10 },
      unfinished: false,
    });
    expect((await logs.get('/api/logs', { limit: 1000 })).body).toMatchObject(why);
    expect((await logs.get('/api/logs/aggregate')).body).toMatchObject(why);
    expect((await logs.get('/api/logs/histogram')).body).toMatchObject(why);
    expect(await logs.get('/api/logs/export')).toMatchObject({
      status: 503,
      body: { code: 'history-unavailable' },
    });
    expect([(await logs.get('/health')).status, (await logs.get('/health/ready')).status]).toEqual([
      503, 200,
    ]);
    proxy.intercept = null;
    await expectEachLineOnce();
  },
);

it('closes its query when the caller leaves', async () => {
  const leaving = new AbortController();
  const closed = new Promise((resolve) => {
    proxy.intercept = (exchange) => {
      if (!exchange.query.includes('NONE')) return exchange.pass();
      leaving.abort();
      resolve(exchange.closed);
    };
  });
  const startedAt = Date.now();
  await expect(logs.get('/api/logs', { q: 'none' }, { signal: leaving.signal })).rejects.toThrow('aborted');
  await closed;
  // By then its own limit of time would have closed it.
  expect(Date.now() - startedAt).toBeLessThan(30_000);
});

it('names a wrong password, without showing it', async () => {
  const reader = await startService('logs', {
    ...env,
    LOGS_ROLE: 'reader',
    CLICKHOUSE_PASSWORD: 'not-the-password',
  });
  const answers = [await reader.get('/api/logs/doctor'), await reader.get('/api/logs/aggregate')];
  expect(answers[1].body.unfinished).toBe(true);
  for (const { text } of answers) expect(text).toContain('refused the password of default');
  expect(answers.map(({ text }) => text).join() + reader.output()).not.toContain('not-the-password');
  await reader.stop();
});

it('neither loses nor doubles a line when Redis is restored from an older backup', async () => {
  proxy.intercept = ({ isInsert, cut, pass }) => (isInsert ? cut() : pass());
  await push(10);
  await waitFor(async () => (await stats()).backlog === 0);
  const keys = await redis.client.keys('bls:logs:*');
  const backup = await Promise.all(keys.map(async (key) => [key, await redis.client.dumpBuffer(key)]));
  proxy.intercept = null;
  await push(10);
  await expectEachLineOnce();

  const restore = redis.client.multi().flushall();
  for (const [key, dump] of backup) if (dump) restore.restore(key, 0, dump);
  // A restored Redis is another server, which the state of a project names.
  await restore
    .hset(
      keys.find((key) => key.endsWith(':state')),
      'server',
      'earlier',
    )
    .exec();
  await expectEachLineOnce();
  await push(10);
  await expectEachLineOnce();
});

it('reads old lines after Redis was wiped, and stores new ones after them', async () => {
  const [{ position }] = (await logs.get('/api/logs', { limit: 1 })).body.logs;
  await redis.client.flushall();
  expect((await logs.get('/api/logs/line', { project: SHOP, position })).body.message).toBe(
    `line ${pushed - 1}`,
  );
  await push(10);
  await expectEachLineOnce();
});

it("removes a project's history, and audits that", async () => {
  // It is refused for a minute after an insert was sent twice.
  const remove = async () => (await logs.delete('/api/logs/history', { project: SHOP })).body;
  await waitFor(async () => expect(await remove()).toEqual({ removed: pushed }), {
    timeout: 120_000,
    every: 1000,
  });
  expect(await clickHouse.sql('SELECT count() FROM bls.bls_logs')).toBe('0');
  await waitFor(() => logs.logged().some(({ action }) => action === 'logs.history.remove'));
});

it('has each line once that still waited in the backup of a restored Redis', async () => {
  const project = 'restored';
  const timed = (...names) => names.map((message) => JSON.stringify({ timestamp: Date.now(), message }));
  const holds = (...messages) =>
    waitFor(async () => {
      await logs.get('/api/logs/stats', { project });
      const query = `SELECT message FROM bls.bls_logs WHERE project = '${project}' ORDER BY message`;
      expect(await clickHouse.sql(query)).toBe(messages.join('\n'));
    }, patiently);
  await redis.client.rpush(logListKey(project), timed('a'));
  await holds('a');
  const keys = await redis.client.keys(`bls:logs:*:${project}:*`);
  const backup = await Promise.all(keys.map(async (key) => [key, await redis.client.dumpBuffer(key)]));
  const waiting = timed('b', 'c');
  await redis.client.rpush(logListKey(project), [...waiting, ...timed('d')]);
  await holds('a', 'b', 'c', 'd');

  const restore = redis.client.multi();
  for (const [key, dump] of backup) restore.restore(key, 0, dump, 'REPLACE');
  const state = keys.find((key) => key.endsWith(':state'));
  await restore
    .hset(state, 'server', 'earlier')
    .rpush(logListKey(project), [...waiting, ...timed('e')])
    .exec();
  await holds('a', 'b', 'c', 'd', 'e');
});

it('copies what Redis holds again when the table is lost', async () => {
  await waitFor(async () => (await stats()).lines === KEPT);
  await clickHouse.sql('DROP TABLE bls.bls_logs SYNC');
  const copied = () => clickHouse.sql(`SELECT count() FROM bls.bls_logs WHERE project = '${SHOP}'`);
  await waitFor(async () => expect(await copied()).toBe(`${KEPT}`));
});
