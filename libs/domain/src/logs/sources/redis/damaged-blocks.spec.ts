import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { SearchBudget } from '../../query/search-budget.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';

const half = (bytes) => bytes.slice(0, bytes.length / 2);

describe.each([
  ['truncated', (stored, id) => stored.data.set(id, half(stored.data.get(id)))],
  ['overwritten', (stored, id) => stored.data.set(id, Buffer.from('garbage'))],
  ['missing', (stored, id) => stored.data.delete(id)],
  ['without its summary', (stored, id) => stored.summaries.delete(id)],
  [
    'with a truncated summary',
    (stored, id) => stored.summaries.set(id, stored.summaries.get(id).slice(0, 50)),
  ],
])('a block that is %s', (_, damage) => {
  let logs, lost, tailFrom, stored, intact;
  beforeEach(async () => {
    const writer = logsInMemory();
    ({ tailFrom } = await writer.page('shop'));
    for (let from = 0; from < 500; from += 100)
      await writer.push(
        'shop',
        numbers(from, from + 100).map((n) => line(`order ${n}`)),
      );
    [lost] = await writer.all('shop', { q: '"order 250"' });
    stored = writer.state.of('shop');
    intact = { data: new Map(stored.data), summaries: new Map(stored.summaries) };
    damage(stored, stored.index[2].id);
    logs = logsInMemory({}, { state: writer.state });
  });
  const orders = (from, to) => numbers(from, to).map((n) => `order ${n}`);

  it('is skipped and counted by a search', async () => {
    const [log, found] = [await logs.projectLogs.open('shop'), []];
    const budget = new SearchBudget(logs.clock);
    for await (const lines of log.oldestFirst(EVERY_LINE, budget))
      found.push(...lines.map(({ line }) => line.message));
    expect([found, log.lacks.missingLines]).toEqual([[...orders(0, 200), ...orders(300, 500)], 100]);
  });

  it('makes counts unfinished, a gap in a tail, and a refusal of its lines', async () => {
    const histogram = await logs.counter.histogram(admin, { project: ['shop'], q: 'order', buckets: 5 });
    expect(histogram).toMatchObject({ total: 400, unfinished: true });
    const tail = await logs.tail({ project: ['shop'], after: tailFrom });
    expect(await tail.poll()).toEqual([
      ...orders(0, 200),
      { project: 'shop', count: 100, reason: 'damaged' },
      ...orders(300, 500),
    ]);
    await expect(logs.queries.line(admin, lost)).rejects.toMatchObject({ code: 'line-damaged' });
  });

  it('is found by the doctor, and fails health until it is repaired', async () => {
    expect(await logs.findings()).toMatchObject([{ check: 'log-blocks-damaged', severity: 'error' }]);
    await logs.health.measure();
    expect(logs.health.report().logBlocks).toEqual({ message: expect.any(String), damagedLines: 100 });
    expect((await logs.stats('shop')).damagedLines).toBe(100);

    Object.assign(stored, intact);
    expect(await logs.findings()).toEqual([]);
    await logs.health.measure();
    expect(logs.health.report().logBlocks.message).toBeUndefined();
  });

  it('does not keep later blocks from being merged', async () => {
    for (const n of numbers(0, 40)) await logs.push('shop', [line(n)]);
    expect(stored.index.length).toBeLessThan(20);
    expect(await logs.messages('shop')).toHaveLength(440);
  });
});

it('does not take a block of a newer format for a damaged one', async () => {
  const logs = logsInMemory();
  await logs.push('shop', [line('a')]);
  for (const data of logs.state.of('shop').summaries.values()) data[0] = 4;
  await expect(logs.page('shop')).rejects.toMatchObject({ code: 'newer-format' });
});
