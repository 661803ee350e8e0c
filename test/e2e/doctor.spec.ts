import {
  ADMIN_TOKEN,
  configFile,
  freePort,
  heartbeat,
  register,
  runCli,
  startRedisProcess,
  startServices,
  tokenEntry,
  waitFor,
} from '../support/index.js';

let redis, config, services;
beforeAll(async () => {
  redis = await startRedisProcess(['--maxmemory', '500mb', '--maxmemory-policy', 'allkeys-lru']);
  config = configFile({
    tokens: [tokenEntry('narrow', 'operator', 'skewed')],
    projects: [{ name: 'slow', offlineAfter: '1s' }],
  });
  services = await startServices({
    ...redis.env,
    ...config.env,
    OFFLINE_AFTER: '1h',
    COMMAND_ALLOWED_HOSTS: '127.0.0.1',
  });
});

const findings = async (query, token) =>
  (await services.registry.get('/api/doctor', query, { token })).body.findings;
const faults = async (...asked) =>
  (await findings(...asked))
    .filter(({ severity }) => severity !== 'ok')
    .map(({ check, projectName = '' }) => `${check} ${projectName}`.trim());

it('says why the project list is empty, and which other database has keys', async () => {
  await redis.client.multi().select(3).rpush('项目心跳', heartbeat('elsewhere')).select(0).exec();
  expect((await findings())[0]).toMatchObject({
    check: 'heartbeat-key-missing',
    cause: { en: expect.stringContaining('database 0. There are keys in database number 3.') },
  });
});

it('names the cause and the fix of each mistake that producers make', async () => {
  const beat = (name, fields) => register(redis, services.registry, name, [fields]);
  await beat('skewed', { lastActiveAt: Date.now() + 600_000 });
  await beat('closed', `http://127.0.0.1:${await freePort()}`);
  await beat('outside', 'http://127.0.0.9:1');
  await beat('Misspelt Name', {});
  const start = Date.now();
  for (const ago of [1400, 700, 0])
    await redis.client.rpush('项目心跳', heartbeat('slow', { lastActiveAt: start - ago }));
  await redis.client.lpush('项目心跳', heartbeat('head'));
  await redis.client.rpush(
    '项目心跳',
    '{"projectName":"broken"}',
    ...Array.from({ length: 700 }, () => heartbeat('flood')),
  );
  await redis.client.rpush('misspelt-name_控制台', 'a line');
  await redis.client.lpush(
    'head_项目控制台',
    Array.from({ length: 10 }, (_, n) => JSON.stringify({ timestamp: Date.now() + n })),
  );
  await redis.client.set('closed_项目控制台', 'no list');
  await redis.client.set('legacy_项目心跳', heartbeat('legacy'));
  for (const project of ['head', 'closed'])
    await services.logs.post('/api/logs', 'a line', { query: { project } });

  await waitFor(async () =>
    expect(await faults()).toEqual(
      expect.arrayContaining([
        'eviction-policy',
        'clock-skew skewed',
        'beat-interval slow',
        'heartbeat-push-order head',
        'heartbeat-rejected broken',
        'heartbeat-flood flood',
        'log-key-near-miss Misspelt Name',
        'log-key-missing outside',
        'log-key-type closed',
        'log-push-order head',
        'localhost-url closed',
        'address-not-allowed outside',
        expect.stringContaining('legacy-keys'),
      ]),
    ),
  );
  for (const { fix } of (await findings()).filter(({ severity }) => severity !== 'ok'))
    expect(fix).toEqual({ en: expect.stringMatching(/\w/), zh: expect.stringMatching(/\p{Script=Han}/u) });
});

it('keeps to one project, or to the scope of its caller', async () => {
  const own = ['clock-skew skewed', 'eviction-policy', 'log-key-missing skewed'];
  expect((await faults({ project: 'skewed' })).sort()).toEqual(own);
  expect((await faults({ scope: '*' }, 'narrow')).sort()).toEqual(own);
  expect((await findings({ project: 'SKEWED ' }))[0].cause.en).toContain('There is "skewed".');
});

it('does not say that a long-silent project sends heartbeats', async () => {
  await redis.client.rpush('项目心跳', heartbeat('migrated', { lastActiveAt: 1704067200000 }));
  await waitFor(async () =>
    expect(await faults({ project: 'migrated' })).toContain('project-offline migrated'),
  );
  expect(JSON.stringify(await findings({ project: 'migrated' }))).not.toContain('sends heartbeats but');
});

it('groups like findings on the command line', async () => {
  await redis.client.rpush(
    '项目心跳',
    Array.from({ length: 30 }, (_, n) => heartbeat(`ahead-${n}`, { lastActiveAt: Date.now() + 600_000 })),
  );
  await waitFor(async () => expect(await faults()).toContain('clock-skew ahead-29'));
  const doctor = async (...flags) =>
    (
      await runCli(['doctor', '--lang', 'en', ...flags], {
        BLS_URL: services.registry.url,
        BLS_TOKEN: ADMIN_TOKEN,
      })
    ).stdout;
  const grouped = await doctor();
  expect([grouped.match(/clock-skew/g).length, (await doctor('--all')).match(/clock-skew/g).length]).toEqual([
    3, 31,
  ]);
  expect(grouped).toContain('28 more of this kind');
});

it('names each service that refused the config file', async () => {
  config.write('projects: 7');
  await waitFor(async () => {
    const refused = (await findings()).filter(({ check }) => check === 'config-file-refused');
    expect(refused.map(({ service }) => service)).toEqual(['registry', 'logs', 'commander']);
  });
});

it('still reports while a service is down', async () => {
  await services.logs.stop();
  expect(await faults()).toEqual(expect.arrayContaining(['service-unreachable', 'clock-skew skewed']));
  const { body } = await services.registry.get('/api/services');
  expect(body.services.map(({ status }) => status)).toEqual(['up', 'unreachable', 'up']);
});
