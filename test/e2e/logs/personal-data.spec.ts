import { ADMIN_TOKEN, configFile, runCli, startRedis } from '../../support/index.js';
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

it.each([
  [{}, 400, 'all: true'],
  [{ query: 'a', from: null }, 400, 'from'],
  [{ all: true, dryRun: 'true' }, 400, 'dryRun'],
  [{ all: true, dryrun: true }, 400, 'dryrun'],
  [{ all: true, project: 'masked-list' }, 409, 'list mode'],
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
