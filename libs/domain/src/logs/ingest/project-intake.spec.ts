import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { fromPod, JAVA_TRACE } from '../../testing/logs/container-lines.fixture.js';
import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { line, numbers } from '../../testing/logs/logs.fixture.js';
import { ENTRY_SEPARATOR } from '../line/joined-entries.js';
import { MAX_OPEN_EVENTS } from './seal-claim.js';

const TRACE = JAVA_TRACE.join('\n');
const running = { aborted: false };

let logs;
beforeEach(() => void (logs = logsInMemory()));

it('waits two seconds for the rest of a trace, and then stores it with no further line', async () => {
  await logs.push('shop', JAVA_TRACE.slice(0, 2));
  logs.clock.advance(2000);
  await logs.rounds.run(running);
  await logs.push('shop', JAVA_TRACE.slice(2));
  expect(await logs.messages('shop')).toEqual([]);

  logs.clock.advance(2200);
  await logs.rounds.run(running);
  expect(await logs.all('shop')).toMatchObject([{ level: 'error', message: TRACE }]);
  expect(logs.events.stored).toHaveBeenLastCalledWith('shop', { debug: 0, info: 0, warn: 0, error: 1 });
});

it('stores JSON and ordinary text at once', async () => {
  await logs.push('shop', [line('failed', { level: 'error' }), 'INFO started', 'plain']);
  expect(await logs.messages('shop')).toEqual(['failed', 'INFO started', 'plain']);
});

it('stores an event that never ends after ten seconds', async () => {
  await logs.push('shop', JAVA_TRACE);
  for (let second = 1; second <= 10; second++) {
    expect(await logs.messages('shop')).toEqual([]);
    logs.clock.advance(1000);
    await logs.push('shop', [JAVA_TRACE[2]]);
  }
  expect((await logs.messages('shop'))[0].split('\n')).toHaveLength(14);
});

it('lets a bounded number of events wait, and stores the rest', async () => {
  await logs.push(
    'shop',
    numbers(0, MAX_OPEN_EVENTS + 7).map((pod) => fromPod(pod, JAVA_TRACE[0])),
  );
  expect(await logs.messages('shop')).toHaveLength(7);
  expect((await logs.reader.directory('shop')).openEntries).toBe(MAX_OPEN_EVENTS);
});

it('keeps a trace whole across the end of a block, however long intake was away', async () => {
  await logs.producer.push('shop', 'rpush', [...numbers(0, 998).map(line), ...JAVA_TRACE, 'INFO next']);
  await logs.intake.storeNext('shop');
  logs.clock.advance(60_000);
  await logs.drain('shop');
  expect((await logs.messages('shop')).slice(-3)).toEqual(['997', TRACE, 'INFO next']);
});

it('finds by its words a line that was pushed already joined', async () => {
  await logs.push('shop', [
    JAVA_TRACE.map((text) => fromPod('a', text)).join(ENTRY_SEPARATOR),
    fromPod('a', 'x'),
  ]);
  expect(await logs.messages('shop', { q: 'Main.java pod:a', level: ['error'] })).toEqual([TRACE]);
});

it('gives the same events however the entries of several pods are mixed and batched', async () => {
  const printed = ['INFO before', ...JAVA_TRACE, 'INFO after'];
  const turns = fc.shuffledSubarray(
    ['a', 'b', 'c'].flatMap((pod) => printed.map(() => pod)),
    { minLength: 18 },
  );
  await fc.assert(
    fc.asyncProperty(turns, fc.array(fc.integer({ min: 1, max: 6 })), async (pods, sizes) => {
      logs = logsInMemory();
      const next = { a: 0, b: 0, c: 0 };
      const entries = pods.map((pod) => fromPod(pod, printed[next[pod]++]));
      for (const size of [...sizes, Infinity]) {
        await logs.push('shop', entries.splice(0, size));
        logs.clock.advance(100);
      }
      for (const pod of ['a', 'b', 'c'])
        expect(await logs.messages('shop', { q: `pod:${pod}` })).toEqual([
          'INFO before',
          TRACE,
          'INFO after',
        ]);
    }),
    fuzz(40),
  );
});

it('merges a trickle into few blocks, and keeps every position and cursor', async () => {
  const positions = [];
  let cursor;
  for (let n = 0; n < 1200; n += 6) {
    await logs.push('shop', numbers(n, n + 6).map(line));
    const page = await logs.page('shop', { limit: 6 });
    positions.push(...page.logs.map(({ position }) => position).reverse());
    if (n === 30) cursor = page.nextCursor;
  }
  expect((await logs.reader.directory('shop')).blocks.length).toBeLessThan(20);
  expect((await logs.all('shop')).map(({ position }) => position)).toEqual(positions);
  expect((await logs.page('shop', { cursor })).logs.map(({ message }) => message).reverse()).toEqual(
    numbers(0, 30),
  );
});

it('leaves the list of a project in list mode alone', async () => {
  logs.policy.storage = 'list';
  await logs.push('shop', numbers(0, 3));
  await logs.enforce();
  expect(await logs.reader.directory('shop')).toMatchObject({ listed: 3, staged: 0, next: 0 });
});

it('reports a failed catch-up, and lets the reader go on', async () => {
  await logs.producer.push('shop', 'rpush', ['one']);
  logs.observer.observe.mockRejectedValueOnce(new Error('away'));
  await logs.intake.catchUp('shop');
  expect(logs.events.failed).toHaveBeenCalledWith('shop', new Error('away'));
});

it('stores lines that hold more entries together than a block has rows', async () => {
  logs.policy.multiline = 'off';
  const joined = numbers(0, 70).map((n) => Array(1000).fill(`n=${n}`).join(ENTRY_SEPARATOR));
  await logs.push('shop', joined);
  expect(await logs.messages('shop', { q: 'n:69' })).toEqual(Array(1000).fill('n=69'));
  expect((await logs.stats('shop')).lines).toBe(70_000);
}, 30_000);

it('leaves for the next block the lines that a claim has read past the size of one', async () => {
  const long = numbers(0, 40).map((n) => line(n, { text: 'x'.repeat(250_000) }));
  const claim = logs.staging.claim.bind(logs.staging);
  logs.staging.claim = async (...args) => {
    logs.staging.claim = claim;
    return {
      ...(await claim(...args)),
      lines: long.map((each) => Buffer.from(each)),
      more: false,
    };
  };
  await logs.push('shop', long);
  expect((await logs.reader.directory('shop')).blocks.map(({ count }) => count)).toEqual([34, 6]);
  expect(await logs.messages('shop')).toEqual(numbers(0, 40));
}, 30_000);
