import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onCleanUp, SHIPPED_CLI, startRedis, startServices, waitFor } from '../support/index.js';

// An application that knows only the wire formats, and the three services as separate processes.
const PROJECT = '用户管理系统';
const LINE = {
  id: 'log-1704067200000-abc123',
  timestamp: '2024-01-01T00:00:00.000Z',
  level: 'info',
  message: '系统启动成功',
  metadata: { version: '1.0.0' },
};

const received = [];
let redis, registry, logs, commander, apiBaseUrl;

beforeAll(async () => {
  const application = createServer(async (request, response) => {
    received.push({ path: request.url, command: await json(request) });
    response.setHeader('content-type', 'application/json').end('{"reloaded":true}');
  }).listen(0, '127.0.0.1');
  await once(application, 'listening');
  onCleanUp(() => application.close().closeAllConnections());
  apiBaseUrl = `http://127.0.0.1:${application.address().port}`;

  redis = await startRedis();
  const env = { ...redis.env, OFFLINE_AFTER: '4s', COMMAND_ALLOWED_HOSTS: '127.0.0.1' };
  ({ registry, logs, commander } = await startServices(env, { cli: SHIPPED_CLI }));
});

const heartbeat = (projectName, lastActiveAt = Date.now()) =>
  JSON.stringify({ projectName, apiBaseUrl, lastActiveAt });
const statusOf = async (name) => (await registry.get('/api/projects', { name })).body.projects[0]?.status;

function keepBeating(name) {
  const timer = setInterval(() => redis.client.rpush('项目心跳', heartbeat(name)), 200);
  onCleanUp(() => clearInterval(timer));
  return () => clearInterval(timer);
}

it('shows a project online, reads its log, delivers a command, and refuses one once it is offline', async () => {
  const stopBeating = keepBeating(PROJECT);
  await redis.client.rpush(`${PROJECT}_项目控制台`, JSON.stringify(LINE));
  await waitFor(async () => expect(await statusOf(PROJECT)).toBe('online'));
  expect((await logs.get('/api/logs', { project: PROJECT })).body).toMatchObject({
    logs: [LINE],
    nextCursor: null,
  });

  const request = {
    projectName: PROJECT,
    apiName: '/api/reload',
    argsText: 'config',
    extraArgs: { force: true },
  };
  const sent = await commander.post('/api/commands', request);
  expect(sent.status).toBe(200);
  expect(sent.body).toMatchObject({
    status: 'succeeded',
    results: [{ apiBaseUrl, status: 'succeeded', httpStatus: 200, body: { reloaded: true } }],
  });
  const command = {
    commandId: sent.body.commandId,
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    source: 'BLS Project Console',
    apiName: '/api/reload',
    args: ['config'],
    argsText: 'config',
    extraArgs: { force: true },
  };
  expect(received).toEqual([{ path: '/api/reload', command }]);

  stopBeating();
  await waitFor(async () => expect(await statusOf(PROJECT)).toBe('offline'));
  const refused = await commander.post('/api/commands', request);
  expect(refused.body).toMatchObject({
    status: 409,
    detail: expect.stringContaining(`${PROJECT} is offline`),
  });
  expect(received).toHaveLength(1);
});

it('migrates two legacy keys: dry, for real, then deleting the old keys', async () => {
  const keys = ['订单服务_项目心跳', '库存服务_项目心跳'];
  await redis.client.set(keys[0], heartbeat('订单服务', 1704067200000));
  await redis.client.set(keys[1], heartbeat(undefined, 1704067200000));
  const migrate = async (flags) => (await commander.post('/api/projects/migrate', flags)).body;

  expect(await migrate({ dryRun: true })).toMatchObject({ success: true, migrated: 2 });
  expect((await redis.client.lrange('项目心跳', 0, -1)).join()).not.toContain('服务');

  expect(await migrate({})).toMatchObject({
    success: true,
    message: '数据迁移完成',
    migrated: 2,
    listKey: '项目心跳',
    deleteOldKeys: false,
  });
  await waitFor(async () =>
    expect([await statusOf('订单服务'), await statusOf('库存服务')]).toEqual(['offline', 'offline']),
  );

  expect(await migrate({ deleteOldKeys: true })).toMatchObject({ success: true, migrated: 0 });
  expect(await Promise.all(keys.map((key) => redis.client.exists(key)))).toEqual([0, 0]);
});

it.each(['a/b', 'a*', '{x}y', '..', '__proto__', 'migrate', ' a&b=c#? '])(
  'serves a project named %p',
  async (name) => {
    const stopBeating = keepBeating(name);
    await redis.client.rpush(`${name}_项目控制台`, JSON.stringify({ ...LINE, message: name }));
    await waitFor(async () => expect(await statusOf(name)).toBe('online'));

    expect((await logs.get('/api/logs', { project: name })).body.logs.map(({ message }) => message)).toEqual([
      name,
    ]);
    expect((await commander.post('/api/commands', { projectName: name, apiName: '/ping' })).body.status).toBe(
      'succeeded',
    );
    expect((await commander.get('/api/commands', { project: name })).body.commands).toMatchObject([
      { projectName: name },
    ]);
    stopBeating();
  },
);

it('names a key of the wrong type to the caller, and keeps the name out of /health', async () => {
  await redis.client.set('broken_项目控制台', 'not a list');
  expect((await logs.get('/api/logs', { project: 'broken' })).body.detail).toContain('broken_项目控制台');
  expect((await logs.get('/health')).text).not.toContain('broken');
});
