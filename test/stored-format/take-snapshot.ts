// Writes the snapshot of a new format version, and never replaces one:
//   npm test -- --testMatch '**/take-snapshot.ts'
import { writeFileSync } from 'node:fs';
import {
  heartbeat,
  register,
  startRedisProcess,
  startService,
  startTarget,
  waitFor,
} from '../support/index.js';
import { dumpKey, PROJECT, snapshotSettings } from './snapshot.js';

it('takes a snapshot with every kind of key', async () => {
  const [redis, target, hook] = await Promise.all([
    startRedisProcess(),
    startTarget(),
    startTarget((response) => response.writeHead(503).end()),
  ]);
  const env = { ...redis.env, ...snapshotSettings(hook.url) };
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
    '/api/records?userId=u1',
    '/api/commands?status=succeeded&status=refused&status=pending_approval',
  ];
  const answers = await Promise.all(paths.map(async (path) => [path, (await service.get(path)).body]));
  await service.stop('SIGKILL');
  const version = await redis.client.get('bls:format');
  const keys = await Promise.all(
    (await redis.keys())
      .filter((key) => !key.startsWith('bls:lease:'))
      .map((key) => dumpKey(redis.client, key)),
  );
  // Intake died between its claim and its commit.
  const { key: state } = keys.find(({ key }) => /^bls:logs:.*:state$/.test(key));
  keys.push({ key: state.replace(/state$/, 'staging'), type: 'list', values: [line(20)] });

  expect(answers[0][1].logs).toHaveLength(20);
  writeFileSync(
    `test/stored-format/format-${version}.json`,
    `${JSON.stringify({ keys, answers: Object.fromEntries(answers) })}\n`,
    { flag: 'wx' },
  );
});
