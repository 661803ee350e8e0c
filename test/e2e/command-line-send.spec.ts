import {
  ADMIN_TOKEN,
  configFile,
  runCli,
  startRedis,
  startService,
  startTarget,
  tokenEntry,
  waitFor,
} from '../support/index.js';
import { startInstances } from '../support/instances.js';
import { lossyProxy } from '../support/lossy-proxy.js';

const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
let service, received;

const cli = (...args) => runCli(args, { BLS_URL: service.url, BLS_TOKEN: ADMIN_TOKEN });

beforeAll(async () => {
  const config = configFile({
    tokens: [tokenEntry('bo', 'operator')],
    projects: [
      {
        name: '订单',
        signingSecrets: { env: 'SECRET' },
        commands: [{ apiName: '/api/purge', approval: true }],
      },
    ],
  });
  const settings = { SECRET, COMMAND_ALLOWED_HOSTS: '127.0.0.1', LOG_STORAGE: 'indexed' };
  service = await startService('all', { ...(await startRedis()).env, ...config.env, ...settings });
  const actionsOf = (instance) => {
    const accept = ({ args, extraArgs }) => (received.push({ instance, args, extraArgs }), '好\x9b2J');
    const fail = () => Promise.reject(new Error('disk full'));
    return { '/api/reload': accept, '/api/purge': accept, '/api/fail': fail };
  };
  await startInstances(service, '订单', 3, actionsOf, { secret: SECRET });
});
beforeEach(() => (received = []));

it('sends a signed command that the producer library accepts, and shows its answer as text', async () => {
  const flags = ['--instance', 'pod-2', '--extra', '{"force":true}'];
  const { code, stdout } = await cli('send', '订单', '/api/reload', ...flags, '--', 'a b', '-f');
  expect(received).toEqual([{ instance: 'pod-2', args: ['a b', '-f'], extraArgs: { force: true } }]);
  expect(stdout).toMatch(/pod-2 +succeeded +200 .*"好\\u009b2J".*succeeded, reached 1 of 3/s);
  expect(code).toBe(0);
});

it('previews who would get it, and sends nothing', async () => {
  const { stdout } = await cli('send', '订单', '/api/reload', '--all', '--dry-run');
  expect(stdout).toMatch(/POST \(signed\).*It would reach 3 of 3/s);
  expect(stdout.match(/^pod-\d/gm)).toHaveLength(3);
  expect(received).toEqual([]);
});

it('exits 1 when a command to all cannot have reached every instance', async () => {
  const { url } = await startTarget();
  for (const instanceId of ['a', 'b'])
    await service.post('/api/heartbeats', { projectName: 'shared', instanceId, apiBaseUrl: url });
  await waitFor(
    async () =>
      (await service.get('/api/projects', { name: 'shared' })).body.projects[0].instances.length === 2,
  );
  expect(await cli('send', 'shared', '/api/reload', '--all')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('partial, reached 1 of 2'),
  });
});

it('exits 1 when the target fails', async () => {
  expect(await cli('send', '订单', '/api/fail')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('disk full'),
  });
});

it('shows a rollout batch by batch', async () => {
  const { code, stdout } = await cli(
    'send',
    '订单',
    '/api/reload',
    '--rolling',
    '--batch-size',
    '2',
    '--soak',
    '100ms',
  );
  expect(stdout).toMatch(
    /\[1\/2\] pod-\d \(canary\): passed.*\[2\/2\] pod-\d, pod-\d: .*succeeded, reached 3 of 3/s,
  );
  expect([code, received.length]).toEqual([0, 3]);
});

it('exits 6 for a halted rollout, which the command that it prints then cancels', async () => {
  const { code, stdout } = await cli('send', '订单', '/api/fail', '--rolling');
  expect(code).toBe(6);
  expect((await cli('commands', '--status', 'halted')).stdout).toMatch(/admin +halted +订单 \/api\/fail/);
  const cancelled = await cli(.../To give up: bls-console (.*)/.exec(stdout)[1].split(' '));
  expect(cancelled).toMatchObject({ code: 0, stdout: expect.stringContaining('cancelled') });
});

it('exits 6 for a command that awaits approval, which a second person then gives', async () => {
  const { code, stdout } = await cli('send', '订单', '/api/purge');
  expect([code, received]).toEqual([6, []]);
  const approved = await cli(.../approve it: bls-console (.*)/.exec(stdout)[1].split(' '), '--token', 'bo');
  expect([approved.code, received.length]).toEqual([0, 1]);
});

it('rejects a command that awaits approval, and says who did', async () => {
  const { commandId } = JSON.parse((await cli('send', '订单', '/api/purge', '--json')).stdout);
  const { stdout } = await cli('commands', 'reject', commandId, '--reason', 'not today', '--token', 'bo');
  expect([stdout, received]).toEqual([expect.stringContaining('Rejected by bo. not today'), []]);
});

it('keeps the digits of --extra', async () => {
  const { stdout } = await cli('send', '订单', '/api/reload', '--extra', '{"n":0.12345678901234567890}');
  expect(stdout).toContain('extraArgs: {"n":0.12345678901234567890}');
});

it('exits 5 when the answer is lost, and the key that it prints finds out without sending again', async () => {
  const proxy = await lossyProxy(Number(new URL(service.url).port));
  void proxy.loseReplyTo('/api/reload');
  const { code, stderr } = await cli('send', '订单', '/api/reload', '--url', `127.0.0.1:${proxy.port}`);
  expect(code).toBe(5);
  const again = await cli(
    'send',
    '订单',
    '/api/reload',
    .../--idempotency-key \S+/.exec(stderr)[0].split(' '),
  );
  expect([again.code, received.length]).toEqual([0, 1]);
});
