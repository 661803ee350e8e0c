import { Refusal } from '../../refusal/index.js';
import { logsInMemory } from '../../testing/logs/in-memory-logs.fixture.js';
import { admin, line, numbers } from '../../testing/logs/logs.fixture.js';
import { personalData } from '../../testing/logs/personal-data.fixture.js';
import { callerWith, operations } from '../../testing/records/records.fixture.js';
import { DAY } from '../../time/index.js';
import { mergeBlocks } from '../index.js';

const ANN = { query: 'userId:ann' };
/** Every tenth line is Ann's. */
const traffic = (from, to) =>
  numbers(from, to).map((n) => line(n, { userId: n.endsWith('0') ? 'ann' : 'bob', operation: `op${n}` }));
const away = new Refusal('unavailable', 'redis-unavailable', 'Redis is away.');

let logs;
beforeEach(() => (logs = personalData()));

it('removes the matching lines and their records, and leaves every other line where it was', async () => {
  await logs.push('shop', traffic(0, 2500));
  const other = logsInMemory({}, { state: logs.state });
  const before = await other.all('shop');
  const preview = await logs.preview(ANN);
  expect([preview.matched, preview.sample.map(({ message }) => message)]).toEqual([
    250,
    ['2490', '2480', '2470', '2460', '2450'],
  ]);

  expect(await logs.purge(ANN)).toMatchObject({
    status: 'done',
    removed: 250,
    removedRecords: 200,
    progress: 1,
  });
  expect(await other.all('shop')).toEqual(before.filter(({ metadata }) => metadata.userId === 'bob'));
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
  expect((await logs.records.page(['shop'], 'bob')).total).toBe(200);
  expect(logs.purges.errorGroups.removeTemplates).toHaveBeenCalledWith('shop');
  expect(JSON.stringify(logs.purges.audit.mock.calls)).not.toMatch(/\bann\b/);
  expect(logs.purges.audit.mock.calls.map(([action]) => action)).toEqual([
    'logs.purge.dry-run',
    'logs.purge',
    'logs.purge.ended',
  ]);
  await expect(other.queries.lineAt('shop', before[10].position)).rejects.toMatchObject({
    code: 'line-expired',
  });
  expect((await logs.purge(ANN)).removed).toBe(0);
});

it('counts, exports and restores no purged line, also after blocks are merged', async () => {
  for (let at = 0; at < 7; at++) await logs.push('shop', traffic(at * 10, at * 10 + 10));
  await logs.purge(ANN);
  await logs.push('shop', traffic(71, 80));
  await mergeBlocks(logs.reader, await logs.reader.directory('shop'), logs.policy);
  expect((await logs.reader.directory('shop')).blocks).toMatchObject([{ count: 79, purged: 7 }]);

  const kept = traffic(0, 80).filter((text) => text.includes('bob'));
  expect((await logs.counter.histogram(admin, { project: ['shop'], buckets: 10 })).total).toBe(72);
  expect((await logs.aggregate({ by: ['level'], step: 60_000 })).matched).toBe(72);
  expect((await logs.stats('shop')).lines).toBe(72);
  expect(await logs.messages('shop', { q: 'purged' })).toEqual([]);
  expect(String(await logs.exported('shop'))).toBe(`${kept.join('\n')}\n`);
  logs.policy.storage = 'list';
  await logs.restore('shop');
  expect(await logs.producer.listed('shop', 'rpush')).toEqual(kept);
});

it('lets a tail pass purged lines without a gap', async () => {
  await logs.push('shop', [line('first')]);
  const { tailFrom } = await logs.page('shop');
  await logs.push(
    'shop',
    ['gone', 'a', 'gone', 'b', 'gone'].map((message) => line(message)),
  );
  await logs.push('shop', [line('gone')]);
  await logs.purge({ query: 'gone' });
  const tail = await logs.tail({ project: ['shop'], after: tailFrom });
  await tail.poll();
  await logs.push('shop', [line('c')]);
  await tail.poll();
  await tail.poll();
  const named = tail.events.filter(({ event }) => event && event !== 'state');
  expect(named.map(({ data }) => JSON.parse(data).message)).toEqual(['a', 'b', 'c']);
});

