import { configFile, register, startRedis, startService, startTarget, waitFor } from '../support/index.js';
import { RELEASES, startRelease } from '../support/release.js';

const query = { project: 'shop' };
const lineOf = (n) =>
  JSON.stringify({ level: n % 10 ? 'info' : 'error', message: `n${n}`, metadata: { n, userId: 'u1' } });

it.each(Object.entries(RELEASES))(
  'takes over from a running replica of format %s, and loses and doubles no line',
  async (format, release) => {
    const redis = await startRedis('single');
    const env = { ...redis.env, LOG_STORAGE: 'indexed' };
    const old = await startRelease('logs', env, { release });
    await waitFor(async () => expect(await redis.client.get('bls:format')).toBe(format));

    let [sent, sending] = [0, true];
    const replicas = [old];
    // One line is pushed, and the next is posted to each replica in turn until one accepts it.
    const sender = (async () => {
      while (sending) {
        await redis.client.rpush('shop_项目控制台', lineOf(sent++));
        const [line, headers] = [lineOf(sent), { 'idempotency-key': `k${sent++}` }];
        await waitFor(async () => {
          for (const replica of replicas)
            if ((await replica.post('/api/logs', line, { query, headers })).status < 300) return true;
          return false;
        });
        await old.get('/api/logs', { ...query, limit: 1 });
      }
    })();
    await waitFor(() => sent >= 40);
    const before = (await old.get('/api/logs', { ...query, limit: 1000 })).body.logs.slice(-20);

    const logs = await startService('logs', env);
    replicas.push(logs);
    const sentAtStart = sent;
    await waitFor(async () => expect((await old.get('/api/logs', query)).body.code).toBe('newer-format'));
    await waitFor(() => sent >= sentAtStart + 40);
    sending = false;
    await sender;

    expect(await redis.client.get('bls:format')).toBe('3');
    await waitFor(async () => {
      const { text } = await logs.get('/api/logs/export', query);
      const numbers = text
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).metadata.n);
      expect(numbers.sort((a, b) => a - b)).toEqual([...Array(sent).keys()]);
    });
    const first = await logs.get('/api/logs', { ...query, query: 'n:<20' });
    expect(first.body.logs).toMatchObject(before);
    await waitFor(async () => expect(await redis.client.hexists('bls:logs:migrations', '1')).toBe(1));
  },
  180_000,
);

it('repeats no alert and no command that a running replica of the last release has sent', async () => {
  const [redis, hook, target] = await Promise.all([startRedis('single'), startTarget(), startTarget()]);
  const config = configFile({
    alerts: [{ name: 'ops', url: hook.url, kinds: 'offline' }],
    projects: [{ name: 'shop', offlineAfter: '1h' }],
  });
  const env = {
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '2s',
    ALERT_DELAY: '1s',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  };
  const send = async (service) => {
    const request = { projectName: 'shop', apiName: '/api/reload' };
    return (await service.post('/api/commands', request, { headers: { 'idempotency-key': 'once' } })).body;
  };
  const goOffline = async (service, project) => {
    // During the takeover a heartbeat can be read late, and a project that was never online raises no alert.
    await waitFor(async () => {
      await register(redis, service, project, [{}]);
      return (await service.get('/api/projects', { name: project })).body.projects[0].status === 'online';
    });
    await waitFor(() => hook.received.some(({ body }) => body.projects.includes(project)));
  };
  const old = await startRelease('all', env);
  await register(redis, old, 'shop', [target.url]);
  const { commandId } = await send(old);
  await goOffline(old, 'before');

  const service = await startService('all', env);
  await waitFor(async () => expect((await send(old)).code).toBe('newer-format'));
  expect(await send(service)).toMatchObject({ commandId, status: 'succeeded' });
  await goOffline(service, 'after');
  expect([hook.received.flatMap(({ body }) => body.projects), target.received.length]).toEqual([
    ['before', 'after'],
    1,
  ]);
}, 180_000);

it('finishes a raise that a crash cut short, also in a full Redis, and refuses a later format', async () => {
  const redis = await startRedis('single');
  await redis.client.set('bls:format', '3-pending');
  await redis.client.config('SET', 'maxmemory', 1);
  const logs = await startService('logs', redis.env, { until: '/health/live' });
  await waitFor(async () => expect(await redis.client.get('bls:format')).toBe('3'));
  await redis.client.config('SET', 'maxmemory', 0);

  await redis.client.set('bls:format', '4-pending');
  await waitFor(async () => expect((await logs.get('/api/logs', query)).body.code).toBe('newer-format'));
  expect(await redis.client.get('bls:format')).toBe('4-pending');
});
