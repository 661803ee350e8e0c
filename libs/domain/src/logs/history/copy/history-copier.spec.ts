import { logsWithHistory } from '../../../testing/logs/history/history.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { DAY, HOUR, MINUTE } from '../../../time/index.js';
import { historyRefusal } from '../ports.js';
import { TAKEOVER } from './history-copier.js';

const AWAY = historyRefusal('history-unavailable', 'ClickHouse is away.');
const lines = (from, to) => numbers(from, to).map((n) => line(n));
const copied = ({ history }, project = 'shop') =>
  history.stored.filter((each) => each.project === project).map(({ mapped }) => mapped.message);
const replicaOf = ({ state, history, progress }) => logsWithHistory({}, { state, history, progress });
const findings = async (logs) =>
  (await logs.tier.findings(admin)).map(({ check, severity }) => `${severity} ${check}`);

it('copies what Redis already holds, all projects in one batch, and then only what is new', async () => {
  const logs = logsWithHistory();
  const append = jest.spyOn(logs.history, 'append');
  await logs.push('shop', lines(0, 2500));
  await logs.push('pay', lines(0, 2));
  await logs.copy();
  await logs.copy();
  expect(append).toHaveBeenCalledTimes(1);

  await logs.push('shop', lines(2500, 2501));
  await logs.copy();
  expect([copied(logs), copied(logs, 'pay')]).toEqual([numbers(0, 2501), ['0', '1']]);
  expect(logs.historyEvents.copied.mock.calls).toEqual([[2502], [1]]);
});

it('bounds a batch by size, and puts a small backlog into the first', async () => {
  const logs = logsWithHistory();
  const append = jest.spyOn(logs.history, 'append');
  await logs.push(
    'shop',
    numbers(0, 6000).map((n) => line(n, { pad: 'x'.repeat(2000) })),
  );
  logs.clock.advance(1);
  await logs.push('pay', lines(0, 1));
  await logs.copy();
  expect(append.mock.calls.map(([{ ranges }]) => ranges.map(({ project }) => project))).toEqual([
    ['pay', 'shop'],
    ['shop'],
  ]);
  expect(copied(logs)).toEqual(numbers(0, 6000));
});

it('keeps the lines of different days apart, also when they share a block', async () => {
  const logs = logsWithHistory();
  const append = jest.spyOn(logs.history, 'append');
  const today = Math.floor(logs.clock.time / DAY);
  for (let n = 0; n < 9; n++) {
    await logs.push('shop', lines(n, n + 1));
    if (n % 3 === 2) logs.clock.advance(DAY);
  }
  expect((await logs.reader.directory('shop')).blocks).toHaveLength(2);
  await logs.copy();
  expect(
    append.mock.calls.map(([{ day, ranges }]) => [day - today, ranges[0].end - ranges[0].start]),
  ).toEqual([
    [0, 3],
    [1, 3],
    [2, 3],
  ]);
});

it.each(
  [
    ['progress', 'begin'],
    ['history', 'append'],
    ['progress', 'finish'],
  ].flatMap((step) => ['before', 'after'].map((when) => [when, ...step])),
)('copies each line once when a replica stops %s %s.%s', async (when, port, method) => {
  const logs = logsWithHistory();
  await logs.push('shop', lines(0, 5));
  const real = logs[port][method].bind(logs[port]);
  jest.spyOn(logs[port], method).mockImplementationOnce(async (...parts) => {
    if (when === 'after') await real(...parts);
    throw new Error('Stopped');
  });
  await expect(logs.copy()).rejects.toThrow('Stopped');
  await logs.push('shop', lines(5, 8));
  const other = replicaOf(logs);
  await other.copy();
  logs.clock.advance(TAKEOVER);
  await other.copy();
  expect(copied(logs)).toEqual(numbers(0, 8));
});

it('copies each line once while two replicas copy and blocks are merged', async () => {
  const logs = logsWithHistory();
  const other = replicaOf(logs);
  for (let n = 0; n < 40; n++)
    await Promise.all([logs.copy(), logs.push('shop', lines(n, n + 1)), other.copy()]);
  await logs.copy();
  expect(copied(logs)).toEqual(numbers(0, 40));
});

