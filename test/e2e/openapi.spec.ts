import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { configFile, startRedis, startService, startTarget, tokenEntry, waitFor } from '../support/index.js';
import { startInstances } from '../support/instances.js';

const COMMITTED = readFileSync('docs/openapi.json', 'utf8');
const project = '订单';

/** The document lets answers gain fields. Here a field that it does not name is a fault. */
const document = JSON.parse(COMMITTED, (_key, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
);
const ajv = new Ajv({ strict: false, allErrors: true });
const uncalled = new Set(
  Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  ),
);
let redis, service;

function expectToFit(schema, value, what) {
  const fits = ajv.compile({ ...schema, components: document.components });
  expect({
    what,
    faults: fits(value) ? '' : `${ajv.errorsText(fits.errors)} in ${JSON.stringify(value)}`,
  }).toEqual({
    what,
    faults: '',
  });
}

function operationOf(route, query, inPath) {
  const [method, template] = route.split(' ');
  const operation = document.paths[template][method.toLowerCase()];
  const names = operation.parameters.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(Object.keys(query)));
  uncalled.delete(route);
  return { method, operation, path: template.replace(/\{\w+\}/, inPath) };
}

/** Makes a request that the document allows, and checks the answer's status, media type and shape. */
async function call(route, { query = {}, body, inPath, token } = {}) {
  const { method, operation, path } = operationOf(route, query, inPath);
  if (typeof body === 'object')
    expectToFit(operation.requestBody.content['application/json'].schema, body, route);
  const answer = await service.request(method, path, { query, body, token });
  if (answer.status === 204) return expect(operation.responses[204].content).toBeUndefined();
  const { content } = operation.responses[answer.status] ?? {};
  if (!content) throw new Error(`${route} answered ${answer.status}: ${answer.text}`);

  const media = content[answer.headers.get('content-type').split(';')[0]] ?? content['*/*'];
  expectToFit(media.schema, media.schema.type === 'string' ? answer.text : answer.body, route);
  for (const line of media['x-line'] ? answer.text.trim().split('\n') : [])
    expectToFit(media['x-line'], JSON.parse(line), route);
  return answer.body;
}

async function listen(route, lastEvent, { query = {}, inPath } = {}) {
  const { operation, path } = operationOf(route, query, inPath);
  const stream = await service.stream(path, query);
  await waitFor(() => stream.events.some(({ event }) => event === lastEvent));
  stream.close();
  const name = operation.responses[200].content['text/event-stream']['x-events'].$ref.split('/').pop();
  for (const { event, data } of stream.events)
    expectToFit(document.components.schemas[name].properties[event], data, `${route} ${event}`);
}

beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({
    tokens: [tokenEntry('bo', 'operator')],
    alerts: [{ name: 'ops', url: (await startTarget()).url }],
    projects: [
      {
        name: project,
        labels: { team: 'pay' },
        logAlerts: [{ name: 'silent', below: 1 }],
        commands: [{ apiName: '/api/purge', approval: true }],
      },
    ],
  });
  const settings = { COMMAND_ALLOWED_HOSTS: '127.0.0.1', LOG_STORAGE: 'indexed' };
  service = await startService('all', { ...redis.env, ...config.env, ...settings });
  await startInstances(service, project, 2, () => ({
    '/api/reload': () => 'done',
    '/api/purge': () => 'done',
  }));
});

it('describes what every service answers, errors included', async () => {
  for (const path of ['/health', '/health/live', '/health/ready', '/metrics', '/api/me', '/api/docs'])
    await call(`GET ${path}`);
  for (const prefix of ['/api', '/api/logs', '/api/commands']) {
    await call(`GET ${prefix}/doctor`, { query: { project } });
    await call(`GET ${prefix}/settings`);
  }
  expect(await call('GET /api/docs/{file}', { inPath: 'openapi.json' })).toEqual(JSON.parse(COMMITTED));

  const { body } = await service.get('/api/projects', { limit: 'many' });
  expectToFit(
    document.components.responses.Problem.content['application/problem+json'].schema,
    body,
    'a refusal',
  );
});

it("describes the registry's answers", async () => {
  await redis.client.rpush('项目心跳', 'not JSON');
  await call('POST /api/heartbeats', {
    body: [{ projectName: 'worker', lastActiveAt: Date.now(), version: '2' }],
  });
  await call('POST /api/projects/silence', {
    body: { projectName: project, duration: '1h', reason: 'deploy' },
  });
  await waitFor(async () => expect(await call('GET /api/projects')).toMatchObject({ total: 2, rejected: 1 }));
  await listen('GET /api/projects/events', 'snapshot');
  await call('POST /api/deploys', { body: { projectName: project, version: '2', url: 'https://ci.test/7' } });
  await call('DELETE /api/projects/silence', { query: { name: project } });
  await call('GET /api/projects/history', { query: { name: project, window: '24h' } });
  for (const path of ['projects/uptime', 'projects/removed', 'heartbeats/rejected', 'alerts', 'services'])
    await call(`GET /api/${path}`);
  await call('GET /api/timeline', { query: { project } });
  await call('GET /api/timeline');
  await call('GET /api/alerts/rules');
  await call('GET /api/alerts/rules/trial', { query: { project, name: 'silent' } });
  await call('POST /api/alerts/test', { body: {} });
  await call('DELETE /api/projects', { query: { name: 'worker' } });
});

