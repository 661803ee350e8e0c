import { exactTerm } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { bytesOf } from './group-table.js';
import { LogAggregator } from './log-aggregator.js';

const T0 = Date.parse('2026-03-01T08:00:00Z');
const at = (second, fields) => line('m', { timestamp: T0 + second * 1000, ...fields });

function asking(logs, { timeLimit = 60_000, memory } = {}) {
  const aggregator = new LogAggregator({ ...logs, timeLimit }, memory);
  return (request) => aggregator.aggregate(admin, { limit: 100, ...request });
}
const rows = ({ groups }) =>
  groups.map(({ key, values }) => [...Object.values(key), ...Object.values(values)]);

describe.each(['indexed', 'list'])('in %s mode', (storage) => {
  const logs = logsInMemory({ storage });
  const ask = asking(logs);
  beforeAll(async () => {
    await logs.push('shop', [
      at(0, { pod: 'a', ms: 10, user: 1, tags: ['x', 'y', 'x'] }),
      at(1, { metadata: { POD: 'a', ms: '30' }, user: '1', tags: ['x'] }),
      at(61, { k8s: { pod: 'a' }, ms: 'slow', user: 2, level: 'error' }),
      at(62, { pod: 'b', peer: { pod: 'a' }, ms: 100 }),
    ]);
    await logs.push('web', [at(63, { pod: null })]);
  });

  it('works out every stat, with null for a missing field and for a stat over no numbers', async () => {
    const stat = ['count', 'sum(ms)', 'avg(ms)', 'min(ms)', 'max(ms)', 'P99(ms)', 'distinct(user)'];
    const answer = await ask({ by: ['pod'], stat });
    expect(answer).toMatchObject({ matched: 5, omitted: 0, unfinished: false, tooManyGroups: false });
    expect(Object.keys(answer.groups[0].values)).toEqual(stat);
    expect(rows(answer)).toEqual([
      ['a', 3, 40, 20, 10, 30, 30, 2],
      ['b', 1, 100, 100, 100, 100, 100, 0],
      [null, 1, null, null, null, null, null, 0],
    ]);
  });

  it('ranks by the first stat, and cuts the list after merging', async () => {
    const answer = await ask({ by: ['pod'], stat: ['max(ms)'], limit: 1 });
    expect([rows(answer), answer.omitted]).toEqual([[['b', 100]], 2]);
  });

  it('groups by project, by level and by each item of a list', async () => {
    expect(rows(await ask({ by: ['project', 'level'] }))).toEqual([
      ['shop', 'info', 3],
      ['shop', 'error', 1],
      ['web', 'info', 1],
    ]);
    expect(rows(await ask({ by: ['tags'], query: 'tags:*' }))).toEqual([
      ['x', 2],
      ['y', 1],
    ]);
  });

  it('splits each group over time, and counts its steps as one group', async () => {
    expect((await ask({ by: ['pod'], step: 60_000, limit: 1 })).groups).toEqual([
      { key: { pod: 'a' }, start: T0, values: { count: 2 } },
      { key: { pod: 'a' }, start: T0 + 60_000, values: { count: 1 } },
    ]);
  });

  it('counts by level over time, within a range', async () => {
    expect((await ask({ by: ['LEVEL'], step: 60_000, from: T0 + 1000 })).groups).toEqual([
      { key: { LEVEL: 'info' }, start: T0, values: { count: 1 } },
      { key: { LEVEL: 'info' }, start: T0 + 60_000, values: { count: 2 } },
      { key: { LEVEL: 'error' }, start: T0 + 60_000, values: { count: 1 } },
    ]);
  });

  it('applies the filters, and counts 0 with a hint when q is mistaken for the language', async () => {
    expect(rows(await ask({ from: T0 + 1000, to: T0 + 62_000, level: ['info'], stat: ['sum(ms)'] }))).toEqual(
      [[130]],
    );
    expect(await ask({ q: 'ms:>5' })).toMatchObject({
      groups: [{ key: {}, values: { count: 0 } }],
      hint: expect.any(String),
    });
  });

  it('says that it is partial when the time runs out', async () => {
    expect(await asking(logs, { timeLimit: 0 })()).toMatchObject({ unfinished: true });
  });
});

