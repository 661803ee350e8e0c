import {
  configFile,
  heartbeat,
  register,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
  waitFor,
} from '../../support/index.js';

let redis, service, narrow, hiddenCommand;
const act = async (project) => {
  const line = { level: 'error', message: `from ${project}`, userId: 'u', operation: project };
  await service.post('/api/logs', JSON.stringify(line), { query: { project } });
  await service.get('/api/logs', { project });
  return (await service.post('/api/commands', { projectName: project, apiName: '/api/reload' })).body
    .commandId;
};

beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({ tokens: [tokenEntry('narrow', 'admin', 'own*')] });
  const settings = { LOG_STORAGE: 'indexed', OFFLINE_AFTER: '1h', COMMAND_ALLOWED_HOSTS: '127.0.0.1' };
  service = await startService('all', { ...redis.env, ...config.env, ...settings });
  narrow = service.as('narrow');
  const { url } = await startTarget();
  for (const name of ['own', 'hidden'])
    await register(redis, service, name, [{ apiBaseUrl: url, lastActiveAt: Date.now() + 60_000 }]);
  await redis.client.rpush(
    '项目心跳',
    '{"projectName":"hidden"}',
    '{"projectName":"own"}',
    'hidden, not JSON',
  );
  for (const name of ['own-old', 'hidden-old']) await redis.client.set(`${name}_项目心跳`, heartbeat(name));
  await act('own');
  hiddenCommand = await act('hidden');
});

it.each([
  '/api/projects',
  '/api/projects/uptime',
  '/api/heartbeats/rejected',
  '/api/doctor',
  '/api/logs',
  '/api/logs/export',
  '/api/logs/aggregate?by=project',
  '/api/logs/errors/new?from=2020-01-01T00:00:00Z',
  '/api/logs/projects',
  '/api/logs/stats',
  '/api/logs/sparklines',
  '/loki/api/v1/series',
  '/loki/api/v1/query_range?query={level="error"}',
  '/api/timeline',
  '/api/records?userId=u',
  '/api/records/stats',
  '/api/commands',
  '/api/commands/export',
  '/api/commands/doctor',
])('%s shows no project outside the scope', async (path) => {
  await waitFor(async () => expect((await service.get(path)).text).toContain('hidden'));
  const { text } = await narrow.get(path);
  expect(text).toMatch(/"(from )?own/);
  expect(text).not.toContain('hidden');
});

it('counts and streams nothing of a project outside the scope', async () => {
  expect((await narrow.get('/api/logs/histogram')).body.total).toBe(1);
  expect((await narrow.get('/api/logs/differences', { q: 'own' })).body).toMatchObject({
    matched: 1,
    baseline: 0,
  });
  const streams = await Promise.all(
    ['/api/projects/events', '/api/logs/tail'].map((path) => narrow.stream(path)),
  );
  // Each stream keeps order, so what it would show of the first project comes before the second's.
  const shown = (stream, text) => waitFor(() => JSON.stringify(stream.events).includes(text));
  const [projectEvents, tail] = streams;
  const adminTail = await service.stream('/api/logs/tail');
  await register(redis, service, 'hidden-new', [{}]);
  await act('hidden');
  await shown(adminTail, 'from hidden');
  await register(redis, service, 'own-new', [{}]);
  await act('own');
  await Promise.all([shown(projectEvents, 'own-new'), shown(tail, 'from own')]);
  expect(JSON.stringify(streams.map(({ events }) => events))).not.toContain('hidden');
});

it.each([
  ['GET', '/api/projects?name=NAME'],
  ['GET', '/api/projects/history?name=NAME'],
  ['GET', '/api/timeline?project=NAME'],
  ['GET', '/api/logs/measure?project=NAME&window=5m'],
  ['GET', '/api/logs/measure/past?project=NAME&window=5m'],
  ['DELETE', '/api/projects?name=NAME'],
  ['GET', '/api/logs?project=NAME'],
  ['GET', '/api/logs/differences?project=NAME'],
  ['GET', '/api/logs/tail?project=NAME'],
  ['GET', '/api/logs/line?project=NAME&position=1'],
  ['GET', '/api/logs/counts?project=NAME&from=2026-01-01'],
  ['POST', '/api/logs?project=NAME'],
  ['DELETE', '/api/records?project=NAME&userId=u'],
  ['GET', '/api/doctor?project=NAME'],
  ['GET', '/api/commands/catalog?project=NAME'],
])('%s %s answers alike whether or not the project exists', async (method, path) => {
  const ask = async (name) => {
    const { status, body } = await narrow.request(method, path.replace('NAME', name));
    return [status, body.detail?.replace(name, 'NAME') ?? body.projects];
  };
  expect(await ask('hidden')).toEqual(await ask('absent'));
});

it("does not admit that another project's command exists, and keeps the whole system from a narrow admin", async () => {
  expect((await narrow.get(`/api/commands/${hiddenCommand}`)).status).toBe(404);
  expect((await narrow.post(`/api/commands/${hiddenCommand}/retry`)).status).toBe(404);
  expect((await narrow.post('/api/projects/migrate', { dryRun: true })).status).toBe(403);
  expect((await narrow.get('/api/settings')).status).toBe(403);
});
