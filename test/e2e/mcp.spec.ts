// Runs `bls-console mcp` under the SDK's own client.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import {
  ADMIN_TOKEN,
  CLI,
  configFile,
  onCleanUp,
  startRedis,
  startService,
  tokenEntry,
  waitFor,
} from '../support/index.js';

let service, client;

async function connect(url, token) {
  const own = new Client({ name: 'test', version: '1' });
  await own.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [CLI, 'mcp'],
      env: { BLS_URL: url, BLS_TOKEN: token },
    }),
  );
  onCleanUp(() => own.close());
  return own;
}

async function call(name, input = {}, through = client) {
  const { content, isError } = await through.callTool({ name, arguments: input });
  return isError ? { error: content[0].text } : JSON.parse(content[0].text);
}

beforeAll(async () => {
  const config = configFile({ tokens: [tokenEntry('narrow', 'viewer', ['shop'])] });
  const settings = {
    ...(await startRedis()).env,
    ...config.env,
    LOG_STORAGE: 'indexed',
    OFFLINE_AFTER: '1h',
  };
  service = await startService('all', settings);
  const kubernetes = (pod) => ({ pod_name: pod, namespace_name: 'prod', container_name: 'app' });
  const lines = Array.from({ length: 200 }, (_, nth) => {
    const own =
      nth < 160
        ? { level: 'info', msg: 'served' }
        : { level: 'error', msg: `failed password=hunter2x ${'x '.repeat(600)}` };
    return JSON.stringify({
      stream: 'stdout',
      kubernetes: kubernetes(nth < 160 ? 'good' : 'bad'),
      log: JSON.stringify({ ...own, nth, user: { id: 7 } }),
    });
  });
  for (const projectName of ['shop', 'hidden']) {
    await service.post('/api/heartbeats', { projectName, lastActiveAt: Date.now() });
    await service.post('/api/logs', lines.join('\n'), { query: { project: projectName } });
    await waitFor(async () =>
      expect((await service.post('/api/deploys', { projectName, version: '2' })).status).toBeLessThan(300),
    );
  }
  await waitFor(async () => expect((await service.get('/api/logs/stats')).body.totals.lines).toBe(400));
  client = await connect(service.url, 'narrow');
});

it('offers only tools that read', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => annotations.readOnlyHint && name)).toEqual([
    'projects',
    'timeline',
    'logs',
    'aggregate',
    'error_groups',
    'differences',
  ]);
});

it('gives a few masked lines of its scope, says what is cut, and goes on from there', async () => {
  const { lines, cut, partial, nextCursor, from } = await call('logs');
  expect([lines.length, cut, partial]).toEqual([20, [expect.stringContaining('nextCursor')], undefined]);
  expect(lines[0]).toMatchObject({
    project: 'shop',
    message: expect.stringMatching(/^failed password=\[masked\].*\[cut: \d+ more/),
  });
  expect(lines[0].fields).toEqual({ nth: 199, pod: 'bad', user: { id: 7 } });
  expect((await call('logs', { from, cursor: nextCursor, limit: 1 })).lines[0].fields.nth).toBe(179);
});

it('answers each other question within its scope', async () => {
  expect((await call('projects')).projects).toMatchObject([
    { projectName: 'shop', status: 'online', online: 1, statusSince: expect.stringMatching(/Z$/) },
  ]);
  for (const input of [{}, { project: 'shop' }])
    await waitFor(async () =>
      expect((await call('timeline', { ...input, kind: ['deploy'] })).events).toMatchObject([
        { kind: 'deploy' },
      ]),
    );
  expect(await call('aggregate', { by: ['pod'], limit: 1 })).toMatchObject({
    cut: [expect.stringContaining('1 smaller groups')],
    groups: [{ key: { pod: 'good' }, values: { count: 160 } }],
  });
  expect((await call('error_groups')).groups).toMatchObject([{ count: 40, projects: ['shop'] }]);
  expect(JSON.stringify((await call('differences', { level: ['error'] })).differences)).toContain(
    '"value":"bad"',
  );
});

it.each([
  [{ project: ['hidden'] }, 'hidden'],
  [{ query: 'a AND (' }, 'mistake'],
  [{ from: 'lately' }, 'duration'],
  [{ since: '5m' }, 'since'],
])('refuses %j with the cause', async (input, cause) => {
  expect((await call('logs', input)).error).toContain(cause);
});

it('says when an answer is partial, and when there is none', async () => {
  const registry = await startService('registry', (await startRedis()).env);
  const alone = await connect(registry.url, ADMIN_TOKEN);
  expect((await call('timeline', { project: 'shop' }, alone)).partial.join()).toContain('logs');
  await registry.stop('SIGKILL');
  expect((await call('projects', {}, alone)).error).toContain('No answer');
});