it('takes lines that waited in the list, in staging or in an open event, and none that came later', async () => {
  await logs.producer.push('shop', 'rpush', ['java.lang.Error: ann', ...traffic(0, 1500)]);
  await logs.intake.storeNext('shop');
  await logs.producer.push('shop', 'rpush', [
    line('ann listed'),
    'java.lang.Error: ann',
    '\tat a.B.c(B.java:1)',
  ]);
  const { purgeId } = await logs.start({ query: 'ann' });
  await logs.push('shop', [line('ann later', { userId: 'ann', operation: 'later' })]);
  await logs.run();

  expect((await logs.service.get(admin, purgeId)).removed).toBe(153);
  expect(await logs.messages('shop', { q: 'ann' })).toEqual(['ann later']);
  expect(operations(await logs.records.page(['shop'], 'ann'))).toEqual(['later']);
});

it('makes a project known whose first lines it has stored, so that retention and history find it', async () => {
  await logs.producer.push('shop', 'rpush', traffic(0, 1));
  await logs.preview(ANN);
  expect(await logs.catalog.names()).toEqual(['shop']);
});

it('deletes nothing when intake cannot catch up', async () => {
  await logs.producer.push('shop', 'rpush', traffic(0, 1));
  logs.purges.storeNext = async () => {};
  await expect(logs.start(ANN)).rejects.toMatchObject({ code: 'intake-behind' });
  expect(await logs.purges.store.all()).toEqual([]);
});

it('goes on after a crash, and counts each line once', async () => {
  await logs.push('shop', traffic(0, 3000));
  const { purgeId } = await logs.start(ANN);
  const replace = logs.blocks.replace.bind(logs.blocks);
  jest
    .spyOn(logs.blocks, 'replace')
    .mockImplementationOnce(replace)
    .mockImplementationOnce(async (...args) => {
      await replace(...args);
      throw away;
    });
  jest.spyOn(logs.purges.store, 'save').mockRejectedValueOnce(away);
  await expect(logs.run()).rejects.toBe(away);
  expect(await logs.service.get(admin, purgeId)).toMatchObject({ status: 'running', removed: 0 });
  await logs.run();
  expect(await logs.service.get(admin, purgeId)).toMatchObject({ status: 'done', removed: 300 });
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
});

it('follows lines into a block that they were merged into meanwhile', async () => {
  for (let at = 0; at < 7; at++) await logs.push('shop', traffic(at * 10, at * 10 + 10));
  await logs.start(ANN);
  const replace = logs.blocks.replace.bind(logs.blocks);
  jest
    .spyOn(logs.blocks, 'replace')
    .mockImplementationOnce(replace)
    .mockImplementationOnce(async (...args) => {
      await logs.push('shop', traffic(70, 80));
      return replace(...args);
    });
  await logs.run();
  expect(await logs.messages('shop', ANN)).toEqual(['70']);
  expect((await logs.service.list(admin)).purges).toMatchObject([{ status: 'done', removed: 7 }]);
});

it('confirms no value that was stored before its mask, and leaves none stored', async () => {
  await logs.push('shop', [line('a', { password: 'hunter2' }), line('b', { password: 'other' })]);
  logs.setMasks({ maskFields: ['password'] });
  const request = { query: 'password:hunter2' };
  expect(await logs.preview(request)).toMatchObject({ matched: 0 });
  await logs.purge(request);
  expect(await logs.storedText()).not.toContain('hunter2');
});

it('reaches the record of a purged line whose user is masked', async () => {
  logs.setMasks({ maskFields: ['userId'] });
  await logs.push('shop', traffic(1, 3));
  await logs.purge({ query: 'op1' });
  expect(operations(await logs.records.page(['shop'], 'bob'))).toEqual(['op2']);
});

it('reaches what retention hides but still holds, and records that have outlived their lines', async () => {
  await logs.push('shop', traffic(0, 5));
  await logs.records.post('shop', { userId: 'ann', operation: 'posted' });
  logs.policy.maxLines = 3;
  await logs.enforce();
  expect(await logs.purge({ query: 'NOT operation:op3' })).toMatchObject({ removed: 2, removedRecords: 2 });
  expect(await logs.purge(ANN)).toMatchObject({ removed: 0, removedRecords: 2 });
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
  expect(operations(await logs.records.page(['shop'], 'bob'))).toEqual(['op3', 'op1']);
});

it("goes by the lines' own time, and takes everything only with all", async () => {
  await logs.push(
    'shop',
    [1, 2, 3].map((day) => line(day, { timestamp: new Date(day * DAY + 1e12).toISOString() })),
  );
  for (const request of [{}, { query: ' ' }, { query: '', from: 1 }, { all: false }])
    await expect(logs.start(request)).rejects.toMatchObject({
      kind: 'invalid',
      message: expect.stringContaining('all: true'),
    });
  await expect(logs.start({ query: '(' })).rejects.toMatchObject({ kind: 'invalid' });
  await logs.purge({ from: 2 * DAY + 1e12, to: 2 * DAY + 1e12 });
  expect(await logs.messages('shop')).toEqual(['1', '3']);
  expect((await logs.purge({ all: true })).removed).toBe(2);
  expect(await logs.messages('shop')).toEqual([]);
});

