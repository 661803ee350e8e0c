import { ADMIN_TOKEN, configFile, runCli, startRedis, startService, waitFor } from '../../support/index.js';

const T0 = Date.parse('2026-03-01T08:00:00Z');
const PATHS = ['/api/pay', '/api/cart', '/健康'];
// Enough that most of them are read on the search threads.
const events = Array.from({ length: 12_000 }, (_, n) => ({
  n,
  time: T0 + n * 50,
  pod: `shop-${n % 7}`,
  path: PATHS[n % 3],
  status: n % 7 === 3 && n % 3 === 0 ? 502 + (n % 2) * 2 : 200,
  durationMs: n % 5 === 0 ? undefined : ((n * 7919) % 3000) / 2 + (n % 7) * 100,
  user: `u${(n * 31) % 977}`,
}));
const pushed = events.map(({ n, time, ...fields }) => {
  const [timestamp, message] = [new Date(time).toISOString(), `request ${n} ${'.'.repeat(150)}`];
  const own = JSON.stringify({
    timestamp,
    level: fields.status >= 500 ? 'error' : 'info',
    message,
    metadata: fields,
  });
  return n % 4 === 0 ? JSON.stringify({ log: `${own}\n`, stream: 'stdout', time: timestamp }) : own;
});
const failures = events.filter(({ status }) => status >= 500);
const search = { name: 'Failures', query: 'status:5*', project: 'indexed', by: 'pod', since: '1h' };

let logs;
beforeAll(async () => {
  const redis = await startRedis();
  const config = configFile({ projects: [{ name: 'indexed', logStorage: 'indexed' }], searches: [search] });
  logs = await startService('logs', { ...redis.env, ...config.env, LOG_SEARCH_BUDGET: '2m' });
  for (const project of ['indexed', 'list'])
    await logs.post('/api/logs', pushed.join('\n'), { query: { project } });
  await waitFor(async () => (await logs.get('/api/logs/stats')).body.totals.backlog === 0);
});

function groupedBy(list, keyOf) {
  const groups = new Map();
  for (const each of list) if (!groups.get(keyOf(each))?.push(each)) groups.set(keyOf(each), [each]);
  return groups;
}

describe.each(['indexed', 'list'])('in %s mode', (project) => {
  const get = async (route, query) => (await logs.get(`/api/logs${route}`, { project, ...query })).body;

  it('gives the stats that are worked out from the events themselves', async () => {
    const stat = ['p95(durationMs)', 'count', 'sum(durationMs)', 'max(durationMs)', 'distinct(user)'];
    const answer = await get('/aggregate', { by: 'pod', stat });
    expect(answer).toMatchObject({ matched: events.length, unfinished: false, omitted: 0 });
    expect(answer.groups.map(({ key }) => key.pod)).toEqual([6, 5, 4, 3, 2, 1, 0].map((n) => `shop-${n}`));
    for (const { key, values } of answer.groups) {
      const own = events.filter(({ pod }) => pod === key.pod);
      const sorted = own.flatMap(({ durationMs }) => durationMs ?? []).sort((a, b) => a - b);
      expect(Math.abs(values[stat[0]] / sorted[Math.ceil(sorted.length * 0.95) - 1] - 1)).toBeLessThan(0.01);
      expect(stat.slice(1).map((name) => values[name])).toEqual([
        own.length,
        sorted.reduce((sum, each) => sum + each),
        sorted.at(-1),
        new Set(own.map(({ user }) => user)).size,
      ]);
    }
  });

  it('counts a query by two fields over time', async () => {
    const { groups } = await get('/aggregate', {
      query: 'status:>=500 OR path:/^.健/',
      by: ['path', 'level'],
      step: '1m',
    });
    const expected = groupedBy(
      events.filter(({ status, path }) => status >= 500 || path === '/健康'),
      ({ path, status, time }) => `${path} ${status >= 500 ? 'error' : 'info'} ${time - (time % 60_000)}`,
    );
    expect(
      new Map(groups.map(({ key, start, values }) => [`${key.path} ${key.level} ${start}`, values.count])),
    ).toEqual(new Map([...expected].map(([key, { length }]) => [key, length])));
  });

  it('finds the same lines on the page, in the histogram, the fields and the export', async () => {
    const query = 'status:(502 OR 504) NOT pod:shop-1';
    const page = await get('', { query, limit: 1000 });
    expect(page.logs.map(({ message }) => Number(message.split(' ')[1])).reverse()).toEqual(
      failures.map(({ n }) => n),
    );
    expect((await get('/histogram', { query })).total).toBe(failures.length);
    const { fields, sampled } = await get('/fields', { query });
    expect(fields.find(({ name }) => name === 'pod').top).toEqual([{ value: 'shop-3', count: sampled }]);
    expect(sampled).toBe(failures.length);
    const { text } = await logs.get('/api/logs/export', { project, query });
    expect(text).toBe(failures.map(({ n }) => `${pushed[n]}\n`).join(''));
  });
});

