import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createTable } from '../../apps/logs/src/outbound/history/schema.js';
import { COUNT, EVERY_LINE, logFilter, LogAggregator } from '../../libs/domain/src/logs/index.js';
import { logsWithHistory } from '../../libs/domain/src/testing/logs/history/history.fixture.js';
import { anyFilter, anyLine, anyQuestion } from '../../libs/domain/src/testing/logs/any-line.fixture.js';
import { InMemoryHistory } from '../../libs/domain/src/testing/logs/history/in-memory-history.js';
import { mergeMeasures } from '../../libs/domain/src/logs/query/aggregate/group-table.js';
import {
  appendLines,
  lineOf,
  logHistoryContract,
  reading,
} from '../../libs/domain/src/testing/logs/history/log-history.contract.js';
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

describe('beside the oracle', () => {
  const OPTIONS = {
    seed: 25,
    numRuns: Number(process.env.FUZZ_RUNS ?? 150),
    endOnFailure: true,
    includeErrorInReport: true,
  };
  const ODD_TEXTS = [
    'a\nb',
    'a\0b',
    'ſ K ǅ ẞ ς',
    'x{2}',
    'a.b axb',
    'AB ab',
    '😀 𐐀',
    'a\u00a0b\vc',
    'a-b]c',
    'took +5 .5 1e3',
  ];
  const UUID = 'deadbeef-abcd-4fab-beef-0fedcba98765';
  let stores, pushed;
  const same = async (ask) => {
    const [answer, expected] = await Promise.all(stores.map(ask));
    expect(answer).toEqual(expected);
    return expected;
  };
  const selecting = (filter) => ({ ...everything, filter, reading });
  const found = (filter) =>
    same(async (store) =>
      (await store.lines(selecting(filter), 'oldest-first', 1000)).lines.map(({ bytes }) => String(bytes)),
    );
  const merged = ({ rows, matched, fields }) => {
    const byKey = new Map();
    for (const { key, start, count, numbers, distinct } of rows) {
      const id = JSON.stringify([key, start]);
      if (byKey.has(id)) mergeMeasures(byKey.get(id), { count, numbers, distinct });
      else byKey.set(id, { count, numbers, distinct });
    }
    // The order in a table of hashes depends on the order in which they were added.
    for (const { distinct } of byKey.values()) for (const { seen } of distinct) seen.sort();
    const tallies = [...(fields ?? [])].map(([path, tally]) => [
      path,
      { ...tally, values: Object.fromEntries(tally.values) },
    ]);
    return { matched, fields: Object.fromEntries(tallies), byKey: Object.fromEntries(byKey) };
  };

  beforeAll(async () => {
    stores = [open().history, new InMemoryHistory()];
    pushed = [
      ...fc.sample(anyLine, { seed: 25, numRuns: 400 }),
      ...ODD_TEXTS.map((text) => line(text)),
      ...['a1', ['a1', 'b2'], '', 'é'.repeat(40), '\u001b[31ma1', 502].flatMap((traceId) => [
        line('traced', { traceId }),
        line('traced twice', { traceId, request_id: 'b2', up: { traceId: 'c3' } }),
      ]),
      JSON.stringify({ log: 'in a pod', kubernetes: { pod_name: 'shop-1', pod_id: UUID } }),
      line(`cart${UUID.toUpperCase()}`, { [UUID]: 1 }),
      ...['ａｂ１', '\u001b[31mred', '812ms'].map((id) => line('with an id', { id })),
    ];
    for (const store of stores)
      await appendLines(
        store,
        'a',
        pushed.map((each, at) => lineOf('shop', at, each)),
      );
  });

  it('finds the same lines', () =>
    fc.assert(
      fc.asyncProperty(anyFilter, async (filter) => void (await found(filter))),
      { ...OPTIONS, numRuns: 2 * OPTIONS.numRuns },
    ));

  it('gives the same aggregates', () =>
    fc.assert(
      fc.asyncProperty(anyFilter, anyQuestion, async (filter, question) => {
        await same(async (store) => merged(await store.aggregate([selecting(filter)], question)));
      }),
      OPTIONS,
    ));

  // ClickHouse has its own RE2, with other defaults, behind a search for the pattern's plain parts.
  it.each(
    String.raw`a.b (?s)a.b (?m)^b$ \Aa a\z|b\z a\x00b a\0b \x41\x{42} \101B \Qa.b\E \Qx{2} x{2} x\{2} (?-i)AB (?-i:a)B\s (?U)a.+b
      ^[s\x01]\s \s[k\x01]\s ǆ [ß] σ$ ^.\s.$ \x{10428} \p{Lu}\x20\p{Ll} \p{^Latin}\s \pN\pL a\sb b\sc [[:^alpha:]]b [a\-]b\] []x]c \bab\b \Bxb
      (?P<a>ax)b (?<a>ax)b ax{0}\.b a(|x)b (?:)axb|$^ axb{0,1}$`.split(/\s+/),
  )('matches /%s/ as the service does', async (source) => {
    await found({ ...EVERY_LINE, terms: [{ kind: 'regex', field: null, source }] });
    await found({
      ...EVERY_LINE,
      terms: [{ kind: 'exists', field: 'found' }],
      extract: `(?<found>${source.replace(/\\Qx.*/, '$&\\E')})`,
    });
  });

  it('finds and counts every item of a long list under a long path, and the field that follows it', async () => {
    const key = 'k'.repeat(150);
    const text = line('listed', { [key]: [...Array(3000).fill(1), 7], status: 502 });
    for (const store of stores) await appendLines(store, 'list', [lineOf('lists', 0, text)]);
    const question = { ...COUNT, by: [key], numbers: [{ field: key, buckets: false }] };
    for (const query of ['status:>500', `${key}:>5`, `${key}:=7`]) {
      const selection = { ...selecting(logFilter({ query })), project: 'lists' };
      const { byKey } = await same(async (store) => merged(await store.aggregate([selection], question)));
      expect(Object.values(byKey).map(({ numbers }) => numbers[0].sum)).toEqual([3007, 3007]);
    }
  });

  it("finds any long part of an id, also among a pod's fields", async () => {
    for (const q of [UUID, UUID.slice(0, 18), UUID.slice(19)])
      expect(await found(logFilter({ q }))).toHaveLength(2);
  });

  it('gives back the bytes of every line', async () => {
    const { lines } = await stores[0].lines(everything, 'oldest-first', 1000);
    expect(lines.map(({ bytes }) => String(bytes))).toEqual(pushed);
    await same(async (store) => (await store.extents()).find(({ project }) => project === 'shop').rawBytes);
  });

  it.each(['traceId', 'request_id', 'up.traceId'])(
    'reads %s, whose first value a row stores once',
    async (field) => {
      for (const term of [':a1', ':b*', ':=c3', ':/é+/', ':>500'])
        await found(logFilter({ query: field + term }));
      const question = { ...COUNT, by: [field], distinct: [field], fields: true };
      await same(async (store) => merged(await store.aggregate([selecting(EVERY_LINE)], question)));
    },
  );

  it('groups by template and address, and counts values', async () => {
    const values = [
      { field: 'address', text: '10.0.3.7' },
      { field: 'status', text: '502' },
      { field: 'pod_name', text: 'pay-1' },
    ];
    const { valueCounts } = await same(async (store) => {
      const partial = await store.aggregate([selecting(EVERY_LINE)], {
        ...COUNT,
        by: ['Template', 'address'],
        values,
      });
      return { ...merged(partial), valueCounts: [...partial.valueCounts] };
    });
    expect(valueCounts[0][1]).not.toContain(0);
  });

  it.each(['address', 'template', 'status', 'level'])(
    'finds the lines that by=%s counts under a value',
    async (field) => {
      await found(logFilter({ query: `${field}:=*` }));
      await found(logFilter({ query: `-${field}:=*` }));
    },
  );

  it('reads an extracted number as the service does', async () => {
    const question = { ...COUNT, numbers: ['a', 'b', 'c'].map((field) => ({ field, buckets: true })) };
    const filter = { ...EVERY_LINE, extract: String.raw`took (?<a>\S+) (?<b>\S+) (?<c>1e3)` };
    const { byKey } = await same(async (store) =>
      merged(await store.aggregate([selecting(filter)], question)),
    );
    expect(Object.values(byKey)[0].numbers.map(({ sum }) => sum)).toEqual([5, 0.5, 1000]);
  });
});

