// Writes a snapshot of what this version stores, and never replaces one:
//   SNAPSHOT=format-4 npm test -- --selectProjects services --testMatch '**/take-snapshot.ts'
import { writeFileSync } from 'node:fs';
import { fromPod, JAVA_TRACE } from '../../libs/domain/src/testing/logs/container-lines.fixture.js';
import {
  heartbeat,
  register,
  startRedisProcess,
  startService,
  startTarget,
  waitFor,
} from '../support/index.js';
import { ADDED_FIELDS, dumpKeys, PROJECT, snapshotSettings } from './snapshot.js';

it('takes a snapshot with every kind of key', async () => {
  const [redis, target, hook] = await Promise.all([
    startRedisProcess(),
    startTarget(),
    startTarget((response) => response.writeHead(503).end()),
  ]);
  const env = { ...redis.env, ...snapshotSettings(hook.url, ADDED_FIELDS), LOG_ALERT_EVERY: '1s' };
  const service = await startService('all', env);
  const [query, headers] = [{ project: PROJECT }, { 'idempotency-key': 'first' }];

  await redis.client.rpush('项目心跳', 'not JSON');
  await service.post('/api/heartbeats', { projectName: 'worker', version: '1.0', metadata: { zone: 'a' } });
  await waitFor(() => hook.received.length > 0);
  await service.post('/api/projects/silence', { projectName: 'worker', duration: '1h' });
  await register(redis, service, 'removed', [{}]);
  await service.delete('/api/projects', { name: 'removed' });

  const line = (n) =>
    JSON.stringify({
      id: `l${n}`,
      timestamp: 1772352930000 + n * 1000,
      level: n % 10 ? 'info' : 'error',
      message: `退款 Ünï line${n}`,
      metadata: { traceId: `t${n}`, ...(n === 7 && { userId: 'u1', operation: '退款' }) },
    });
  for (let n = 0; n < 20; n++) {
    await service.post('/api/logs', line(n), { query, headers });
    await service.get('/api/logs', query);
  }
  await service.post(
    '/api/records',
    { userId: 'u1', operation: 'posted', result: { n: 1 }, startTime: 1772352000000 },
    { query },
  );

  const user = JSON.stringify({ message: 'login', metadata: { userId: '13812345678', operation: 'login' } });
  const shipped = [...JAVA_TRACE, 'INFO secret', 'INFO kept'].map((text) => fromPod('pay-1', text));
  await service.post('/api/logs', [...shipped, user].join('\n'), { query });
  await service.post('/api/logs', fromPod('stray', 'x', { container_name: 'x'.repeat(201) }));
  const { purgeId } = (await service.post('/api/logs/purge', { ...query, query: 'secret' })).body;
  await waitFor(async () => (await service.get(`/api/logs/purges/${purgeId}`)).body.status === 'done');
  await service.post('/api/heartbeats', { projectName: 'worker', version: '1.1', metadata: { zone: 'a' } });
  await waitFor(async () => (await service.get('/metrics')).text.match(/^bls_log_alert_firing\{.*\} 1/m));

  await register(redis, service, PROJECT, [target.url]);
  const send = (request, options) =>
    service.post('/api/commands', { projectName: PROJECT, apiName: '/api/reload', ...request }, options);
  await send({ args: ['config'] }, { headers });
  await send({ apiName: '/api/refund' });
  await send({ instance: 'nobody' });
  await redis.client.set('old_项目心跳', heartbeat('old', { lastActiveAt: 1704067200000 }));
  await service.post('/api/projects/migrate', {});
  await send({ target: 'rolling', rollout: { soak: '1h' } });
  await waitFor(
    async () => target.received.length === 2 && (await service.get('/api/projects')).body.total === 3,
  );

  const paths = [
    '/api/logs',
    '/api/logs/histogram',
    '/api/logs/errors',
    '/api/logs/purges',
    '/api/records?userId=u1',
    '/api/records?userId=13812345678',
    '/api/commands?status=succeeded&status=refused&status=pending_approval',
  ];
  const answers = await Promise.all(paths.map(async (path) => [path, (await service.get(path)).body]));
  await service.post('/api/logs', fromPod('pay-2', JAVA_TRACE[0]), { query });
  await waitFor(async () => (await redis.keys('*:open')).length > 0, { every: 20 });
  await service.stop('SIGKILL');
  const keys = await dumpKeys(redis);
  // Intake died between its claim and its commit.
  const { key: state } = keys.find(({ key }) => /^bls:logs:.*:state$/.test(key));
  keys.push({ key: state.replace(/state$/, 'staging'), type: 'list', values: [line(20)] });

  expect(answers[0][1].logs).toHaveLength(23);
  expect(process.env.SNAPSHOT).toMatch(/^format-\d/);
  writeFileSync(
    `test/stored-format/${process.env.SNAPSHOT}.json`,
    `${JSON.stringify({ keys, answers: Object.fromEntries(answers) })}\n`,
    { flag: 'wx' },
  );
});
