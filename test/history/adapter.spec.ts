import { readFileSync } from 'node:fs';
import { createTable } from '../../apps/logs/src/outbound/history/schema.js';
import { EVERY_LINE, logFilter, LogAggregator } from '../../libs/domain/src/logs/index.js';
import { logsWithHistory } from '../../libs/domain/src/testing/logs/history/history.fixture.js';
import { logHistoryContract } from '../../libs/domain/src/testing/logs/history/log-history.contract.js';
import { logsInMemory } from '../../libs/domain/src/testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../libs/domain/src/testing/logs/logs.fixture.js';
import { DAY } from '../../libs/domain/src/time/index.js';
import { waitFor } from '../support/index.js';
import { openHistory, startClickHouse, startFaultProxy } from './clickhouse.js';

let clickHouse;
const everything = { project: 'shop', ranges: [{ start: 0, end: Infinity }], filter: EVERY_LINE };
const documented = [...readFileSync('docs/history.md', 'utf8').matchAll(/```sql\n([^`]*)```/g)].map(
  ([, sql]) => sql,
);

beforeAll(async () => {
  clickHouse = await startClickHouse();
});

function open(options, origin = clickHouse.origin) {
  const database = clickHouse.newDatabase();
  const history = openHistory(origin, database, options);
  return { database, table: `${database}.bls_logs`, history, logs: logsWithHistory({}, { history }) };
}

describe('the contract', () => logHistoryContract(() => open().history));

describe('the table', () => {
  it('is migrated once, and refused when it is newer than the release', async () => {
    const { database, table, history } = open();
    await history.extents();
    const migrations = [(name) => `ALTER TABLE ${name} ADD COLUMN added String`];
    await openHistory(clickHouse.origin, database, { migrations }).extents();
    await openHistory(clickHouse.origin, database, { migrations }).extents();
    expect(await clickHouse.sql(`SELECT count(added) FROM ${table}`)).toBe('0');
    await expect(openHistory(clickHouse.origin, database).extents()).rejects.toThrow('has schema 2');
  });

  it('is made again after it was dropped', async () => {
    const { table, history } = open();
    await history.extents();
    await clickHouse.sql(`DROP TABLE ${table}`);
    await expect(history.extents()).rejects.toThrow('UNKNOWN_TABLE');
    expect(await history.extents()).toEqual([]);
  });

  it('is used when a team has made it from the docs, and answers the query for Grafana there', async () => {
    const { database, table, logs } = open();
    const statement = (start) =>
      documented.find((sql) => sql.startsWith(start)).replaceAll('bls.bls_logs', table);
    expect(statement('CREATE TABLE').trim()).toBe(createTable(table));
    await clickHouse.sql(`CREATE DATABASE ${database}`);
    await clickHouse.sql(statement('CREATE TABLE'));
    await logs.push('orders', [
      line('failed', { level: 'error', metadata: { channel: 'alipay' } }),
      line('paid'),
    ]);
    await logs.copy();
    const grafana = statement('SELECT')
      .replace('$__timeInterval(time)', 'toStartOfMinute(time)')
      .replace('$__timeFilter(time)', 'time > now() - 3600');
    expect(await clickHouse.sql(grafana)).toMatch(/^[\d :-]+\talipay\t1$/);
  });

  it('drops a day when the age of its lines has passed, by each retention', async () => {
    const { table, logs } = open();
    logs.clock.advance(-5 * DAY);
    for (const [project, days] of [
      ['brief', 2],
      ['long', 30],
    ]) {
      logs.age.value = days * DAY;
      await logs.push(project, [line('old')]);
      await logs.copy();
    }
    await clickHouse.sql(`OPTIMIZE TABLE ${table} FINAL`);
    expect(await clickHouse.sql(`SELECT project, keep_days FROM ${table}`)).toBe('long\t30');
  });
});

it('stores no line twice when ClickHouse has forgotten the token of its batch', async () => {
  const { table, logs } = open();
  await logs.push(
    'shop',
    numbers(0, 5).map((n) => line(n)),
  );
  jest.spyOn(logs.progress, 'finish').mockRejectedValueOnce(new Error('Redis is away'));
  await expect(logs.copy()).rejects.toThrow('Redis is away');
  await clickHouse.sql(`ALTER TABLE ${table} MODIFY SETTING non_replicated_deduplication_window = 0`);
  await logs.copy();
  expect(await clickHouse.sql(`SELECT count() FROM ${table}`)).toBe('5');
});

describe('with many lines', () => {
  const lines = numbers(0, 30_000).map((n) =>
    line('paid', { metadata: { traceId: `7f3a9c${n}`, ms: n % 977 } }),
  );
  let opened, proxy;

  beforeAll(async () => {
    proxy = await startFaultProxy(clickHouse.origin);
    opened = open({}, proxy.origin);
    await opened.logs.push('shop', lines);
    await opened.logs.copy();
    await opened.logs.keepInRedis('shop', 9000);
  });
  afterEach(() => (proxy.intercept = null));

  it('estimates many distinct values exactly as Redis alone does', async () => {
    const alone = logsInMemory();
    await alone.push('shop', lines);
    const request = { stat: ['distinct(traceId)', 'distinct(ms)', 'p95(ms)'], limit: 1 };
    const ask = ({ projectLogs, clock }) =>
      new LogAggregator(projectLogs, clock, Infinity).aggregate(admin, request);
    expect(await ask(opened.logs)).toEqual(await ask(alone));
  });

  it('reads few rows for a trace id or for the extents, and keeps the text of a query out of its SQL', async () => {
    const seen = [];
    proxy.intercept = async ({ query, send, pass }) => {
      seen.push({ query, rows: JSON.parse((await send()).body).statistics.rows_read });
      await pass();
    };
    const filter = logFilter({ query: 'traceId:7f3a9c12345' });
    expect(await opened.history.counts({ ...everything, filter }, null)).toMatchObject([{ count: 1 }]);
    await opened.history.extents();
    expect(seen[0].query).not.toMatch(/7f3a9c|traceId|shop/i);
    expect(seen[0].rows).toBeLessThanOrEqual(8192);
    expect(seen[1].rows).toBeLessThan(10);
  });

  it('stops a query at its limit of memory, and says which setting that is', async () => {
    const history = openHistory(clickHouse.origin, opened.database, { queryMemory: 6_000_000 });
    const question = { project: 'shop', by: ['traceId'], step: null, numbers: [], distinct: ['ms'] };
    await expect(history.aggregate(everything, question)).rejects.toMatchObject({
      code: 'history-limit',
      message: expect.stringContaining('LOG_HISTORY_QUERY_MEMORY'),
    });
  });

  it('gives up on a server that does not answer', async () => {
    const history = openHistory(proxy.origin, opened.database, { queryTime: 100 });
    await history.extents();
    let closed = false;
    proxy.intercept = (exchange) => exchange.closed.then(() => (closed = true));
    await expect(history.counts(everything, null)).rejects.toThrow('No answer within 0.1 s');
    await waitFor(() => closed);
  });

  it('names the grants that its user lacks', async () => {
    proxy.intercept = (exchange) =>
      /CHECK GRANT (INSERT|ALTER)/.test(exchange.query) ? exchange.answer('0\n') : exchange.pass();
    const table = `\`${opened.database}\`.bls_logs`;
    expect(await opened.history.missingGrants()).toEqual([`INSERT ON ${table}`, `ALTER DELETE ON ${table}`]);
  });
});
