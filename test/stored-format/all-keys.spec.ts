// Snapshots with joined lines, open events, error groups, purges and masks, in each stored format.
import { readFileSync } from 'node:fs';
import { JAVA_TRACE } from '../../libs/domain/src/testing/logs/container-lines.fixture.js';
import { startRedis, startService, startTarget, waitFor } from '../support/index.js';
import { ADDED_FIELDS, loadKeys, PROJECT, snapshotSettings } from './snapshot.js';

/** These exist only with Kubernetes or ClickHouse, after errors were grouped again, or for a day after `restore-lists`. */
const NOT_IN_A_SNAPSHOT = ['`bls:logs:followed`', '`bls:logs:history`', '`P:errors-earlier`', '`R:returned`'];

const snapshot = (name) => JSON.parse(readFileSync(`test/stored-format/${name}.json`, 'utf8'));

it('has, in the newest snapshot, every kind of lasting key that the docs list', () => {
  const { keys } = snapshot('format-3');
  const listed = [
    ...readFileSync('docs/redis-keys.md', 'utf8').matchAll(
      /`([PRC]|bls:(?:registry:\{…\}|logs|records)):([\w-]+)[^`]*`/g,
    ),
  ];
  const prefixes = { P: 'bls:logs:', R: 'bls:records:', C: 'bls:commands:' };
  const missing = listed.filter(
    ([, owner, kind]) =>
      !keys.some(
        ({ key }) => key.startsWith(prefixes[owner] ?? owner.replace('{…}', '')) && key.includes(`:${kind}`),
      ),
  );
  expect([listed.length > 20, missing.map(([name]) => name)]).toEqual([true, NOT_IN_A_SNAPSHOT]);
});

describe.each(['format-1-extended', 'format-2', 'format-3'])('%s', (name) => {
  const { keys, answers } = snapshot(name);
  // A group with a stack has a new id since its message counts.
  for (const group of answers['/api/logs/errors'].groups)
    if (name !== 'format-3' && group.sample.message.includes('\n')) group.id = expect.any(String);
  let service, env, redis;
  beforeAll(async () => {
    redis = await startRedis();
    await loadKeys(redis.client, keys);
    env = { ...redis.env, ...snapshotSettings((await startTarget()).url, ADDED_FIELDS) };
    // No intake yet, so that the open event and the staged line stay as they were.
    service = await startService('all', { ...env, LOGS_ROLE: 'reader' });
  });

  it.each(Object.keys(answers))('answers %s as the version that stored it did', async (path) => {
    expect((await service.get(path)).body).toMatchObject(answers[path]);
  });

  it('stores the open event and the staged line', async () => {
    const logs = await startService('logs', env);
    await waitFor(async () => {
      const { body } = await logs.get('/api/logs', { project: PROJECT, limit: 2 });
      expect(body.logs.map(({ message }) => message).sort()).toEqual([JAVA_TRACE[0], '退款 Ünï line20']);
    });

    // Known errors are not new under their new ids, and an error that is new is.
    const asked = { project: PROJECT, from: new Date().toISOString() };
    const known = answers['/api/logs/errors'].groups.map(({ sample }) => sample.message);
    const lines = [...known, 'vault is sealed'].map((message) => JSON.stringify({ level: 'error', message }));
    await redis.client.rpush(`${PROJECT}_项目控制台`, ...lines);
    await waitFor(async () => {
      const [{ groups }] = (await logs.get('/api/logs/errors/new', asked)).body.projects;
      expect(groups.map(({ template }) => template)).toEqual(['vault is sealed']);
    });
  });
});
