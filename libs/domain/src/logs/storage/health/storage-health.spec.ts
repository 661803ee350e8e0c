import { Refusal } from '../../../refusal/index.js';
import { logsInMemory } from '../../../testing/logs/in-memory-logs.fixture.js';
import { line, numbers } from '../../../testing/logs/logs.fixture.js';
import { SECOND } from '../../../time/index.js';

let logs;
beforeEach(async () => {
  logs = logsInMemory();
  await logs.catalog.add(['shop']);
  await logs.ingestReplicas.checkIn('one');
});
const push = (from, to) => logs.producer.push('shop', 'rpush', numbers(from, to).map(line));
async function intakeAfter(seconds) {
  logs.clock.advance(seconds * SECOND);
  await logs.health.measure();
  return logs.health.report().logIntake;
}

it('fails while lines wait and none is stored, and the doctor names the cause', async () => {
  await push(0, 3);
  expect((await intakeAfter(0)).message).toBeUndefined();
  logs.health.intake.noteFailure('shop', new Error('Redis lacks a command.'));
  expect(await intakeAfter(12)).toMatchObject({ message: expect.any(String), stalled: 1 });
  expect(await logs.findings()).toMatchObject([
    { check: 'log-intake-stalled', cause: { en: expect.stringContaining('Redis lacks a command.') } },
  ]);
  await logs.drain('shop');
  expect([(await intakeAfter(3)).message, await logs.findings()]).toEqual([undefined, []]);
});

it('passes while lines always wait but intake makes progress', async () => {
  for (let look = 0; look < 5; look++) {
    await logs.drain('shop');
    await push(look, look + 1);
    expect((await intakeAfter(12)).message).toBeUndefined();
  }
  expect([logs.health.queues.backlog, await logs.findings()]).toEqual([1, []]);
});

it('does not count the time in which Redis was away', async () => {
  await push(0, 3);
  await intakeAfter(0);
  logs.state.failure = new Refusal('unavailable', 'redis-unavailable', 'Redis is away.');
  await expect(intakeAfter(60)).rejects.toThrow('away');
  logs.state.failure = null;
  expect((await intakeAfter(3)).message).toBeUndefined();
});

it('fails when Redis refuses the search for new lists', async () => {
  jest.spyOn(logs.catalog, 'discover').mockImplementation(() => {
    throw new Refusal('unavailable', 'redis-denied', 'No SCAN.');
  });
  await expect(intakeAfter(0)).rejects.toThrow('No SCAN.');
  expect(logs.health.report().logIntake.message).toBe('redis-denied');
  expect(await logs.findings()).toMatchObject([{ check: 'redis-denied', severity: 'error' }]);
});

it('fails when a project has no room in the catalog, and not merely because it is full', async () => {
  await logs.catalog.add(numbers(0, 99));
  expect((await intakeAfter(0)).message).toBeUndefined();
  await logs.producer.push('late', 'rpush', [line('a')]);
  expect(await intakeAfter(30)).toMatchObject({
    message: expect.stringContaining('LOG_MAX_PROJECTS'),
    withoutRoom: 1,
  });
  expect(await logs.findings()).toMatchObject([
    { check: 'log-too-many-projects', projectName: 'late' },
    { check: 'log-unrouted' },
  ]);
});

it('notes that a producer trimmed lines that waited for intake', async () => {
  await push(0, 5);
  await intakeAfter(0);
  await push(5, 8);
  await intakeAfter(3);
  expect((await logs.stats('shop')).trimmedBeforeIntakeAt).toBeUndefined();
  await logs.producer.trim('shop', 'rpush', 5);
  await intakeAfter(3);
  await logs.drain('shop');
  expect(Date.parse((await logs.stats('shop')).trimmedBeforeIntakeAt)).toBe(logs.clock.time);
  expect(await logs.findings()).toMatchObject([{ check: 'log-trimmed-before-intake' }]);
});
