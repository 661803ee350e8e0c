import { readFileSync } from 'node:fs';
import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { startRedis, startService, waitFor } from '../../support/index.js';

const cases = readFileSync('test/cases/heartbeats.ndjson', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

let redis, registry;
beforeAll(async () => {
  redis = await startRedis();
  registry = await startService('registry', redis.env);
});

function dated(entry, now) {
  return entry
    .replace(/<ms(-\d+)?>/g, (_whole, offset = 0) => now + Number(offset))
    .replaceAll('<s>', Math.floor(now / 1000))
    .replaceAll('<iso>', new Date(now).toISOString());
}

it.each(cases)('$case', async ({ push, expect: expected }) => {
  await redis.flush();
  await waitFor(async () =>
    expect((await registry.get('/api/projects')).body).toMatchObject({ total: 0, rejected: 0, stale: false }),
  );
  const now = Date.now();
  await redis.client.rpush(HEARTBEAT_LIST_KEY, ...push.map((entry) => dated(entry, now)));

  await waitFor(async () => {
    const { projects, rejected } = (await registry.get('/api/projects')).body;
    const shown = projects.map((project) => ({
      ...project,
      onlineInstances: project.instances.filter(({ status }) => status === 'online').length,
    }));
    expect(shown).toMatchObject(
      expected.projects.toSorted((a, b) => (a.projectName < b.projectName ? -1 : 1)),
    );
    expect(rejected).toBe(expected.rejected);
  });
});
