import { ApiFailure } from '../api/failure.js';
import { LogFeed } from './log-feed.js';

/** Every 500th line is dated ahead of its neighbours. */
const lineAt = (n) => ({
  project: 'p',
  position: String(n),
  timestamp: new Date(n % 500 === 499 ? n + 5000 : n).toISOString(),
  message: '',
  metadata: {},
});

/** A feed over the lines 0 to `count` - 1. */
async function feedOf(count, query = {}) {
  const server = { count, pageSize: 200, failure: null, tail: null };
  const feed = new LogFeed({
    query: () => query,
    tail: (subscription) => (server.tail = subscription),
    async page({ cursor }) {
      if (server.failure) throw server.failure;
      const newest = Number(cursor ?? server.count - 1);
      const length = Math.min(server.pageSize, newest + 1);
      const logs = Array.from({ length }, (_, index) => lineAt(newest - index));
      const nextCursor = newest >= length ? String(newest - length) : null;
      return {
        logs,
        nextCursor,
        unfinished: false,
        gap: !!server.missing,
        missing: server.missing,
        tailFrom: cursor ? null : `after ${newest}`,
      };
    },
  });
  server.append = (more) => {
    for (const end = server.count + more; server.count < end;) server.tail.on.log(lineAt(server.count++));
    return jest.advanceTimersByTimeAsync(100);
  };
  feed.subscribe(() => {});
  await jest.advanceTimersByTimeAsync(0);
  return { feed, server };
}

/** The first and last line shown, after checking that none between them is missing or repeated. */
function shown(feed) {
  const numbers = feed.current().rows.map(({ line }) => Number(line?.position));
  expect(numbers.every((n, index) => n === numbers[0] + index)).toBe(true);
  return [numbers[0], numbers.at(-1)];
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('reads on past 5,000 lines in both directions, also when pages come back shorter', async () => {
  const { feed, server } = await feedOf(12_050);
  while (feed.current().older !== 'none') await feed.loadOlder();
  expect(shown(feed)).toEqual([0, 4999]);

  server.pageSize = 70;
  while (feed.current().detached) await feed.loadNewer();
  expect(shown(feed)).toEqual([7050, 12_049]);

  while (feed.current().older !== 'none') await feed.loadOlder();
  expect(shown(feed)).toEqual([0, 4999]);
  feed.resume();
  await jest.advanceTimersByTimeAsync(0);
  expect(shown(feed)[1]).toBe(12_049);
});

it('finds every older line again after the tail has pushed it out', async () => {
  const { feed, server } = await feedOf(10);
  await server.append(6990);
  expect(shown(feed)).toEqual([2000, 6999]);
  feed.pause();
  await server.append(300);
  await feed.loadOlder();
  expect(shown(feed)).toEqual([1900, 6899]);
  while (feed.current().older !== 'none') await feed.loadOlder();
  expect(shown(feed)).toEqual([0, 4999]);
});

it('reads on to the newest line after a long pause, and follows the tail from there', async () => {
  const { feed, server } = await feedOf(10);
  feed.pause();
  await server.append(2700);
  expect([shown(feed), feed.current().waiting]).toEqual([[0, 9], 2700]);
  const first = server.tail;
  while (feed.current().detached) await feed.loadNewer();
  expect([shown(feed), server.tail.resumeFrom, first.signal.aborted]).toEqual([
    [0, 2709],
    'after 2709',
    true,
  ]);
  feed.resume();
  await server.append(1);
  expect(shown(feed)).toEqual([0, 2710]);
});

it('marks a gap where too many lines arrived to read back over', async () => {
  const { feed, server } = await feedOf(10);
  feed.pause();
  await server.append(60_000);
  await feed.loadNewer();
  expect(
    feed
      .current()
      .rows.slice(9, 12)
      .map((row) => row.line?.position ?? 'gap'),
  ).toEqual(['9', 'gap', '10010']);
});

it('takes from the tail only the lines in its range', async () => {
  const { feed, server } = await feedOf(1, {
    from: new Date(3).toISOString(),
    to: new Date(4).toISOString(),
  });
  await server.append(9);
  expect(feed.current().rows.map(({ line }) => line.position)).toEqual(['0', '3', '4']);
});

it("orders the tail's projects by time, and keeps each one's own order", async () => {
  const { feed, server } = await feedOf(1);
  for (const [project, n] of [
    ['a', 2],
    ['a', 5],
    ['a', 4],
    ['b', 1],
    ['b', 3],
    ['b', 6],
  ])
    server.tail.on.log({ ...lineAt(n), project });
  await jest.advanceTimersByTimeAsync(100);
  expect(
    feed
      .current()
      .rows.map(({ line }) => line.position)
      .join(''),
  ).toBe('0123546');
});

it('keeps a failed read on show until it has been repeated, whatever the tail says', async () => {
  const { feed, server } = await feedOf(300);
  server.failure = new ApiFailure('/api/logs');
  await feed.loadOlder();
  server.tail.onConnection(null);
  expect(feed.current().failure).toBe(server.failure);
  server.failure = null;
  await jest.advanceTimersByTimeAsync(2000);
  expect([feed.current().failure, shown(feed)]).toEqual([null, [0, 299]]);
});

it('remembers lines that a page could not read, and counts them once', async () => {
  const { feed, server } = await feedOf(1000);
  server.missing = [{ project: 'p', count: 40 }];
  await feed.loadOlder();
  await feed.loadOlder();
  server.missing = undefined;
  await feed.loadOlder();
  expect(feed.current().missing).toEqual([{ project: 'p', count: 40 }]);
});
