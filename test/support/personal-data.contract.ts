import { readFileSync } from 'node:fs';
import {
  EVENTS_WITH_SECRETS,
  MASK_SETTINGS,
  SECRETS,
  secretsIn,
} from '../../libs/domain/src/testing/logs/secrets.fixture.js';
import { configFile, startService, waitFor } from './index.js';
import { everyAnswer, everythingInRedis, untilPurged } from './personal-data.js';

const USER = 'u-gone-7731';
const LINES = 40_000;

export const MASKED_CONFIG = {
  projects: [
    { match: 'masked*', ...MASK_SETTINGS },
    { name: 'masked-users', maskFields: ['userId'] },
    { name: 'masked-list', logStorage: 'list' },
  ],
};

/**
 * What masks and purges promise of a running service. `open` gives `redis`, the service's `env`, and with
 * history, `inHistory`: its rows of a project as text, once it holds this many.
 */
export function personalDataContract(open) {
  const current = {};
  let redis, env, inHistory;
  beforeAll(async () => {
    ({ redis, env, inHistory = async () => '' } = await open());
    env = { ...redis.env, ...configFile(MASKED_CONFIG).env, LOG_STORAGE: 'indexed', ...env };
    Object.assign(current, { redis, env, service: await startService('all', env) });
  }, 120_000);
  const push = (project, entries) => redis.client.rpush(`${project}_项目控制台`, entries);
  const countOf = async (service, query) => (await service.get('/api/logs/histogram', query)).body.total;

  it.each(['masked', 'masked-list'])('shows and stores no secret of %s', async (project) => {
    const { service } = current;
    const tail = await service.stream('/api/logs/tail', { project });
    await push(project, [...EVENTS_WITH_SECRETS.flat(), '{"message":"last"}']);
    await service.post(
      '/api/records',
      { userId: 'u1', operation: `call ${SECRETS.phone}`, password: SECRETS.password },
      { query: { project } },
    );
    await waitFor(
      () => tail.events.filter(({ event }) => event === 'log').length === EVENTS_WITH_SECRETS.length + 1,
    );
    tail.close();
    const history = project === 'masked' ? await inHistory(project, EVENTS_WITH_SECRETS.length + 1) : '';

    const answers = await everyAnswer(service, project, 'u1');
    const stored = await everythingInRedis(redis, ['masked-list_项目控制台']);
    for (const text of [answers, stored]) expect(text).toContain('call [masked]');
    expect(secretsIn(answers + JSON.stringify(tail.events) + stored + history + service.output())).toEqual(
      [],
    );
    for (const secret of Object.values(SECRETS))
      expect(await countOf(service, { project, q: secret })).toBe(0);
  });

  it('shows and stores no credential under default settings, and keeps what is none', async () => {
    const { service } = current;
    const all = readFileSync('test/cases/secrets.ndjson', 'utf8').trim().split('\n');
    const cases = all.map((each) => JSON.parse(each)).filter(({ settings }) => !settings);
    await push('defaults', [...cases.map(({ line }) => line), '{"message":"last"}']);
    const exported = await waitFor(async () => {
      const { text } = await service.get('/api/logs/export', { project: 'defaults' });
      return text.includes('"last"') && text;
    });
    const left = exported + (await everyAnswer(service, 'defaults', 'u1')) + (await everythingInRedis(redis));
    expect(cases.flatMap(({ hidden }) => hidden).filter((text) => left.includes(text))).toEqual([]);
    expect(cases.flatMap(({ kept }) => kept).filter((text) => !exported.includes(text))).toEqual([]);
  });

  it('erases a user whose id is masked from every tier, and writes the id nowhere', async () => {
    const [{ service }, project, userId] = [current, 'masked-users', 'u-masked-5512'];
    await push(project, [
      `INFO gone userId=${userId}`,
      `{"message":"gone","userId":"${userId}"}`,
      `INFO stays userId=${userId}-b`,
    ]);
    await waitFor(async () => (await service.get('/api/logs', { project })).body.logs.length === 3);
    await inHistory(project, 3);
    await service.get('/api/records', { userId });
    const { body } = await service.post('/api/logs/erase', { userId });

    expect(await untilPurged(service, body.purgeId)).toMatchObject({ status: 'done', removed: 2 });
    expect((await service.get('/api/logs/export', { project })).text).toBe('INFO stays userId=[masked]\n');
    expect((await inHistory(project, 1)) + (await everythingInRedis(redis)) + service.output()).not.toContain(
      userId,
    );
  });

  it('leaves nothing of a purged user after kill -9 in the middle of the purge', async () => {
    const project = 'shop';
    const reader = await startService('logs', { ...env, LOGS_ROLE: 'reader' });
    const lineOf = (n) =>
      JSON.stringify(
        n % 500 === 0
          ? {
              level: 'error',
              message: `no stock for ${USER.replaceAll(/\d|-/g, 'x')}`,
              userId: USER,
              operation: 'pay',
            }
          : { message: `line ${n}`, ...(n === 1 && { userId: 'u1', operation: 'pay' }) },
      );
    for (let first = 0; first < LINES; first += 5000)
      await push(
        project,
        Array.from({ length: 5000 }, (_, at) => lineOf(first + at)),
      );
    const request = { project, query: `userId:${USER}` };
    expect((await current.service.post('/api/logs/purge', { ...request, dryRun: true })).body.matched).toBe(
      LINES / 500,
    );
    await inHistory(project, LINES);
    expect(await countOf(reader, request)).toBe(LINES / 500);
    const newest = (await reader.get('/api/logs', { project, limit: 499 })).body.logs;

    const { status, body } = await current.service.post('/api/logs/purge', request);
    expect(status).toBe(202);
    const [index] = await redis.keys('bls:logs:*:shop:index');
    const rewritten = async () =>
      (await redis.client.zrange(index, 0, -1)).filter((entry) => entry.includes('~')).length;
    await waitFor(async () => (await rewritten()) > 0, { every: 1 });
    await current.service.stop('SIGKILL');
    expect(await rewritten()).toBeLessThan(LINES / 1000);
    const output = current.service.output();

    const service = (current.service = await current.service.startAgain());
    expect(await untilPurged(reader, body.purgeId)).toMatchObject({ status: 'done', removed: LINES / 500 });
    expect(await countOf(reader, request)).toBe(0);
    expect((await reader.get('/api/logs', { project, limit: 499 })).body.logs).toEqual(newest);
    const left = [
      await everyAnswer(service, project, 'u1'),
      (await reader.get('/api/logs/export', { project })).text,
      await everythingInRedis(redis),
      await inHistory(project, LINES - LINES / 500),
      output + service.output(),
    ].join();
    expect([USER, 'no stock for'].filter((text) => left.includes(text))).toEqual([]);
    expect(output).toContain('"action":"logs.purge"');
    await reader.stop();
  }, 180_000);

  return current;
}
