// What both storage modes promise, for producers that push to either end.
import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../testing/logs/logs.fixture.js';

const T0 = Date.parse('2026-03-01T08:00:00Z');

describe.each([
  ['list', 'rpush'],
  ['list', 'lpush'],
  ['indexed', 'rpush'],
  ['indexed', 'lpush'],
])('in %s mode, with %s', (storage, pushCommand) => {
  let logs;
  const push = (project, lines) => logs.push(project, lines);
  beforeEach(() => {
    logs = logsInMemory({ storage, push: pushCommand });
  });

  it('pages through 10,000 lines of one millisecond, each once and in order', async () => {
    await push(
      'shop',
      numbers(0, 10_000).map((n) => line(n, { timestamp: T0 })),
    );
    expect(await logs.messages('shop', { limit: 777 })).toEqual(numbers(0, 10_000));
  });

  it('keeps its place while new lines arrive', async () => {
    await push('shop', numbers(0, 30).map(line));
    const { nextCursor: cursor } = await logs.page('shop', { limit: 10 });
    await push('shop', numbers(30, 35).map(line));
    const { logs: next } = await logs.page('shop', { limit: 2, cursor });
    expect(next.map(({ message }) => message)).toEqual(['19', '18']);
  });

  it('filters by level, text and the time of the line itself', async () => {
    await push(
      'shop',
      numbers(0, 3000).map((n) =>
        line(`order ${n}`, { timestamp: T0 - n * 1000, level: n % 1000 ? 'info' : 'error' }),
      ),
    );
    expect(await logs.messages('shop', { level: ['error'] })).toEqual([
      'order 0',
      'order 1000',
      'order 2000',
    ]);
    expect(await logs.messages('shop', { q: '"ORDER 299"' })).toEqual(['order 299']);
    expect(await logs.messages('shop', { from: T0 - 1501_000, to: T0 - 1500_000 })).toEqual([
      'order 1500',
      'order 1501',
    ]);
  });

  it('finds a text on every line of a long run, however it is spelt', async () => {
    const spellings = ['Needle', 'nee\\u0064le', 'nee\\u001b[1mdle'];
    await push(
      'shop',
      numbers(0, 2000).map((n) => `{"message":"${'x'.repeat(200)}${spellings[n % 3]}"}`),
    );
    expect(await logs.messages('shop', { q: 'needle' })).toHaveLength(2000);
  });

  it('merges several projects, and pages through them without loss', async () => {
    for (const n of numbers(0, 12)) await push(`p${n % 3}`, [line(n, { timestamp: T0 + Number(n) })]);
    const lines = await logs.all(['p0', 'p1', 'p2'], { limit: 2 });
    expect(lines.map(({ message }) => message).sort((a, b) => a - b)).toEqual(numbers(0, 12));
    expect(lines.filter(({ project }) => project === 'p1').map(({ message }) => message)).toEqual([
      '1',
      '4',
      '7',
      '10',
    ]);
  });

  it('keeps projects with awkward names apart', async () => {
    const names = [
      'a/b',
      'a*',
      '{x}y',
      '}{',
      '..',
      '__proto__',
      'a:state',
      'a',
      '用户管理系统',
      'a_项目控制台',
    ];
    for (const name of names) await push(name, [line(name)]);
    for (const name of names) expect(await logs.messages(name)).toEqual([name]);
    const found = [];
    for await (const step of logs.catalog.discover(storage === 'list' ? 'list' : 'stored'))
      found.push(...step);
    expect(found.sort()).toEqual(names.sort());
  });

  it('exports the bytes as they were pushed, invalid UTF-8 included', async () => {
    const pushed = [
      Buffer.from('{"message":"a",  "n":1790123456789012345}'),
      Buffer.from([0x68, 0xff, 0xfe, 0x69]),
    ];
    await push('shop', pushed);
    expect(await logs.exported('shop')).toEqual(
      Buffer.concat(pushed.flatMap((bytes) => [bytes, Buffer.from('\n')])),
    );
    expect(await logs.messages('shop')).toEqual(['a', 'h\uFFFD\uFFFDi']);
  });

  it('exports CSV whose cells a spreadsheet will not run', async () => {
    await push('shop', [line('=cmd|"/c calc"!A1', { timestamp: T0, id: '@1' })]);
    expect((await logs.exported('shop', 'csv')).toString().split('\r\n')[1]).toBe(
      `2026-03-01T08:00:00.000Z,shop,info,"'=cmd|""/c calc""!A1",'@1,{}`,
    );
  });

  it('cuts a 5 MB line, marks it, and goes on', async () => {
    await push('shop', [line('before'), line('x'.repeat(5e6), { level: 'error' }), line('after')]);
    const [before, long, after] = await logs.all('shop');
    expect([before.message, after.message, after.cut]).toEqual(['before', 'after', undefined]);
    expect([long.cut, long.level, long.message.length]).toEqual([
      true,
      'error',
      256 * 1024 - '{"level":"error","message":"'.length,
    ]);
  });

  it('reads through many long lines', async () => {
    await push(
      'shop',
      numbers(0, 15).map((n) => line(n, { filler: 'x'.repeat(n % 7 ? 64_000 : 300_000) })),
    );
    expect(await logs.messages('shop')).toEqual(numbers(0, 15));
    expect((await logs.exported('shop')).toString().match(/\n/g)).toHaveLength(15);
  });

  it('gives the lines around a line, and says when it has expired', async () => {
    await push('shop', numbers(0, 2500).map(line));
    const [{ position }] = await logs.all('shop', { q: '"1000"' });
    const around = () => logs.queries.context(admin, { project: 'shop', position, before: 2, after: 1 });
    const { before, line: found, after } = await around();
    expect([...before, found, ...after].map(({ message }) => message)).toEqual(numbers(998, 1002));

    logs.policy.maxLines = 100;
    await logs.enforce();
    await expect(around()).rejects.toMatchObject({ code: 'line-expired' });
  });

  it('counts levels over time, and errors by instance', async () => {
    const now = logs.clock.time;
    await push(
      'shop',
      numbers(0, 2400).map((n) =>
        line(n, { timestamp: now - 240_000 + n * 100, level: n % 4 ? 'info' : 'error', pod: `pod-${n % 2}` }),
      ),
    );
    const { buckets, total } = await logs.counter.histogram(admin, { project: ['shop'], buckets: 10 });
    expect([total, buckets.reduce((sum, { error }) => sum + error, 0)]).toEqual([2400, 600]);
    const { instances } = await logs.counter.counts(admin, { project: 'shop', from: now - 300_000 });
    expect(instances.sort((a, b) => a.errors - b.errors)).toEqual([
      { instance: 'pod-1', total: 1200, errors: 0 },
      { instance: 'pod-0', total: 1200, errors: 600 },
    ]);
  });

  it('says that a search ran out of time, and finishes it by the cursor', async () => {
    await push('shop', [line('the needle')]);
    for (let block = 0; block < 5; block++) await push('shop', numbers(0, 1600).map(line));
    const hurried = logsInMemory(logs.policy, { state: logs.state, searchBudget: 0 });
    expect(await hurried.page('shop', { q: 'eedl' })).toMatchObject({
      logs: [],
      unfinished: true,
      nextCursor: expect.any(String),
    });
    expect(await hurried.messages('shop', { q: 'eedl' })).toEqual(['the needle']);
  });

  it('keeps the newest lines by count, and says how many went', async () => {
    await push('shop', numbers(0, 5500).map(line));
    logs.policy.maxLines = 1234;
    await logs.enforce();
    expect(await logs.messages('shop')).toEqual(numbers(5500 - 1234, 5500));
    expect(await logs.stats('shop')).toMatchObject({ lines: 1234, removed: { lines: 4266, age: 0 } });
  });

  it('takes posted lines as editors save them, once for each batch', async () => {
    const body = `\uFEFF${numbers(0, 2500).map(line).join('\r\n\r\n')}\r\n  `;
    expect(await logs.post('shop', body, 'batch')).toEqual({ accepted: 2500, repeated: false });
    expect(await logs.post('shop', body, 'batch')).toEqual({ accepted: 2500, repeated: true });
    await expect(logs.post('shop', 'more', undefined, 2500)).rejects.toMatchObject({ code: 'log-list-full' });
    await logs.drain('shop');
    expect((await logs.exported('shop')).toString()).toBe(`${numbers(0, 2500).map(line).join('\n')}\n`);
  });

  it('names a key that is not a list', async () => {
    await logs.producer.setText('shop');
    await logs.drain('shop');
    await expect(logs.page('shop')).rejects.toMatchObject({ code: 'wrong-key-type' });
  });
});