it("describes the logs service's answers", async () => {
  const query = { project };
  const { tailFrom } = await call('GET /api/logs', { query });
  const line = JSON.stringify({
    level: 'error',
    message: 'failed',
    metadata: { userId: 7, operation: 'pay' },
  });
  await call('POST /api/logs', { query, body: `${line}\nplain text` });
  await listen('GET /api/logs/tail', 'log', { query: { project, after: tailFrom } });

  const [{ position }, { position: recordedAt }] = (await call('GET /api/logs', { query })).logs;
  for (const path of ['line', 'context'])
    await call(`GET /api/logs/${path}`, { query: { project, position } });
  for (const path of ['histogram', 'sparklines', 'stats', 'export', 'fields', 'differences'])
    await call(`GET /api/logs/${path}`, { query });
  await call('GET /api/logs/export', { query: { project, format: 'csv' } });
  await call('GET /api/logs/counts', { query: { project, from: Date.now() - 60_000 } });
  await call('GET /api/logs/errors', { query });
  await call('GET /api/logs/errors/new', { query: { project, from: Date.now() - 60_000 } });
  for (const path of ['measure', 'measure/past'])
    await call(`GET /api/logs/${path}`, { query: { project, window: '5m' } });
  await call('GET /api/logs/projects');
  await call('GET /api/logs/history');
  const removal = operationOf('DELETE /api/logs/history', { project });
  expect((await service.delete(removal.path, { project })).body.code).toBe('no-history');
  await call('GET /api/logs/searches');
  await call('GET /api/logs/aggregate', { query: { project, by: 'level', stat: 'p95(userId)', step: '1m' } });
  await call('POST /api/logs/try', { body: { text: line } });
  await call('POST /v1/logs', { body: { resourceLogs: [] } });
  await call('POST /loki/api/v1/push', { body: { streams: [] } });
  for (const path of ['query_range', 'query'])
    await call(`GET /loki/api/v1/${path}`, { query: { query: 'rate({level="error"}[1m])' } });
  for (const path of ['labels', 'label/{name}/values', 'index/stats', 'index/volume'])
    await call(`GET /loki/api/v1/${path}`, { query: { query: '{level="error"}' }, inPath: 'level' });
  await call('GET /loki/api/v1/series');
  const socket = operationOf('GET /loki/api/v1/tail', { query: '' });
  expect((await service.get(socket.path, { query: '{level="error"}' })).text).toContain('WebSocket');

  await call('POST /api/records', { query, body: { userId: 7, operation: 'login' } });
  await waitFor(async () => expect((await call('GET /api/records', { query: { userId: 7 } })).total).toBe(2));
  await call('GET /api/records/line', { query: { project, userId: 7, position: recordedAt } });
  await call('POST /api/records/try', {
    body: { projectName: project, rule: { template: '<userId> <operation>' } },
  });
  await call('GET /api/records/stats');
  await call('DELETE /api/records', { query: { userId: 7 } });

  await call('POST /api/logs/purge', { body: { project, query: 'plain', dryRun: true } });
  const { purgeId } = await call('POST /api/logs/purge', { body: { project, query: 'plain' } });
  await call('GET /api/logs/purges/{purgeId}', { inPath: purgeId });
  await call('POST /api/logs/erase', { body: { userId: 'nobody', dryRun: true } });
  await call('POST /api/logs/erase', { body: { userId: 'nobody' } });
  await call('GET /api/logs/purges');
  await call('GET /api/logs/errors/removals');
});

it("describes the commander's answers", async () => {
  const send = (apiName, more) =>
    call('POST /api/commands', { body: { projectName: project, apiName, ...more } });
  const act = (action, { commandId }, body = {}) =>
    call(`POST /api/commands/{commandId}/${action}`, { inPath: commandId, body, token: 'bo' });

  await send('/api/reload', { args: ['config'], extraArgs: { force: true } });
  await send('/api/reload', { target: 'rolling', dryRun: true });
  const pending = await send('/api/purge');
  await act('approve', pending, { digest: pending.approval.digest });
  await act('reject', await send('/api/purge'), { reason: 'not now' });
  await act('cancel', await send('/api/purge'));
  await act('retry', await send('/api/missing'));

  const rollout = await send('/api/missing', { target: 'rolling', rollout: { soak: '10ms' } });
  await listen('GET /api/commands/{commandId}/events', 'end', { inPath: rollout.commandId });
  await act('resume', rollout, { reason: 'expected' });
  await call('GET /api/commands/{commandId}', { inPath: rollout.commandId });

  await redis.client.set(
    '旧_项目心跳',
    '{"apiBaseUrl":"http://127.0.0.1:8082","lastActiveAt":1704067200000}',
  );
  await redis.client.set('坏_项目心跳', 'not JSON');
  await call('POST /api/projects/migrate', { body: { deleteOldKeys: false } });
  await call('POST /api/commands/cleanup', { body: {} });
  await call('GET /api/commands/catalog', { query: { project } });
  await call('GET /api/commands');
  await call('GET /api/commands/export');
});

it('has no operation that went unchecked', () => {
  expect([...uncalled]).toEqual([]);
});
