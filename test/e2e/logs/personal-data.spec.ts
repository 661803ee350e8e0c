import {
  ADMIN_TOKEN,
  configFile,
  runCli,
  scratchFolder,
  startRedis,
  startService,
  tokenEntry,
  waitFor,
} from '../../support/index.js';
import { personalDataContract } from '../../support/personal-data.contract.js';

const current = personalDataContract(async () => ({ redis: await startRedis() }));

it('purges from the command line only with --yes', async () => {
  const { service } = current;
  const cli = (...args) => runCli(args, { BLS_URL: service.url, BLS_TOKEN: ADMIN_TOKEN });
  await service.post('/api/logs', 'keep this\ndrop this', { query: { project: 'cli' } });
  expect(await cli('purge', 'cli', '--where', 'drop')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/drop this\n1 line of cli/),
  });
  expect(await cli('purge', 'cli', '--where', 'drop', '--yes')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Removed 1 line '),
  });
  expect((await cli('purges')).stdout).toMatch(/cli +\S+ +done +1 /);
  expect((await service.get('/api/logs', { project: 'cli' })).body.logs).toMatchObject([
    { message: 'keep this' },
  ]);
});

it("erases a user from a producer's own list, also a line past the limit of size", async () => {
  const { service, redis } = current;
  const key = 'masked-list_项目控制台';
  await redis.client.del(key);
  await redis.client.rpush(
    key,
    'paid userId=u-listed',
    'paid userId=u-other',
    `userId=u-listed ${'x'.repeat(300_000)}`,
  );
  const erased = await runCli(['erase', 'u-listed', '--yes'], {
    BLS_URL: service.url,
    BLS_TOKEN: ADMIN_TOKEN,
  });
  expect([erased.code, await redis.client.lrange(key, 0, -1)]).toEqual([0, ['paid userId=u-other']]);
});

it('makes the key for user ids from any token, and does not start with no secret at all', async () => {
  const redis = await startRedis();
  const { env } = configFile({ oidc: { issuer: 'http://127.0.0.1:1', audience: 'console', groups: [] } });
  const refused = await runCli(['serve', 'logs'], { ...redis.env, ...env, HOST: '0.0.0.0', PORT: '0' });
  expect([refused.code, refused.stdout + refused.stderr]).toEqual([
    1,
    expect.stringContaining('RECORDS_HASH_KEY'),
  ]);

  const withTokens = { ...configFile({ tokens: [tokenEntry('ana', 'admin')] }).env, HOST: '0.0.0.0' };
  for (const own of [{ DATA_DIR: scratchFolder() }, withTokens]) {
    await redis.flush();
    const started = await startService('logs', { ...redis.env, ADMIN_TOKEN: '', SERVICE_TOKEN: '', ...own });
    await waitFor(() => redis.client.exists('bls:records:sealed-keys'));
    await started.stop();
  }
});

it.each([
  [{}, 400, 'all: true'],
  [{ query: 'a', from: null }, 400, 'from'],
  [{ all: true, dryRun: 'true' }, 400, 'dryRun'],
  [{ all: true, dryrun: true }, 400, 'dryrun'],
])('refuses to purge %j', async (request, status, reason) => {
  const { body } = await current.service.post('/api/logs/purge', { project: 'cli', ...request });
  expect(body).toMatchObject({ status, detail: expect.stringContaining(reason) });
});

it("tries a line with a project's masks, and with more", async () => {
  const tried = async (more) =>
    (
      await current.service.post('/api/logs/try', {
        text: 'call 13812345678 pin=42',
        project: 'masked',
        ...more,
      })
    ).body;
  expect((await tried()).lines[0].message).toBe('call [masked] pin=42');
  expect((await tried({ maskFields: 'PIN', maskText: [{ pattern: 'c.ll' }] })).lines[0].message).toBe(
    '[masked] [masked] pin=[masked]',
  );
  expect((await tried({ maskText: ['phone'] })).detail).toContain('phone-cn');
});

it('does not start without the masks of a config file that it cannot read', async () => {
  const { env } = configFile("projects:\n  - match: '*'\n    maskText: [phone, { pattern: 'a*' }]\n");
  const { code, stdout, stderr } = await runCli(['serve', 'logs'], {
    ...current.redis.env,
    ...env,
    ADMIN_TOKEN,
  });
  expect(code).not.toBe(0);
  expect(stdout + stderr).toMatch(/maskText\[0\].*phone-cn[^]*maskText\[1\].*empty text/);
});