it('is refused to others than admins of the project, who do not see it either', async () => {
  const { purgeId } = await logs.start(ANN);
  for (const caller of [callerWith('operator', '*'), callerWith('admin', 'other')]) {
    await expect(logs.service.preview(caller, { project: 'shop', ...ANN })).rejects.toMatchObject({
      kind: 'forbidden',
    });
    await expect(logs.service.get(caller, purgeId)).rejects.toMatchObject({ kind: 'not-found' });
  }
});

describe.each(['rpush', 'lpush'])('in a list that is filled by %s', (push) => {
  const listed = () => logs.producer.listed('shop', push);
  const isBobs = (text) => text.includes('bob');
  beforeEach(() => (logs = personalData({ storage: 'list', push })));

  it("removes whole events, and keeps another event's equal entries", async () => {
    const trace = (user) => [`java.lang.Error: userId=${user}`, '\tat a.B.c(B.java:1)'];
    await logs.producer.push('shop', push, [
      ...trace('bob'),
      ...trace('ann'),
      ...traffic(0, 2500),
      ...trace('ann'),
    ]);
    expect((await logs.preview(ANN)).matched).toBe(252);
    expect(await logs.purge(ANN)).toMatchObject({ status: 'done', removed: 252 });
    expect(await listed()).toEqual([...trace('bob'), ...traffic(0, 2500).filter(isBobs)]);
    expect(await logs.purge({ all: true })).toMatchObject({ status: 'done', removed: 2251 });
    expect(await listed()).toEqual([]);
  });

  it.each([7, 1500])('follows lines that the producer moves by %i meanwhile', async (trimmed) => {
    await logs.producer.push('shop', push, traffic(0, 4000));
    const remove = logs.lists.remove.bind(logs.lists);
    jest.spyOn(logs.lists, 'remove').mockImplementationOnce(async (...args) => {
      await logs.producer.trim('shop', push, 4000 - trimmed);
      return remove(...args);
    });
    await logs.start(ANN);
    await logs.run();
    await logs.run();
    expect((await logs.service.list(admin)).purges).toMatchObject([{ status: 'done' }]);
    expect(await listed()).toEqual(traffic(trimmed, 4000).filter(isBobs));
  });
});

it('reaches lines that restore-lists moves while it waits', async () => {
  await logs.push('shop', traffic(0, 20));
  const { purgeId } = await logs.start(ANN);
  logs.policy.storage = 'list';
  await logs.restore('shop', 15);
  await logs.run();
  expect(await logs.service.get(admin, purgeId)).toMatchObject({ status: 'done', removed: 2 });
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
});

it.each([
  ['list', 'indexed'],
  ['indexed', 'list'],
])('is not done when a switch from %s to %s leaves lines on their way', async (before, after) => {
  logs.policy.storage = before;
  await logs.producer.push('shop', 'rpush', ['java.lang.Error: userId=ann']);
  if (before === 'list') await logs.start(ANN);
  await logs.intake.storeNext('shop');
  logs.policy.storage = after;
  if (after === 'list') await logs.start(ANN);
  await logs.run();
  expect((await logs.service.list(admin)).purges).toMatchObject([
    { status: 'failed', reason: expect.stringContaining('switched') },
  ]);
});

it('does not call itself done while a damaged block may hold a match', async () => {
  await logs.push('shop', traffic(0, 10));
  await logs.push('shop', traffic(10, 20));
  const { data, index } = logs.state.of('shop');
  data.set(index[0].id, Buffer.from('damaged ann'));
  expect(await logs.preview(ANN)).toMatchObject({ matched: 1, unfinished: true });
  expect(await logs.purge(ANN)).toMatchObject({
    status: 'failed',
    removed: 1,
    reason: expect.stringContaining('10 lines'),
  });
  expect((await logs.purge({ all: true })).status).toBe('done');
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
});

it('says what it waits for, and gives up its query after a day', async () => {
  const { purgeId } = await logs.start(ANN);
  logs.purges.errorGroups.removeTemplates.mockRejectedValue(away);
  await logs.run();
  expect(await logs.service.get(admin, purgeId)).toMatchObject({ status: 'running', reason: away.message });
  logs.clock.advance(DAY + 1);
  await logs.run();
  expect((await logs.service.get(admin, purgeId)).status).toBe('failed');
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
});