it('keeps the largest groups in bounded memory, and says that it dropped others', async () => {
  const logs = logsInMemory();
  await logs.push(
    'shop',
    numbers(0, 3000).map((n) => line('m', { user: n % 2 ? 'busy' : n })),
  );
  const answer = await asking(logs, { memory: { one: 50_000, all: 1e6 } })({ by: ['user'], limit: 1 });
  expect(answer).toMatchObject({ matched: 3000, omitted: 1500, unfinished: true, tooManyGroups: true });
  expect(rows(answer)).toEqual([['busy', 1500]]);
  await expect(asking(logs, { memory: { one: 1e6, all: 50_000 } })({ by: ['user'] })).rejects.toMatchObject({
    code: 'search-busy',
  });
});

it.each([
  [100, false],
  [101, true],
])('says whether a list of %d items was counted in full', async (items, tooManyGroups) => {
  const logs = logsInMemory();
  await logs.push('shop', [line('m', { tags: numbers(0, items) })]);
  expect(await asking(logs)({ by: ['tags'] })).toMatchObject({ tooManyGroups, unfinished: tooManyGroups });
});

it.each([
  [{ by: ['a', 'b', 'c', 'd'] }, 'by'],
  [{ by: [' '] }, 'by'],
  [{ stat: ['median(ms)'] }, 'stat'],
  [{ stat: numbers(0, 11).map((n) => `sum(f${n})`) }, 'stat'],
  [{ step: 1000, from: 0, to: 10_001_000 }, 'step'],
])('refuses %j by naming the field', async (request, field) => {
  await expect(asking(logsInMemory())(request)).rejects.toMatchObject({
    kind: 'invalid',
    details: { field },
  });
});

it.each(['address', 'user'])(
  'opens for each row by %s, also that of null, the lines that it counted',
  async (field) => {
    const logs = logsInMemory();
    await logs.push('shop', [
      line('db-1.internal:5432 refused', { user: { id: 7 } }),
      line('done', { address: 'home', user: 'ann' }),
      line('done', { user: null }),
    ]);
    const counted = rows(await asking(logs)({ by: [field] }));
    const opened = counted.map(async ([value]) => [
      value,
      (await logs.all('shop', { query: exactTerm(field, value) })).length,
    ]);
    expect(counted.map(([value]) => value)).toContain(null);
    expect(await Promise.all(opened)).toEqual(counted);
  },
);

it('hands over the buckets of percentiles before they take much memory', async () => {
  const logs = logsInMemory();
  const stat = numbers(0, 4).map((n) => `p50(n${n})`);
  for (let block = 0; block < 16; block++) {
    const fields = Object.fromEntries(numbers(0, 4).map((n) => [`n${n}`, 4 ** block]));
    await logs.push(
      'shop',
      numbers(0, 2000).map((user) => at(0, { user, ...fields })),
    );
  }
  const [scan, sizes] = [logs.scanner.scan.bind(logs.scanner), []];
  jest.spyOn(logs.scanner, 'scan').mockImplementation(async (task) => {
    const result = await scan(task);
    sizes.push(sumBy(result.partials[0].rows, bytesOf));
    return result;
  });
  const answer = await asking(logs, { memory: { one: 1e9, all: 1e9 } })({ by: ['user'], stat });
  expect([answer.matched, answer.unfinished]).toEqual([32_000, false]);
  expect(Math.max(...sizes)).toBeLessThan(40e6);
});

it('finds a word of a message that writes out a list with escapes', async () => {
  const logs = logsInMemory();
  const errors = JSON.stringify(['first\nsecond']);
  // With the blank, the list is stored only once, and fills a hole of the message.
  const spaced = errors.replace('[', '[ ');
  await logs.push('shop', [`{"message":${JSON.stringify(`failed ${errors} again`)},"errors":${spaced}}`]);
  expect((await asking(logs)({ query: '"nsecond"' })).matched).toBe(1);
});
