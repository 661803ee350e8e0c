import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { numbers } from '../../../testing/logs/logs.fixture.js';
import { COUNT } from '../../query/aggregate/partial-aggregate.js';
import { logFilter } from '../../query/filter/log-filter.js';
import { SegmentScanner } from '../../query/scan/segment-scanner.js';
import { SearchBudget } from '../../query/search-budget.js';
import { rewriteBlocks } from '../../storage/blocks/merging.js';
import { RedisLines } from './redis-lines.js';
import { BLOCK_LINES } from '../../storage/blocks/block.js';

const BLOCKS = 6;
const ALL = numbers(0, 3 * BLOCKS);
const SUM = { ...COUNT, numbers: [{ field: 'n', buckets: false }] };
const filter = logFilter({ q: 'want' });

let logs, lines;
beforeEach(async () => {
  logs = logsInMemory();
  for (let block = 0; block < BLOCKS; block++)
    await logs.push(
      'shop',
      ALL.slice(3 * block, 3 * block + 3).map((n) => JSON.stringify({ message: 'wanted', n })),
    );
  // As two threads do, each reads every other block, and stops at its own limit.
  const threads = [0, 1].map(() => new SegmentScanner(logs.blocks, logs.clock, 1e7));
  const scan = async (task) => {
    const results = await Promise.all(
      threads.map((thread, nth) =>
        thread.scan({ ...task, sources: task.sources.filter((_, at) => at % 2 === nth) }),
      ),
    );
    return {
      runs: task.sources.map((_, at) => results[at % 2].runs[at >> 1]),
      partials: results.flatMap(({ partials }) => partials),
    };
  };
  lines = new RedisLines(
    { reader: logs.reader, scanner: { scan } },
    await logs.reader.directory('shop'),
    logs.policy,
  );
});

async function search(scan) {
  const [found, rows] = [[], []];
  for await (const step of lines.scan(
    {},
    { filter, budget: new SearchBudget(logs.clock), order: 'oldest-first', ...scan },
  )) {
    found.push(...step.found.map(({ line }) => line.metadata.n));
    rows.push(...step.partials.flatMap((partial) => partial.rows));
  }
  return { found, sum: rows.reduce((total, { numbers }) => total + numbers[0].sum, 0) };
}

const sumOf = (texts) => texts.reduce((total, n) => total + Number(n), 0);

it.each([1, 2, 4, Infinity])('keeps the order of lines that threads find in steps of %d', async (limit) => {
  expect((await search({ limit })).found).toEqual(ALL);
  expect((await search({ limit, order: 'newest-first' })).found).toEqual(ALL.toReversed());
});

it('follows lines into the block that they were merged into meanwhile, and counts each once', async () => {
  const { directory } = lines;
  await rewriteBlocks(logs.reader, directory, directory.blocks.slice(1, 5), logs.policy);
  expect((await search({ limit: 2, order: 'newest-first' })).found).toEqual(ALL.toReversed());
  expect([(await search({ question: SUM })).sum, lines.lacks.missingLines]).toEqual([sumOf(ALL), 0]);
});

it('needs only one more step for all the blocks that were merged meanwhile', async () => {
  const { directory, parts } = lines;
  await rewriteBlocks(logs.reader, directory, directory.blocks, logs.policy);
  const scan = jest.spyOn(parts.scanner, 'scan');
  expect((await search({ question: SUM, order: 'newest-first' })).sum).toBe(sumOf(ALL));
  expect(scan).toHaveBeenCalledTimes(2);
});

it('loses only the damaged and the missing block, and counts no other twice', async () => {
  const { index, data } = logs.state.of('shop');
  data.set(index[4].id, data.get(index[4].id).slice(0, -1));
  data.delete(index[1].id);
  const kept = ALL.filter((n) => ![1, 4].includes(Math.floor(n / 3)));
  expect([(await search({})).found, lines.lacks.missingLines]).toEqual([kept, 6]);
  expect([(await search({ question: SUM })).sum, lines.lacks.missingLines]).toEqual([sumOf(kept), 6]);
});

it('gives a tail a bounded number of lines at once, however short they are', async () => {
  const logs = logsInMemory({ multiline: 'off' });
  await logs.push('shop', Array(3 * BLOCK_LINES).fill('y'));
  const { found, more } = await (
    await logs.projectLogs.open('shop')
  ).follow('0', new SearchBudget(logs.clock));
  expect([found.length, more]).toEqual([BLOCK_LINES, true]);
}, 30_000);
