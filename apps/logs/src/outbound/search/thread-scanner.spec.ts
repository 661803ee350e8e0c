import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { EVERY_LINE, PLAIN_LINES, Refusal, SearchBudget } from '@bls/domain';
import { ThreadScanner } from './thread-scanner.js';

const worker = pathToFileURL('dist/apps/logs/src/outbound/search/scan.worker.js');
const budget = (options) => new SearchBudget({ elapsed: () => 0 }, Infinity, options);
const limits = {
  filter: EVERY_LINE,
  order: 'oldest-first',
  limit: Infinity,
  maxBytes: Infinity,
  timeLimit: Infinity,
};
const taskOf = (source) => ({
  ...limits,
  sources: [{ project: 'shop', settings: PLAIN_LINES, start: 0, end: 1, ...source }],
});
const ofBlock = taskOf({ block: { id: 'a', first: 1, count: 1, mapping: 'm' }, mapping: 'm' });
const ofLines = taskOf({ lines: [Buffer.from('one')], now: 0 });

let scanner, summaries;
beforeEach(() => {
  summaries = jest.fn();
  scanner = new ThreadScanner({ store: { summaries }, threads: 1, cacheBytes: 1e6, worker });
});
afterEach(() => scanner.close());

it('takes 256 scans at once, refuses the next, and never refuses an export, a rule or a gate', async () => {
  let release;
  summaries.mockReturnValue(new Promise((resolve) => (release = () => resolve([null]))));
  const held = Array.from({ length: 256 }, () => scanner.scan(ofBlock, budget()));
  await expect(scanner.scan(ofLines, budget())).rejects.toMatchObject({ code: 'search-busy' });
  for (const options of [{ mustFinish: true }, { isJudge: true }])
    expect((await scanner.scan(ofLines, budget(options))).runs[0].found).toHaveLength(1);
  release();
  await Promise.all(held);
  expect((await scanner.scan(ofLines, budget())).runs[0].found).toHaveLength(1);
});

it('passes on why Redis could not be read', async () => {
  summaries.mockRejectedValue(
    new Refusal('unavailable', 'redis-unavailable', 'Redis is away.', { retryAfterMs: 5 }),
  );
  const failure = await scanner.scan(ofBlock, budget()).catch((error) => error);
  expect(failure).toBeInstanceOf(Refusal);
  expect(failure).toMatchObject({
    code: 'redis-unavailable',
    message: 'Redis is away.',
    details: { retryAfterMs: 5 },
  });
});

it('fails the scans of a thread that ends, and starts another for the next', async () => {
  summaries.mockImplementation(() => new Promise(() => void scanner.close()));
  await expect(scanner.scan(ofBlock, budget())).rejects.toThrow('A search thread has ended.');
  expect((await scanner.scan(ofLines, budget())).runs[0].found).toHaveLength(1);
});

it('shares the blocks of a project with 50,000 lines between two threads', async () => {
  summaries.mockResolvedValue([null]);
  scanner = new ThreadScanner({ store: { summaries }, threads: 2, cacheBytes: 1e6, worker });
  const posted = jest.spyOn(Worker.prototype, 'postMessage');
  for (const first of [1, 16_001, 32_001, 48_001])
    await scanner.scan(
      taskOf({ block: { id: `${first}`, first, count: 1, mapping: 'm' }, mapping: 'm' }),
      budget(),
    );
  expect(new Set(posted.mock.contexts).size).toBe(2);
  posted.mockRestore();
});
