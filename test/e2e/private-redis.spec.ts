import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import {
  apiAt,
  cleanUp,
  freePort,
  onCleanUp,
  runCli,
  scratchFolder,
  startCli,
  startRedis,
  waitFor,
} from '../support/index.js';

afterEach(cleanUp);

async function startConsole(env) {
  const cli = startCli(['serve'], { PORT: await freePort(), ...env });
  await waitFor(() => expect(cli.output()).toContain('Data'), { timeout: 60_000 });
  const [, url, token] = /Open +(\S+)\/#token=(\S+)/.exec(cli.output());
  const redis = new Redis(/Redis +(redis\S+)/.exec(cli.output())[1], { retryStrategy: null });
  onCleanUp(() => redis.disconnect());
  return { ...cli, api: apiAt(url, token), url, token, redis };
}

it('runs sample projects on a private Redis, stops them all, and keeps the data for the next run', async () => {
  const DATA_DIR = scratchFolder();
  const first = await startConsole({ DATA_DIR });
  const instances = await waitFor(async () => {
    const { projects } = (await first.api.get('/api/projects')).body;
    const replicated = projects.find(
      (project) => project.status === 'online' && project.instances.length === 2,
    );
    expect((await first.api.get('/api/logs', { project: replicated.projectName })).body.logs).not.toEqual([]);
    return replicated.instances;
  });
  await first.redis.set('mine', 'kept');

  const rival = startCli(['serve'], { DATA_DIR, PORT: await freePort() });
  expect(await rival.exited).toBe(1);
  expect(rival.output()).toContain('If a console already runs on');

  expect(await first.stop('SIGINT')).toBe(0);
  await expect(first.redis.ping()).rejects.toThrow('Connection is closed');
  for (const { apiBaseUrl } of instances) await expect(fetch(apiBaseUrl)).rejects.toThrow('fetch failed');

  const second = await startConsole({ DATA_DIR, SAMPLES: 'off' });
  expect(second.token).toBe(first.token);
  expect(await second.redis.get('mine')).toBe('kept');

  const files = () =>
    readdirSync(join(DATA_DIR, 'appendonlydir'))
      .map((name) => readFileSync(join(DATA_DIR, 'appendonlydir', name)))
      .join();
  await second.redis.rpush('mine_项目控制台', '{"message":"paid","userId":"u-gone-7731","operation":"pay"}');
  await waitFor(() => files().includes('u-gone-7731'));
  const erase = (flag) =>
    runCli(['erase', 'u-gone-7731', '-p', 'mine', flag], { BLS_URL: second.url, BLS_TOKEN: second.token });
  expect((await erase('--dry-run')).stdout).toMatch(
    /1 line of user u-gone-7731 would[^]*mine +userId +u-gone-7731 +1/,
  );
  expect(await erase('--yes')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 line and 1 record'),
  });
  expect(files() + second.output()).not.toContain('u-gone-7731');

  await second.redis.shutdown().catch(() => {});
  await waitFor(() => expect(second.output()).toContain('started again'));
  await waitFor(async () => expect((await second.api.get('/health')).body.details.redis.status).toBe('up'));
  await second.redis.connect();
  expect(await second.redis.get('mine')).toBe('kept');

  await second.stop('SIGKILL');
  await waitFor(() => expect(second.redis.status).toBe('end'));
});

it('keeps a generated token over a restart with REDIS_URL, and says when the password is wrong', async () => {
  const redis = await startRedis();
  const url = new URL(redis.url);
  Object.assign(url, { username: 'nobody', password: 'wrong' });
  const env = { REDIS_URL: url.href, DATA_DIR: scratchFolder() };
  const tokens = [];
  for (let run = 0; run < 2; run++) {
    const cli = startCli(['serve', 'commander'], { ...env, PORT: await freePort() });
    tokens.push(await waitFor(() => /Token +(\S+)/.exec(cli.output())[1]));
    await waitFor(() => expect(cli.output()).toContain('Correct the login'));
    await cli.stop();
  }
  expect(tokens[1]).toBe(tokens[0]);
});