describe('the table', () => {
  it('is refused when it is newer than the release', async () => {
    const { database, table, history } = open();
    await history.extents();
    await clickHouse.sql(`ALTER TABLE ${table} MODIFY COMMENT 'bls-console schema 3'`);
    await expect(openHistory(clickHouse.origin, database).extents()).rejects.toThrow('has schema 3');
  });

  it('keeps a day until its last midnight in UTC, whatever the zone of the server', async () => {
    const { table, logs } = open();
    for (const days of [2, 36_500]) {
      logs.age.value = days * DAY;
      await logs.push(`for ${days}`, [line('a')]);
      await logs.copy();
    }
    const [database] = table.split('.');
    const ends = `SELECT toUnixTimestamp(delete_ttl_info_max) FROM system.parts WHERE database = '${database}' AND active ORDER BY 1`;
    expect(await clickHouse.sql(ends)).toBe(
      `${(Math.floor(logs.clock.time / DAY) + 3) * 86_400}\n${2 ** 32 - 1}`,
    );
    expect(await clickHouse.sql(`SHOW CREATE TABLE ${table}`)).toMatch(/TTL toDateTime\(.*UTC/);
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
  const uuidOf = (n) => hash('md5', n).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const lines = numbers(0, 30_000).map((n) =>
    line(`paid cart${uuidOf(n)} span${hash('md5', `span ${n}`)}`, {
      metadata: { traceId: `7f3a9c0${n}`, ms: n % 977, order: `A48${n}0` },
    }),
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
      new LogAggregator({ projectLogs, clock, timeLimit: Infinity }).aggregate(admin, request);
    expect(await ask(opened.logs)).toEqual(await ask(alone));
  });

  it('reads few rows for a trace id, for a part of a long number or of a word with an id, or for the extents', async () => {
    const seen = [];
    proxy.intercept = async ({ send, pass }) => {
      seen.push(JSON.parse((await send()).body).statistics.rows_read);
      await pass();
    };
    for (const query of ['traceId:7f3a9c012345', '8123450', uuidOf('12345'), hash('md5', 'span 12345')]) {
      const filter = logFilter({ query });
      expect(await opened.history.aggregate([{ ...everything, filter }], COUNT)).toMatchObject({
        matched: 1,
      });
    }
    await opened.history.extents();
    expect(Math.max(...seen.slice(0, 4))).toBeLessThanOrEqual(8192);
    expect(Math.max(seen[4], seen[5])).toBeLessThan(10);
  });

  it('stops a query at its limit of memory, and says which setting that is', async () => {
    const history = openHistory(clickHouse.origin, opened.database, { queryMemory: 6_000_000 });
    const question = { ...COUNT, by: ['traceId'], distinct: ['ms'] };
    await expect(history.aggregate([everything], question)).rejects.toMatchObject({
      code: 'history-limit',
      message: expect.stringContaining('LOG_HISTORY_QUERY_MEMORY'),
    });
  });

  it('gives up on a server that does not answer', async () => {
    const history = openHistory(proxy.origin, opened.database, { queryTime: 100 });
    await history.extents();
    let closed = false;
    proxy.intercept = (exchange) => exchange.closed.then(() => (closed = true));
    await expect(history.aggregate([everything], COUNT)).rejects.toThrow('No answer within 0.1 s');
    await waitFor(() => closed);
  });

  it('purges by line number, keeps its statements out of the query log, and waits for another removal', async () => {
    const seen = [];
    proxy.intercept = ({ url, query, refuse, pass }) => {
      const isFirst = /DELETE/.test(query) && seen.push(query) === 1;
      if (!url.includes('log_queries=0') || !url.includes('select_sequential_consistency=1'))
        return refuse(1, 'TEST', url);
      return isFirst ? refuse(692, 'TOO_MANY_MUTATIONS', 'Too many') : pass();
    };
    const filter = logFilter({ query: 'traceId:7f3a9c0777' });
    await opened.logs.tier.history.remove({ ...everything, filter });
    expect([seen.length, await opened.logs.tier.history.count({ ...everything, filter })]).toEqual([2, 0]);
    expect(await clickHouse.sql(`SELECT groupArray(command) FROM system.mutations`)).not.toMatch(
      /7f3a9c|traceId/i,
    );
  });

  it('keeps the names of projects out of the URL, which a proxy may find too long', async () => {
    proxy.intercept = ({ url, refuse, pass }) => (url.length > 1000 ? refuse(414, 'TOO_LONG', '') : pass());
    const { logs, history } = open({}, proxy.origin);
    for (const n of numbers(0, 100)) await logs.push(`${'订单'.repeat(40)}${n}`, [line(n)]);
    await logs.copy();
    const selections = (await history.extents()).map((extent) => ({
      ...everything,
      project: extent.project,
      ranges: [extent],
    }));
    expect((await history.aggregate(selections, COUNT)).matched).toBe(100);
  });

  it('refuses a ClickHouse that is too old, and says which grant an older one needs', async () => {
    const asVersion = (version) => {
      proxy.intercept = async ({ query, send, answer, pass }) => {
        if (query.includes('CHECK GRANT CREATE TEMP')) return answer('0\n');
        return query.includes('version()')
          ? answer(String((await send()).body).replace(/\d+\.\d+\.\d+\.\d+/, version))
          : pass();
      };
      return openHistory(proxy.origin, opened.database);
    };
    await expect(asVersion('24.8.14.39').extents()).rejects.toThrow(
      'needs ClickHouse 25.3 or later, and this one is 24.8.14.39',
    );
    const history = asVersion('25.10.1.1');
    await history.extents();
    expect(await history.missingGrants()).toEqual(['CREATE TEMPORARY TABLE ON *.*']);
  });

  it('names the grants that its user lacks', async () => {
    proxy.intercept = (exchange) =>
      /CHECK GRANT (INSERT|ALTER)/.test(exchange.query) ? exchange.answer('0\n') : exchange.pass();
    const table = `\`${opened.database}\`.bls_logs`;
    expect(await opened.history.missingGrants()).toEqual([`INSERT ON ${table}`, `ALTER DELETE ON ${table}`]);
  });
});
