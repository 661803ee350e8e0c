import { logsWithHistory } from '../../../testing/logs/history/history.fixture.js';
import { admin, line, numbers } from '../../../testing/logs/logs.fixture.js';
import { DAY, HOUR, MINUTE } from '../../../time/index.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';
import { missingIn } from '../../query/project-log.js';
import { SearchBudget } from '../../query/search-budget.js';
import { LogAggregator } from '../../query/index.js';
import { historyRefusal } from '../ports.js';

const AWAY = historyRefusal('history-unavailable', 'ClickHouse is away.');
const lines = (from, to) => numbers(from, to).map((n) => line(n));
const aggregate = (logs, request) =>
  new LogAggregator({ ...logs, timeLimit: Infinity }).aggregate(admin, {
    limit: 10,
    ...request,
  });
const exported = async (logs) =>
  (await logs.exported('shop'))
    .toString()
    .trim()
    .split('\n')
    .map((each) => JSON.parse(each).message);

/** Twelve lines in blocks of two, an hour apart. Redis keeps the last seven. */
async function spanning() {
  const logs = logsWithHistory();
  for (let n = 0; n < 12; n += 2) {
    logs.clock.advance(HOUR);
    await logs.push('shop', lines(n, n + 2));
  }
  await logs.copy();
  await logs.keepInRedis('shop', 7);
  return logs;
}

function wipeRedis({ state, progress, clock }) {
  state.projects.clear();
  state.catalog.clear();
  progress.projects.clear();
  clock.advance(MINUTE);
}

describe.each([
  ['a page', (logs) => logs.messages('shop'), numbers(0, 12)],
  ['an export', exported, numbers(0, 12)],
  ['an aggregate', async (logs) => (await aggregate(logs)).matched, 12],
  ['a histogram', async (logs) => (await logs.counter.histogram(admin, { buckets: 5 })).total, 12],
])('%s', (_, read, expected) => {
  it.each([6, 4, 1, 0])(
    'has each line once when retention leaves %i in Redis while it is read',
    async (kept) => {
      const logs = await spanning();
      const reader = logsWithHistory({}, logs);
      const summaries = reader.blocks.summaries.bind(reader.blocks);
      const removal = jest.spyOn(reader.blocks, 'summaries').mockImplementationOnce(async (...parts) => {
        await logs.keepInRedis('shop', kept);
        return summaries(...parts);
      });
      expect(await read(reader)).toEqual(expected);
      expect(removal).toHaveBeenCalled();
    },
  );
});

it.each([
  ['not copied yet', [{ project: 'shop', count: 2 }]],
  ['copied', undefined],
])('knows whether an export lacks a line that was %s when retention took it', async (state, missing) => {
  const logs = await spanning();
  await logs.push('shop', lines(12, 14));
  if (state === 'copied') await logs.copy();
  const log = await logsWithHistory({}, logs).projectLogs.open('shop');
  await logs.keepInRedis('shop', 0);
  let count = 0;
  for await (const found of log.oldestFirst(EVERY_LINE, new SearchBudget(logs.clock, Infinity)))
    count += found.length;
  expect([count, missingIn([log])]).toEqual([missing ? 12 : 14, missing]);
});

it.each([
  ['few lines match', 'rare', 3, 0],
  ['many do', 'line', 1803, 3],
])(
  'asks history once for all projects, and then each only if it must, when %s',
  async (_, q, count, alone) => {
    const logs = logsWithHistory();
    for (const project of ['shop', 'pay', 'inn']) {
      await logs.push(project, [line('rare line'), ...numbers(0, 600).map((n) => line(`line ${n}`))]);
      logs.clock.advance(HOUR);
    }
    await logs.copy();
    for (const project of ['shop', 'pay', 'inn']) await logs.keepInRedis(project, 1);
    const [together, byProject] = [jest.spyOn(logs.history, 'anyLines'), jest.spyOn(logs.history, 'lines')];
    const page = await logs.page(['shop', 'pay', 'inn'], { q, limit: 2000 });
    expect([page.logs.length, together.mock.calls.length, byProject.mock.calls.length]).toEqual([
      count,
      1,
      alone,
    ]);
  },
);

it('reads old lines after Redis was wiped, and puts new ones after them', async () => {
  const logs = await spanning();
  const [{ position }] = await logs.all('shop');
  wipeRedis(logs);
  expect((await logs.projectLogs.list(admin)).projects).toMatchObject([{ project: 'shop' }]);
  expect((await logs.queries.lineAt('shop', position)).message).toBe('0');
  await logs.push('shop', lines(12, 14));
  await logs.copy();
  expect(await logs.messages('shop', { limit: 3 })).toEqual(numbers(0, 14));
});

