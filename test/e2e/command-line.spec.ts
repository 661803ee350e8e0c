import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import {
  ADMIN_TOKEN,
  CLI,
  configFile,
  freePort,
  runCli,
  startCli,
  startRedis,
  startService,
  tokenEntry,
  waitFor,
} from '../support/index.js';

let redis, service, env;

const cli = (...args) => runCli(args, env);
const line = (message, more) => ({ timestamp: '2026-03-01T08:15:00.250Z', level: 'info', message, ...more });
const log = (project, ...lines) =>
  redis.client.rpush(
    `${project}_项目控制台`,
    lines.map((one) => JSON.stringify(one)),
  );
const stored = (project, count) =>
  waitFor(async () => (await service.get('/api/logs/stats', { project })).body.totals.lines === count);
const messages = (stdout) => stdout.match(/^\{.*/gm)?.map((one) => JSON.parse(one).message) ?? [];

beforeAll(async () => {
  redis = await startRedis();
  const config = configFile({
    tokens: [tokenEntry('viewer', 'viewer')],
    projects: [{ name: '用户管理系统', labels: { team: '账号' } }],
  });
  service = await startService('all', {
    ...redis.env,
    ...config.env,
    LOG_STORAGE: 'indexed',
    OFFLINE_AFTER: '1h',
  });
  env = { BLS_URL: service.url, BLS_TOKEN: ADMIN_TOKEN, TZ: 'Asia/Shanghai' };
  await service.post('/api/heartbeats', [
    { projectName: '用户管理系统', apiBaseUrl: 'http://127.0.0.1:8080' },
    { projectName: 'orders', apiBaseUrl: 'http://127.0.0.1:8081', lastActiveAt: Date.now() - 3 * 86_400_000 },
  ]);
  await waitFor(async () => (await service.get('/api/projects')).body.total === 2);
});

describe('projects', () => {
  it('lines its table up with Chinese text', async () => {
    const { code, stdout } = await cli('projects');
    expect(stdout.replace(/now {5}|\d s ago |\d\d s ago/, 'lately  ').split('\n')).toEqual([
      'NAME           STATUS    ONLINE   LAST SEEN    LABELS',
      'orders         offline   0/1      3 days ago',
      '用户管理系统   online    1/1      lately       team=账号',
      '',
    ]);
    expect(code).toBe(0);
  });

  it('serves a script with JSON, and exits 1 for a name that is not found', async () => {
    const { code, stdout, stderr } = await cli(
      'projects',
      'orders',
      'nobody',
      '--status',
      'Offline',
      '--json',
    );
    expect(JSON.parse(stdout).projects).toMatchObject([{ projectName: 'orders' }]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Not found: nobody')]);
  });

  it('takes the address and the token from a sign-in link', async () => {
    expect((await runCli(['projects', '--url', `${service.url}/#token=viewer`])).code).toBe(0);
  });
});

describe('logs', () => {
  it('prints several projects oldest first, in local time, with stack traces', async () => {
    await log(
      'shop-web',
      line('GET /', { metadata: { ms: 3, who: 'a b' } }),
      line('hidden', { level: 'debug' }),
    );
    await stored('shop-web', 2);
    await log(
      'shop-订单',
      line('failed', { level: 'error', metadata: { error: { stack: 'Error: x\n  at f' } } }),
    );
    await stored('shop-订单', 1);
    expect((await cli('logs', 'shop-*', '--level', 'INFO,error')).stdout.split('\n')).toEqual([
      '2026-03-01 16:15:00.250 shop-web  INFO  GET / ms=3 who="a b"',
      '2026-03-01 16:15:00.250 shop-订单 ERROR failed',
      '    Error: x',
      '      at f',
      '',
    ]);
  });

  it("prints a container's line as its pod, its message and the application's fields", async () => {
    const kubernetes = {
      pod_name: 'pay-1',
      namespace_name: 'prod',
      container_name: 'pay',
      labels: { app: 'pay' },
    };
    const shipped = (text) => ({
      time: '2026-03-01T08:15:00.250Z',
      stream: 'stdout',
      _p: 'F',
      log: text,
      kubernetes,
    });
    await log(
      'pay',
      shipped('{"msg":"paid","hostname":"pay-1","order":7}'),
      shipped('INFO refunded order=8'),
    );
    await stored('pay', 2);
    expect((await cli('logs', 'pay')).stdout.split('\n')).toEqual([
      '2026-03-01 16:15:00.250 pay-1 INFO  paid order=7',
      expect.stringMatching(/^2026-03-01 16:15:00.250 pay-1 INFO {2}(INFO )?refunded order=8$/),
      '',
    ]);
  });

  it('lets no log line drive the terminal, and colours only when asked to', async () => {
    await log('a*', line('\x1b[31mred\x1b[0m \x1b[2J\x9b2J\rover\nnext'));
    await stored('a*', 1);
    const plain = '2026-03-01 16:15:00.250 INFO  red \\u001b[2J\\u009b2J\\u000dover\n    next\n';
    expect((await runCli(['logs', 'a*'], { ...env, FORCE_COLOR: '1', NO_COLOR: '1' })).stdout).toBe(plain);
    expect((await runCli(['logs', 'a*'], { ...env, FORCE_COLOR: '1' })).stdout).toContain(
      '\x1b[32mINFO \x1b[39m red',
    );
  });

  it('reads every page since a time, and ends quietly when its reader has seen enough', async () => {
    const recent = Array.from({ length: 2500 }, (_, index) => `recent ${index} ${'.'.repeat(100)}`);
    await log('long', line('recent? no'), ...recent.map((one) => line(one, { timestamp: new Date() })));
    await stored('long', 2501);
    expect(messages((await cli('logs', 'long', '--since', '15m', '-q', 'RECENT', '--json')).stdout)).toEqual(
      recent,
    );

    const child = spawn(process.execPath, [CLI, 'logs', 'long', '--since', '15m'], { env });
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  it('follows across a restart of the console, with no line lost or doubled', async () => {
    await log('live', line('1'));
    await stored('live', 1);
    const tail = startCli(['logs', 'live', '-f', '--json'], env);
    await waitFor(() => expect(messages(tail.output())).toEqual(['1']));
    await log('live', line('2'));
    await waitFor(() => expect(messages(tail.output())).toEqual(['1', '2']));

    await service.stop();
    await log('live', line('3'));
    service = await service.startAgain();
    await waitFor(() => expect(messages(tail.output())).toEqual(['1', '2', '3']));
    await tail.stop();
  });
});

it("pages through a user's records", async () => {
  const records = [1, 2, 3].map((day) => ({
    userId: '42',
    operation: '登录',
    status: 'ok',
    startTime: `2026-03-0${day}T00:00Z`,
  }));
  await service.post('/api/records', records, { query: { project: 'orders' } });
  expect(await cli('records', '42', '--page', '2', '--page-size', '2')).toEqual({
    code: 0,
    stdout:
      'TIME                  PROJECT   OPERATION   STATUS   RESULT\n2026-03-01 08:00:00   orders    登录        ok\n',
    stderr: expect.stringContaining('Page 2 of 2; 3 records'),
  });
});

it('migrates: dry, then for real, then deleting the old key', async () => {
  await redis.client.set(
    '旧_项目心跳',
    '{"apiBaseUrl":"http://127.0.0.1:8082","lastActiveAt":1704067200000}',
  );
  expect((await cli('migrate', '--dry-run')).stdout).toMatch(/would import +旧 +http.*nothing was written/s);
  expect((await cli('migrate')).stdout).toContain('Done: imported 1, skipped 0, deleted 0.');
  expect((await cli('migrate', '--delete-old-keys')).stdout).toMatch(/deleted +旧_项目心跳/);
  expect(await redis.client.exists('旧_项目心跳')).toBe(0);
});

it("gives the doctor's cause and fix in the chosen language, and exits 1 on an error", async () => {
  await redis.client.set('orders_项目控制台', 'not a list');
  const { findings } = (await service.get('/api/doctor', { project: 'orders' })).body;
  const { cause, fix } = findings.find((finding) => finding.cause.zh.includes('orders_项目控制台'));
  const { code, stdout } = await cli('doctor', 'orders', '--lang', 'zh');
  expect(stdout).toContain(cause.zh);
  expect(stdout).toContain(`→ ${fix.zh}`);
  expect(code).toBe(1);
});

it('checks a config file with no console, and names the line of a fault', async () => {
  expect((await runCli(['config', 'check', 'examples/samples/config.yaml'])).code).toBe(0);
  const { path } = configFile('projects:\n  - name: a\n    offlineAfter: soon\n');
  expect(await runCli(['config', 'check'], { CONFIG_FILE: path })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('config.yaml:3: projects[0].offlineAfter: must be a duration'),
  });
});

it.each([
  [2, 'Write a duration such as 15m', () => ['logs', '--since', '01/02/2026']],
  [2, 'from 0 to 100000', () => ['logs', '-n', '100001']],
  [3, 'lacks', () => ['migrate', '--token', 'viewer']],
  [4, 'ECONNREFUSED', async () => ['projects', '--url', `127.0.0.1:${await freePort()}`]],
])('exits %i and says why: %s', async (code, reason, args) => {
  expect(await cli(...(await args()))).toEqual({ code, stdout: '', stderr: expect.stringContaining(reason) });
});

it("prints the package's version", async () => {
  expect((await cli('--version')).stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
});
