import { admin, runningRegistry } from '../../testing/registry/registry.fixture.js';
import { SECOND } from '../../time/index.js';
import { Refusal } from '../../refusal/index.js';
import { ProjectFeed } from './project-feed.js';

const projects = {
  pay: { labels: { team: 'payments', tier: '1' } },
  'pay-eu': { labels: { team: 'payments-eu', tier: '1' } },
  search: { labels: { team: 'search', tier: '2' } },
  batch: { labels: { team: 'payments' } },
};

let registry;
beforeEach(async () => {
  registry = await runningRegistry({ projects });
  await registry.start(['pay/1', 'pay-eu/1', 'search/1']);
  registry.services.withLogs = ['pay', 'cron', 'batch'];
});

it.each([
  [{ q: 'TEAM=payments' }, ['pay', 'pay-eu']],
  [{ label: ['team=payments'] }, ['pay']],
  [{ label: [' Team = Payments '] }, ['pay']],
  [{ label: ['team=payments', 'team=search'] }, ['pay', 'search']],
  [{ label: ['team=payments', 'team=search', 'tier=2'] }, ['search']],
  [{ label: ['team=pay'] }, []],
])('filters by %j', (query, names) => {
  expect(registry.names(query)).toEqual(names);
});

it('says how a label and a cursor are written, and pages by name', () => {
  expect(() => registry.page({ label: ['payments'] })).toThrow('such as team=payments');
  expect(() => registry.page({ cursor: 'pay' })).toThrow('nextCursor');
  expect(registry.names({ cursor: registry.page({ limit: 2 }).nextCursor })).toEqual(['search']);
});

it('masks the credentials in heartbeat metadata', async () => {
  await registry.start(['vault/1'], { metadata: { pod: 'a', apiKey: 'abc', db: 'redis://li:abc@cache' } });
  expect(registry.page({ q: 'vault' }).projects[0].instances[0].metadata).toEqual({
    pod: 'a',
    apiKey: '[masked]',
    db: 'redis://li:[masked]@cache',
  });
});

describe('projects that only send logs', () => {
  it.each([
    [['*'], {}, ['batch', 'cron']],
    [['c*'], {}, ['cron']],
    [['*'], { name: ['cron', 'pay'] }, ['cron']],
    [['*'], { label: ['team=payments'] }, ['batch']],
    [['*'], { q: 'CRO' }, ['cron']],
    [['*'], { status: ['offline'] }, []],
  ])('within %j and for %j are %j', async (scope, filter, names) => {
    const found = await registry.logOnly.find(scope, filter);
    expect(found.projects.map(({ projectName }) => projectName)).toEqual(names);
  });

  it('are not known while the logs service or the heartbeats cannot be read', async () => {
    registry.store.away = true;
    await registry.tick();
    expect(await registry.logOnly.find(['*'])).toEqual({
      projects: [],
      error: expect.stringContaining('Heartbeats'),
    });
    registry.services.projectsWithLogs = () =>
      Promise.reject(new Refusal('unavailable', 'away', 'No answer.'));
    expect(await registry.logOnly.find(['*'])).toEqual({ projects: [], error: 'No answer.' });
  });
});

it('tells a viewer the list once, then only what changed within the scope', async () => {
  const feed = new ProjectFeed(['pay*']);
  const next = () => feed.eventsFor(registry.snapshot.version);
  expect(next()).toMatchObject([{ event: 'snapshot', data: { total: 2 } }]);
  await registry.pass(10 * SECOND);
  expect(next()).toMatchObject([
    { event: 'seen', data: { projects: [{ projectName: 'pay' }, { projectName: 'pay-eu' }] } },
  ]);
  await registry.start(['pay/2', 'search/2']);
  await registry.actions.remove(admin, 'pay-eu');
  expect(next()).toMatchObject([
    { event: 'change', data: { changed: [{ projectName: 'pay' }], removed: ['pay-eu'] } },
  ]);
  expect(next()).toEqual([]);
});
