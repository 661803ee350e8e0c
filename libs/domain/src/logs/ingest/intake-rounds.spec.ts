import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { line, numbers } from '../../testing/logs/logs.fixture.js';
import { BLOCK_LINES } from '../storage/blocks/block.js';
import { LogDiscovery } from './discovery.js';

const running = { aborted: false };

let logs;
beforeEach(() => void (logs = logsInMemory()));

const push = (project, count) => logs.producer.push(project, 'rpush', numbers(0, count).map(line));

it('serves a quiet project before a flooding one is through', async () => {
  await Promise.all([push('flood', 3 * BLOCK_LINES), push('quiet', 1)]);
  await new LogDiscovery(logs.catalog, logs.clock).findLists(running);
  await logs.rounds.run(running);
  const order = logs.events.stored.mock.calls.map(([project]) => project);
  expect([order.length, order.indexOf('quiet') < 2]).toEqual([4, true]);
});

it('lets the posted lines of many busy projects gather, but never lines that a producer may trim', async () => {
  const projects = numbers(0, 60).map((n) => `p${n}`);
  const round = async (after, posted) => {
    for (const project of posted) await logs.post(project, line('posted'));
    logs.events.stored.mockClear();
    logs.clock.advance(after);
    await logs.rounds.run(running);
    return logs.events.stored.mock.calls.map(([project]) => project);
  };
  expect(await round(0, projects)).toHaveLength(60);
  await push('p7', 1);
  expect(await round(200, projects)).toEqual(['p7']);
  expect(await round(800, [])).toHaveLength(59);
  await round(5000, ['p1']);
  expect(await round(200, ['p1'])).toEqual(['p1']);
});

it("goes on with the other projects when one project's intake fails", async () => {
  await Promise.all([push('a', 1), push('b', 1), logs.catalog.add(['a', 'b'])]);
  logs.observer.observe.mockRejectedValueOnce(new Error('fault'));
  await logs.rounds.run(running);
  expect([logs.events.failed.mock.calls.length, logs.events.stored.mock.calls.length]).toEqual([1, 1]);
});

it('shares projects among replicas, and takes over what one that left had claimed', async () => {
  const projects = numbers(0, 30).map((n) => `p${n}`);
  const other = logsInMemory({}, { state: logs.state, replica: 'two' });
  await Promise.all([logs.catalog.add(projects), logs.ingestReplicas.checkIn('two')]);
  for (const project of projects) await push(project, 1);
  for (const { rounds } of [logs, other]) await rounds.run(running);
  const shares = [logs, other].map(({ events }) => events.stored.mock.calls.length);
  expect([Math.min(...shares) > 5, shares[0] + shares[1]]).toEqual([true, 30]);

  for (const project of projects) await push(project, 1).then(() => other.staging.claim(project, 'rpush'));
  await other.rounds.leave();
  logs.clock.advance(1000);
  await logs.rounds.run(running);
  expect(await logs.messages(projects)).toHaveLength(60);
});

it('takes in a project that replaces another in the catalog', async () => {
  await logs.catalog.add(['old']);
  await logs.rounds.run(running);
  await Promise.all([logs.catalog.remove('old'), logs.catalog.add(['new']), push('new', 1)]);
  logs.clock.advance(1000);
  await logs.rounds.run(running);
  expect(logs.events.stored.mock.calls.map(([project]) => project)).toEqual(['new']);
});

it('finds stored lines again after the catalog was lost, and says when it is full', async () => {
  const discovery = new LogDiscovery(logs.catalog, logs.clock);
  await logs.push('shop', ['one']);
  await logs.catalog.remove('shop');
  await discovery.findStored(running);
  expect(await logs.catalog.names()).toEqual(['shop']);

  for (const project of numbers(0, 100)) await push(project, 1);
  await expect(discovery.findLists(running)).rejects.toThrow('LOG_MAX_PROJECTS');
});

it('lists a project again whose lines it stored just after Redis was emptied', async () => {
  await logs.catalog.add(['shop']);
  await logs.rounds.run(running);
  await logs.catalog.remove('shop');
  await push('shop', 1);
  await logs.rounds.run(running);
  logs.clock.advance(1000);
  await logs.rounds.run(running);
  expect(await logs.catalog.names()).toEqual(['shop']);
});
