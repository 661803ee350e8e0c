import { configFile, runCli, startRedis, startService, waitFor } from '../../support/index.js';

let redis, logs, config;
const rules = { name: 'accounts', recordRules: { template: '用户 <userId> <operation> <status>' } };
beforeAll(async () => {
  redis = await startRedis();
  await redis.client.rpush('never asked for_项目控制台', 'a line');
  config = configFile({ projects: [rules] });
  logs = await startService('logs', {
    ...redis.env,
    ...config.env,
    LOG_STORAGE: 'indexed',
    LOG_QUEUE_LIMIT: '100',
  });
});

const post = (project, lines) => logs.post('/api/logs', lines.join('\n'), { query: { project } });
const audited = (action) => logs.logged().filter((entry) => entry.action === action);

it('finds a project that logs but never beats', async () => {
  await waitFor(async () => (await redis.client.exists('never asked for_项目控制台')) === 0);
  expect((await logs.get('/api/logs/projects')).body.projects).toContainEqual({
    project: 'never asked for',
    storage: 'indexed',
  });
});

it('follows one trace id through all projects, also deep in a long log', async () => {
  const lines = (project, count) =>
    Array.from({ length: count }, (_, n) =>
      JSON.stringify({ message: `${project} ${'x'.repeat(100)}`, traceId: `t${n}` }),
    );
  await post('web', lines('web', 30_000));
  await post('orders', lines('orders', 10));
  await waitFor(async () => (await logs.get('/api/logs/stats')).body.totals.backlog === 0);
  for (const q of ['traceId:T7', '"t7"']) {
    const found = (await logs.get('/api/logs', { q })).body.logs;
    expect(found.map(({ project }) => project).sort()).toEqual(['orders', 'web']);
  }
  // No summary can rule this out, so most blocks are read on the search threads.
  expect((await logs.get('/api/logs', { q: '29999' })).body).toMatchObject({
    logs: [{ project: 'web' }],
    nextCursor: null,
  });
});

it('makes records by a template, tries a rule, and erases a user, with the caller in its log', async () => {
  await post('accounts', ['用户 12 登录 成功', '用户 1 退款 失败', 'no record']);
  const tried = (
    await logs.post('/api/records/try', {
      projectName: 'accounts',
      rule: { template: '用户 <userId> 登录 <_>', operation: 'login' },
    })
  ).body;
  expect(tried).toMatchObject({ tried: 3, matched: 1 });
  await logs.post(
    '/api/records',
    { userId: 1, operation: 'posted', startTime: '2026-03-01' },
    { query: { project: 'accounts' } },
  );

  expect((await logs.get('/api/records', { userId: '1' })).body).toMatchObject({
    records: [{ operation: '退款', status: '失败' }, { operation: 'posted' }],
    total: 2,
    pageIndex: 1,
    pageSize: 20,
  });
  expect((await logs.delete('/api/records', { userId: '1' })).body.erased).toBe(2);
  expect((await logs.get('/api/records', { userId: '12' })).body.total).toBe(1);
  await logs.get('/api/logs/export', { project: 'accounts' });
  await waitFor(() => {
    for (const action of ['records.erase', 'logs.export'])
      expect(audited(action)).toMatchObject([{ caller: 'admin', audit: true }]);
  });
});

it('goes back to a list by restore-lists, and fails /health on a list that is too long', async () => {
  const lines = Array.from({ length: 150 }, (_, n) => `line ${n}`);
  await post('back', lines);
  await logs.get('/api/logs', { project: 'back' });
  const restore = (env) => runCli(['restore-lists', 'back'], { ...redis.env, ...env });
  // The command does not know that the service still runs in indexed mode, until intake shows it.
  expect(await restore()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('still in indexed mode'),
  });

  config.write({ projects: [rules, { name: 'back', logStorage: 'List' }] });
  await waitFor(
    async () => (await logs.get('/api/logs/stats', { project: 'back' })).body.projects[0].storage === 'list',
  );
  expect(await restore(config.env)).toEqual({
    code: 0,
    stdout: 'back: 150 lines returned to its list\n',
    stderr: '',
  });
  expect(await redis.client.lrange('back_项目控制台', 0, -1)).toEqual(lines);

  await waitFor(async () =>
    expect((await logs.get('/health')).body.error.logQueues).toMatchObject({ overLimit: 1, longest: 150 }),
  );
});

it.each([
  [{ limit: 1001 }, 'limit'],
  [{ level: 'loud' }, 'level'],
  [{ from: '03/04/2026' }, 'from'],
  [{ from: '2026-03-02', to: '2026-03-01' }, 'from'],
  [{ cursor: 'nonsense' }, 'cursor'],
  [{ projects: 'web' }, 'projects'],
])('refuses %j by naming the field', async (query, field) => {
  expect((await logs.get('/api/logs', query)).body).toMatchObject({ status: 400, field });
});

it('takes a 5 MB line over HTTP, and refuses a body past 8 MB', async () => {
  expect((await post('long', ['x'.repeat(5e6)])).status).toBe(202);
  expect((await logs.get('/api/logs', { project: 'long' })).body.logs[0].cut).toBe(true);
  const refusal = await post('long', ['x'.repeat(8 * 1024 * 1024 + 1)]);
  expect(refusal.body).toMatchObject({ status: 413, detail: expect.stringContaining('8MB') });
});
