import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { numbers } from '../../../testing/logs/logs.fixture.js';
import { logFilter } from '../filter/log-filter.js';
import { scanLines } from '../filter/select-lines.js';
import { SearchBudget } from '../search-budget.js';
import { BlockLines } from './block-lines.js';

const BLOCKS = 40;
const SUM = { project: 'shop', by: [], step: null, numbers: [{ field: 'n', buckets: false }], distinct: [] };

let logs, search, batches;
beforeAll(async () => {
  logs = logsInMemory();
  for (const block of numbers(0, BLOCKS)) {
    // So large that no two blocks are merged.
    const filler = JSON.stringify({ message: 'x'.repeat(200_000) });
    await logs.push('shop', [JSON.stringify({ message: 'wanted', n: block }), filler]);
  }
  const scan = async (tasks) => (batches.push(tasks.length), scanLines(tasks));
  search = async (query, readAhead) => {
    batches = [];
    const lines = new BlockLines(logs.reader, { scan }, await logs.reader.directory('shop'), logs.policy);
    const budget = Object.assign(new SearchBudget(logs.clock, Infinity, readAhead), {
      fitsMainThread: () => false,
    });
    const steps = [];
    for await (const step of lines.run({ budget, ...query })) steps.push(step);
    return { matches: steps.flatMap(({ matches }) => matches), missing: lines.search.missingLines };
  };
});

const wanted = { filter: logFilter({ q: 'want' }) };
const numbersIn = (matches) => matches.map(({ lines }) => JSON.parse(Buffer.from(lines.bytes).toString()).n);
const sumOf = (matches) =>
  matches.reduce((total, { aggregate }) => total + (aggregate?.rows[0].numbers[0].sum ?? 0), 0);

it('sends blocks to a thread in growing batches, and keeps their order', async () => {
  expect(numbersIn((await search(wanted)).matches)).toEqual(numbers(0, BLOCKS));
  expect([batches[0], Math.max(...batches) > 3]).toEqual([1, true]);
  expect(numbersIn((await search({ ...wanted, order: 'newest-first' })).matches)).toEqual(
    numbers(0, BLOCKS).reverse(),
  );
  expect(sumOf((await search({ gather: SUM })).matches)).toBe((BLOCKS * (BLOCKS - 1)) / 2);
});

it('sends one block at a time when it may not read ahead', async () => {
  await search(wanted, 1);
  expect(batches).toEqual(Array(BLOCKS).fill(1));
});

it('loses only the damaged and the missing block of a batch, and counts no other twice', async () => {
  const { index, data } = logs.state.of('shop');
  data.set(index[30].id, data.get(index[30].id).slice(0, -1));
  data.delete(index[20].id);
  const lines = await search(wanted);
  expect([numbersIn(lines.matches), lines.missing]).toEqual([
    numbers(0, BLOCKS).filter((n) => n !== '20' && n !== '30'),
    4,
  ]);
  const sums = await search({ gather: SUM });
  expect([sumOf(sums.matches), sums.missing]).toEqual([(BLOCKS * (BLOCKS - 1)) / 2 - 50, 4]);
});