it('reads the lines that a restored Redis lacks, also once it has newer ones', async () => {
  const logs = await spanning();
  const stored = logs.state.of('shop');
  const backup = {
    index: stored.index,
    state: { ...stored.state },
    progress: new Map(logs.progress.projects),
  };
  await logs.push('shop', lines(12, 14));
  await logs.copy();
  Object.assign(stored, { index: backup.index, state: backup.state });
  logs.progress.projects = backup.progress;
  expect(await logs.messages('shop')).toEqual(numbers(0, 14));

  // Another server numbers its lines from its clock.
  stored.state.settled = stored.state.runFrom = stored.state.next += 60_000_000;
  await logs.push('shop', lines(14, 16));
  await logs.copy();
  expect([await logs.messages('shop', { limit: 3 }), await exported(logs)]).toEqual([
    numbers(0, 16),
    numbers(0, 16),
  ]);
  expect((await aggregate(logs)).matched).toBe(16);
});

it('hides lines past a shortened age at once, and deletes them later', async () => {
  const logs = await spanning();
  logs.age.value = 4.5 * HOUR;
  expect(await logs.messages('shop')).toEqual(numbers(2, 12));
  await logs.tier.admin.removeExpired();
  expect(logs.history.stored).toHaveLength(12);
  logs.clock.advance(3 * DAY);
  await logs.tier.admin.removeExpired();
  expect(logs.history.stored).toHaveLength(0);
});

it("removes one project's history, for those who may, and does not copy it again", async () => {
  const logs = await spanning();
  await logs.push('pay', lines(0, 1));
  await logs.copy();
  const viewer = { ...admin, grants: [{ role: 'viewer', projects: ['pay'] }] };
  await expect(logs.tier.admin.removeProject(viewer, 'pay')).rejects.toMatchObject({ kind: 'forbidden' });
  expect(await logs.tier.admin.report(viewer)).toMatchObject({ bytes: null, projects: [{ project: 'pay' }] });
  expect(await logs.tier.admin.removeProject(admin, 'shop')).toEqual({ removed: 12 });
  await logs.copy();
  expect(logs.history.stored.map(({ project }) => project)).toEqual(['pay']);
  expect(await logs.messages('shop')).toEqual(numbers(5, 12));
});

describe('while history is away', () => {
  let logs;
  beforeEach(async () => {
    logs = await spanning();
    logs.history.failure = AWAY;
  });

  it('answers in full what needs only Redis', async () => {
    const from = logs.clock.time - HOUR;
    expect(await logs.page('shop', { limit: 7 })).toMatchObject({ logs: { length: 7 }, unfinished: false });
    expect(await logs.page('shop', { from, q: 'none' })).toMatchObject({
      logs: [],
      unfinished: false,
      nextCursor: null,
    });
    expect(await aggregate(logs, { from })).toMatchObject({ matched: 4, unfinished: false });
    expect(await logs.counter.counts(admin, { project: 'shop', from })).toMatchObject({
      total: 4,
      incomplete: false,
    });
  });

  it('says that any other answer is unfinished and why, or refuses, and carries on later', async () => {
    const why = { unfinished: true, hint: AWAY.message };
    const page = await logs.page('shop');
    expect(page).toMatchObject({ logs: { length: 7 }, ...why });
    expect(await aggregate(logs)).toMatchObject({ matched: 7, ...why });
    expect(await logs.counter.histogram(admin, { buckets: 5 })).toMatchObject({ total: 7, ...why });
    await expect(logs.page('shop', { cursor: page.nextCursor })).rejects.toBe(AWAY);
    await expect(logs.page('shop', { q: 'none' })).rejects.toBe(AWAY);
    await expect(logs.exported('shop')).rejects.toBe(AWAY);

    logs.history.failure = null;
    expect((await logs.page('shop', { cursor: page.nextCursor })).logs.map(({ message }) => message)).toEqual(
      numbers(0, 5).reverse(),
    );
  });

  it('does not take a recent range for complete when an old line is dated in it', async () => {
    logs.history.failure = null;
    await logs.push('shop', [line('ahead', { timestamp: new Date(logs.clock.time + 8 * HOUR) })]);
    await logs.copy();
    await logs.keepInRedis('shop', 0);
    logs.clock.advance(8 * HOUR);
    const request = { from: logs.clock.time - MINUTE };
    expect(await aggregate(logs, request)).toMatchObject({ matched: 1, unfinished: false });
    logs.history.failure = AWAY;
    expect(await aggregate(logs, request)).toMatchObject({ matched: 0, unfinished: true });
  });

  it('does not say that there are no lines when it has never answered and Redis is empty', async () => {
    wipeRedis(logs);
    const fresh = logsWithHistory({}, logs);
    await expect(aggregate(fresh)).rejects.toBe(AWAY);
    await expect(fresh.page('shop')).rejects.toBe(AWAY);
  });
});