it('follows a query in a tail', async () => {
  const tail = await logs.stream('/api/logs/tail', { project: 'tailed', query: 'n:>1 OR first' });
  await logs.post('/api/logs', 'first n=0\nsecond n=1\nthird n=2', { query: { project: 'tailed' } });
  const messages = () => tail.events.filter(({ event }) => event === 'log').map(({ data }) => data.message);
  await waitFor(() => expect(messages()).toEqual(['first n=0', 'third n=2']));
  tail.close();
});

it.each(['', '/histogram', '/aggregate', '/fields', '/export', '/tail'])(
  'refuses a mistake on /api/logs%s',
  async (route) => {
    expect((await logs.get(`/api/logs${route}`, { query: 'status:>' })).body).toMatchObject({
      status: 400,
      field: 'query',
      detail: expect.stringContaining('position 8'),
    });
  },
);

it('serves each of 200 exports at once whole, or refuses it at the start', async () => {
  const request = { project: 'indexed', to: events[4999].time };
  const answers = await Promise.all(Array.from({ length: 200 }, () => logs.get('/api/logs/export', request)));
  const whole = `${pushed.slice(0, 5000).join('\n')}\n`;
  const outcomes = answers.map(({ status, text, body }) => (status === 200 ? text === whole : body.code));
  expect(outcomes).toContain(true);
  expect(outcomes.filter((outcome) => outcome !== true && outcome !== 'too-many-exports')).toEqual([]);
});

it('lists the named searches of the config file, and refuses a file with a mistake in one', async () => {
  expect((await logs.get('/api/logs/searches')).body.searches).toEqual([
    { ...search, project: ['indexed'], by: ['pod'], since: 3_600_000, level: [], stat: [], columns: [] },
  ]);
  const broken = configFile({
    searches: [
      { name: 'a', query: '(a' },
      { name: 'b', stat: 'mean(x)' },
    ],
  });
  const { code, stderr } = await runCli(['config', 'check'], broken.env);
  expect(code).toBe(1);
  expect(stderr).toMatch(/searches\[0\]\.query: .*position 0[^]*searches\[1\]\.stat: /);
});

describe('the command line', () => {
  const cli = (...args) => runCli(args, { BLS_URL: logs.url, BLS_TOKEN: ADMIN_TOKEN });

  it.each(['logs', 'stats', 'errors'])(
    '%s names likely typing mistakes when it finds nothing',
    async (name) => {
      const mistyped = await cli(name, 'indexed', 'indxed', '--query', 'stauts>=500 －debug');
      expect(mistyped.code).toBe(0);
      for (const hint of ['write -debug.', 'The nearest is status.', 'No lines are stored for: indxed.'])
        expect(mistyped.stderr).toContain(hint);
      expect((await cli(name, 'indexed', '--query', 'status>599')).stderr).not.toMatch(
        /as text|field|stored/,
      );
    },
  );

  it('measures a field that --extract takes from the text', async () => {
    const lines = ['took 812ms pod=a', 'took 1.5s pod=a', 'took 20ms pod=b', 'idle pod=b'];
    await logs.post('/api/logs', lines.join('\n'), { query: { project: 'timed' } });
    const extract = ['timed', '--extract', String.raw`took (?P<took>\S+)`];
    await waitFor(async () => {
      const { stdout } = await cli('stats', ...extract, '--by', 'pod', '--stat', 'max(took)');
      expect(stdout.trim().split(/\s+/)).toEqual(['pod', 'max(took)', 'a', '1500', 'b', '20']);
    });
    expect((await cli('logs', ...extract, '--query', 'took>1s')).stdout).toMatch(
      /^.* a INFO +took 1.5s pod=a\n$/,
    );
  });

  it('prints stats as a table or as JSON', async () => {
    const args = [
      'stats',
      'indexed',
      '--where',
      'status:5*',
      '--by',
      'pod,path',
      '--stat',
      'count',
      '--stat',
      'min(status)',
    ];
    const { stdout, code } = await cli(...args);
    expect([
      code,
      ...stdout
        .trim()
        .split('\n')
        .map((row) => row.split(/ +/)),
    ]).toEqual([
      0,
      ['pod', 'path', 'count', 'min(status)'],
      ['shop-3', '/api/pay', String(failures.length), '502'],
    ]);
    expect(JSON.parse((await cli(...args, '--json')).stdout).matched).toBe(failures.length);
  });

  it('takes the language in --query or --where, and plain terms in -q', async () => {
    const found = await cli(
      'logs',
      'indexed',
      '--json',
      '--query',
      '"request 3" OR "request 4"',
      '--where',
      'level:error',
    );
    expect(JSON.parse(found.stdout).metadata.pod).toBe('shop-3');
    for (const text of ['NOT NULL', 'status:>500', '/request/'])
      expect(await cli('logs', 'indexed', '-q', text)).toMatchObject({
        code: 0,
        stdout: '',
        stderr: expect.stringContaining('--query'),
      });
    expect(await cli('logs', '--where', 'status:>x')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('position 8'),
    });
  });
});