it("copies other projects while another replica's insert is under way, and leaves that one alone", async () => {
  const logs = logsWithHistory();
  const append = logs.history.append.bind(logs.history);
  await logs.push('shop', lines(0, 2));
  const appended = jest.spyOn(logs.history, 'append').mockImplementationOnce(async (...parts) => {
    await logs.push('shop', lines(2, 3));
    await logs.push('pay', lines(0, 1));
    await replicaOf(logs).copy();
    expect([copied(logs), copied(logs, 'pay')]).toEqual([[], ['0']]);
    return append(...parts);
  });
  await logs.copy();
  await logs.copy();
  expect([copied(logs), appended.mock.calls.length]).toEqual([numbers(0, 3), 3]);
});

it('copies the lines of a known project that a wipe took out of the catalog', async () => {
  const logs = logsWithHistory();
  await logs.push('shop', lines(0, 1));
  await logs.copy();
  await logs.push('shop', lines(1, 2));
  logs.state.catalog.clear();
  await logs.copy();
  expect(copied(logs)).toEqual(['0', '1']);
});

it('copies nothing of a project whose history is off, and does not hold its retention back', async () => {
  const logs = logsWithHistory({ maxLines: 1 }, { age: { value: null } });
  await logs.push('shop', lines(0, 3));
  await logs.copy();
  await logs.enforce();
  expect([copied(logs), await logs.messages('shop')]).toEqual([[], ['2']]);
});

it('masks a line that was stored before its mask was set', async () => {
  const logs = logsWithHistory();
  await logs.push('shop', [line('signed in', { password: 'hunter2' })]);
  logs.policy.masks = { fields: ['password'], kinds: [], patterns: [] };
  await logs.copy();
  const [{ bytes, mapped }] = logs.history.stored;
  expect(mapped.message).toBe('signed in');
  expect(Buffer.from(bytes).toString() + JSON.stringify(mapped)).not.toContain('hunter2');
});

it('goes on past a damaged block, and counts its lines as lost', async () => {
  const logs = logsWithHistory();
  await logs.push('shop', lines(0, 2));
  await logs.push('shop', lines(2, 5));
  logs.state.of('shop').data.delete(logs.state.of('shop').index[0].id);
  await logs.copy();
  expect(copied(logs)).toEqual(numbers(2, 5));
  expect(logs.historyEvents.lost.mock.calls).toEqual([['shop', 2]]);
});

it("holds a project's limits back until its lines are copied, and says that they wait", async () => {
  const logs = logsWithHistory({ maxLines: 2, maxAge: MINUTE, maxSize: 1 });
  await logs.push('shop', lines(0, 5));
  expect(await findings(logs)).toEqual(['ok log-history']);
  logs.history.failure = AWAY;
  await expect(logs.copy()).rejects.toBe(AWAY);
  logs.clock.advance(HOUR);
  await logs.enforce();
  expect((await logs.stats('shop')).lines).toBe(5);
  expect(await logs.tier.admin.measureBacklog()).toEqual({ lines: 5, lag: HOUR });
  expect(await findings(logs)).toEqual(['error log-history', 'error log-history-lag']);

  logs.history.failure = null;
  await logs.copy();
  await logs.enforce();
  expect([(await logs.stats('shop')).lines, await logs.messages('shop')]).toEqual([0, numbers(0, 5)]);
  expect(await logs.tier.admin.measureBacklog()).toEqual({ lines: 0, lag: 0 });
});

it('counts the uncopied lines that the total budget removes, and no others', async () => {
  const logs = logsWithHistory({}, { budget: 1 });
  await logs.push('shop', lines(0, 2));
  await logs.copy();
  await logs.push('shop', lines(2, 5));
  await logs.enforce();
  expect(logs.historyEvents.lost.mock.calls).toEqual([['shop', 3]]);
  expect((await logs.tier.admin.report(admin)).projects).toMatchObject([
    { project: 'shop', lines: 2, lost: 3 },
  ]);
  expect(await findings(logs)).toEqual(['warning log-history-lost']);
});

it('holds limits back on a replica without CLICKHOUSE_URL too, once another replica has copied', async () => {
  const logs = logsWithHistory();
  const { state, progress } = logs;
  const without = logsWithHistory({ maxLines: 1 }, { state, progress, isOn: false });
  await logs.push('shop', lines(0, 3));
  await without.enforce();
  expect([(await logs.stats('shop')).lines, await without.tier.parts.guard.findings()]).toEqual([1, []]);

  await logs.copy();
  await logs.push('shop', lines(3, 6));
  await without.enforce();
  expect((await logs.stats('shop')).lines).toBe(3);
  expect(await without.tier.parts.guard.findings()).toMatchObject([{ severity: 'error' }]);
});
