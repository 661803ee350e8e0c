import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { DAY, HOUR } from '../../../time/index.js';

let logs, now;
beforeEach(() => {
  logs = logsInMemory({ storage: 'list' });
  now = logs.clock.time;
});
const histogram = (request) => logs.counter.histogram(admin, { project: ['shop'], buckets: 10, ...request });

it('counts fresh lines that lie behind more than a page of old ones', async () => {
  await logs.push(
    'shop',
    numbers(0, 500).map((n) => line(n, { level: 'error', timestamp: now })),
  );
  await logs.push(
    'shop',
    numbers(0, 1100).map((n) => line(n, { timestamp: now - DAY })),
  );
  expect(await histogram({ from: now - HOUR })).toMatchObject({ total: 500, unfinished: false });
  expect(await logs.counter.counts(admin, { project: 'shop', from: now - HOUR })).toMatchObject({
    errors: 500,
    incomplete: false,
  });
});

it('does not read old lines again for a repeated count, yet misses none that is in its range', async () => {
  const push = (count, timestamp) =>
    logs.push(
      'shop',
      numbers(0, count).map((n) => line(n, { timestamp })),
    );
  await push(6000, now - DAY);
  await push(10, now);
  await push(1500, now - DAY + 1);
  expect(await histogram({ from: now - HOUR })).toMatchObject({ total: 10, unfinished: false });

  await push(5, now + 1);
  await logs.producer.trim('shop', 'rpush', 7000);
  const read = jest.spyOn(logs.lists, 'read');
  expect(await histogram({ from: now - HOUR })).toMatchObject({ total: 15, unfinished: false });
  expect(read.mock.calls.length).toBeLessThan(8);
  expect(await histogram({ from: now - DAY })).toMatchObject({ total: 7000, unfinished: false });
});

describe('a line that names no time', () => {
  it('takes the time of the line before it, or else after it', async () => {
    await logs.push('shop', [
      line('a'),
      line('b', { timestamp: now - DAY }),
      line('c'),
      line('d', { timestamp: now }),
      line('e'),
    ]);
    expect(await logs.messages('shop', { from: now - HOUR })).toEqual(['d', 'e']);
    expect(await logs.messages('shop', { to: now - HOUR })).toEqual(['a', 'b', 'c']);
    expect(Date.parse((await logs.all('shop'))[2].timestamp)).toBe(now - DAY);
  });

  it('is in no time range when no line near it has a time, and the counts and the doctor say so', async () => {
    await logs.push('shop', [line('a'), line('b')]);
    expect([await logs.messages('shop'), await logs.messages('shop', { from: now - HOUR })]).toEqual([
      ['a', 'b'],
      [],
    ]);
    expect(await histogram({ from: now - HOUR })).toMatchObject({ total: 0, unfinished: true });
    expect(await logs.findings()).toMatchObject([{ check: 'log-lines-undated' }]);
  });
});

describe('a stack trace that was pushed line by line', () => {
  const trace = (n, frames) => [
    `2026-03-21 08:00:00 ERROR order ${n} failed`,
    'java.lang.IllegalStateException: no stock',
    ...numbers(0, frames).map((frame) => `\tat shop.Orders.step${frame}(Orders.java:${n})`),
  ];
  const shape = ({ message }) => [message.match(/order (\d+)/)?.[1], message.split('\n').length];

  it.each([23, 1000])('is one line, wherever a page of %i ends', async (limit) => {
    await logs.push(
      'shop',
      numbers(0, 100).flatMap((n) => trace(n, n % 50)),
    );
    expect((await logs.all('shop', { limit })).map(shape)).toEqual(
      numbers(0, 100).map((n) => [n, 2 + (n % 50)]),
    );
  });

  it('is one line in a search, a count, a context and a tail, and loses nothing in an export', async () => {
    const [tail, pushed] = [
      await logs.tail({ project: ['shop'] }),
      numbers(0, 60).flatMap((n) => trace(n, 35)),
    ];
    await logs.push('shop', pushed);
    expect((await tail.poll()).map((message) => shape({ message }))).toEqual(
      numbers(0, 60).map((n) => [n, 37]),
    );
    expect(await histogram()).toMatchObject({ total: 60, unfinished: false });
    const [{ position }] = await logs.all('shop', { q: '"order 27" step34' });
    const {
      before,
      line: found,
      after,
    } = await logs.queries.context(admin, { project: 'shop', position, before: 1, after: 1 });
    expect([...before, found, ...after].map(shape)).toEqual(numbers(26, 29).map((n) => [n, 37]));
    expect((await logs.exported('shop')).toString()).toBe(`${pushed.join('\n')}\n`);
  });

  it("is kept apart from another pod's lines between its own", async () => {
    const from = (pod_name) => (log) =>
      JSON.stringify({ log, stream: 'stderr', kubernetes: { pod_name, namespace_name: 'shop' } });
    const [one, two] = [trace(1, 3).map(from('one')), trace(2, 3).map(from('two'))];
    await logs.push(
      'shop',
      one.flatMap((entry, at) => [entry, two[at]]),
    );
    expect((await logs.all('shop', { limit: 1 })).map(shape)).toEqual([
      ['1', 5],
      ['2', 5],
    ]);
  });

  it('gives each entry once when it is longer than a page', async () => {
    await logs.push('shop', [...trace(1, 2500), ...trace(2, 1)]);
    const frames = (await logs.messages('shop')).join('\n').match(/step\d+\(Orders.java:1\)/g);
    expect([new Set(frames).size, frames.length]).toEqual([2500, 2500]);
  });
});

it('finds its place in a list that the producer has trimmed, and says when the place is gone', async () => {
  await logs.push('shop', numbers(0, 5000).map(line));
  const { nextCursor: cursor } = await logs.page('shop', { limit: 10 });
  await logs.producer.trim('shop', 'rpush', 2500);
  expect(await logs.messages('shop', { limit: 1000 })).toEqual(numbers(2500, 5000));
  expect((await logs.page('shop', { cursor, limit: 2 })).logs.map(({ message }) => message)).toEqual([
    '4989',
    '4988',
  ]);
  await logs.producer.trim('shop', 'rpush', 5);
  expect(await logs.page('shop', { cursor })).toMatchObject({ logs: [], gap: true });
});

it('opens the copy of a repeated line that a link names, after a trim too', async () => {
  const pushed = numbers(0, 20).flatMap((n) => [line(n), line('again'), line('again'), line('again')]);
  await logs.push('shop', pushed);
  const { position } = (await logs.all('shop'))[43];
  const openWith = async (kept) => {
    await logs.producer.trim('shop', 'rpush', kept);
    const { after } = await logs.queries.context(admin, { project: 'shop', position, before: 0, after: 1 });
    return after[0].message;
  };
  for (const kept of [80, 76, 71, 40]) expect(await openWith(kept)).toBe('11');
  await expect(openWith(39)).rejects.toMatchObject({ code: 'line-repeated' });
  await expect(openWith(36)).rejects.toMatchObject({ kind: 'gone' });
});
