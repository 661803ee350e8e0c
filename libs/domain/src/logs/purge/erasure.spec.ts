import { admin, line } from '../../testing/logs/logs.fixture.js';
import { personalData } from '../../testing/logs/personal-data.fixture.js';
import { callerWith, operations } from '../../testing/records/records.fixture.js';
import { Reindexer } from '../index.js';

let logs;
beforeEach(() => (logs = personalData()));

const json = (fields) => JSON.stringify(fields);
/** For each id: the lines that are that user's, and lines that only look so. */
const CASES = [
  [
    'li',
    [line('a', { userId: 'li' }), 'INFO seen userId:li today'],
    ['INFO seen userId:lisa', line('li', { userId: 'li ming' })],
  ],
  [
    '张三',
    ['INFO 登录 userId:张三，成功', 'INFO GET /a?userId=%E5%BC%A0%E4%B8%89&b=1'],
    ['INFO 登录 userId:张三丰', line('a', { userId: '张三丰' })],
  ],
  ['aB3x', [line('a', { USERID: 'aB3x' })], [line('a', { userId: 'Ab3X' }), 'INFO userId=ab3x']],
  [
    '42',
    [
      line('a', { userId: 42 }),
      line('login ok userId=42'),
      line('login ok userId: 42.'),
      line('a', { url: '/pay?userId=42&next=1' }),
      line('body {"userId":"42"}'),
      line('用户userId=42登录'),
      line('a', { request: { userId: '42' } }),
      'INFO User(userId=42, room=7)',
    ],
    [
      line('a', { userId: '42-b' }),
      line('a', { userId: 42.5 }),
      line('userId:42-b, userId=42.5, userId=421, userId=42,000, refUserId=42'),
      line('room 42', { userId: 7, approver: { userId: 42 } }),
      line('a', { userId: null, approver: { userId: 42 } }),
      `INFO paid ${json({ userId: 7, approver: { userId: 42 } })}`,
      'INFO paid approver.userId=42 userId=7',
    ],
  ],
];

describe.each([
  ['a purge', (userId) => logs.purge({ query: `userId:${userId}` })],
  ['a purge by a longer query', (userId) => logs.purge({ query: `(userId:${userId} NOT x:1) OR absent` })],
  ['an erasure', (userId) => logs.erase(userId)],
])('%s', (_, remove) => {
  it.each(CASES)('takes the lines of %s, and of nobody else', async (userId, own, others) => {
    await logs.push('shop', [...own, ...others]);
    expect(await remove(userId)).toMatchObject({ status: 'done', removed: own.length });
    expect(String(await logs.exported('shop'))).toBe(`${others.join('\n')}\n`);
  });
});

it("keeps another user's records, also those without a line", async () => {
  await logs.push('shop', [line('for userId:lisa', { userId: 'lisa', operation: 'pay' })]);
  await logs.records.post('shop', { userId: 'Li', operation: 'posted' });
  expect(await logs.purge({ query: 'userId:li' })).toMatchObject({ removed: 0, removedRecords: 0 });
});

it.each([
  'userId:',
  'userId=',
  'userId:""',
  '"userId:"',
  'userId: AND level:error',
  'level:error ""',
  'a OR userId:',
])('refuses %s, as an unset variable leaves it', (query) =>
  expect(logs.start({ query })).rejects.toMatchObject({ kind: 'invalid' }),
);

it('counts a dry run by the values that matched', async () => {
  await logs.push(
    'shop',
    ['li', 'lisa', 'lisa'].map((userId) => line(`hello ${userId}`, { userId })),
  );
  const valuesFor = async (query) =>
    (await logs.preview({ query })).values.map(({ field, value, lines }) => `${field}=${value} ${lines}`);
  expect(await valuesFor('userId:li')).toEqual(['userId=li 1']);
  expect(await valuesFor('userId:li*')).toEqual(['userId=lisa 2', 'userId=li 1']);
  expect(await valuesFor('li')).toEqual(['=lisa 2', '=li 1']);
  expect(await logs.preview({ all: true })).toMatchObject({ matched: 3, values: [], unfinished: false });
});

it('erases a user from every project that the caller may purge, with or without records', async () => {
  await logs.push('shop', [line('a', { userId: 'ann', operation: 'pay' }), line('b', { userId: 'bob' })]);
  await logs.push('shop-mail', [line('sent to user_id=ann')]);
  await logs.push('bank', [line('c', { userId: 'ann', operation: 'pay' })]);
  await logs.records.post('shop-app', { userId: 'ann', operation: 'posted' });
  const caller = callerWith('admin', 'shop*');
  expect((await logs.service.preview(caller, { userId: 'ann' })).matched).toBe(2);
  const erasure = await logs.erase('ann', caller);

  expect(erasure).toMatchObject({ status: 'done', project: 'shop*', removed: 2, removedRecords: 2 });
  expect([
    await logs.messages('shop'),
    await logs.messages('shop-mail'),
    await logs.messages('bank'),
  ]).toEqual([['b'], [], ['c']]);
  expect(operations(await logs.records.page(['bank'], 'ann'))).toEqual(['pay']);
  expect(await logs.storedText()).not.toMatch(/\bann\b/);
  expect((await logs.service.list(callerWith('admin', 'shop'))).purges).toEqual([]);
  await expect(logs.service.start(caller, { userId: 'ann', project: ['bank'] })).rejects.toMatchObject({
    kind: 'forbidden',
  });
});

it.each([[{ maskFields: ['userId'] }], [{ maskText: ['phone-cn'] }]])(
  'erases the lines whose id is masked by %j, before or after they were stored',
  async (settings) => {
    const linesOf = (userId) => [line('field', { userId }), `INFO text userId=${userId}`];
    await logs.push('shop', [...linesOf('13900000001'), ...linesOf('13900000002')]);
    logs.setMasks(settings);
    await new Reindexer(logs).run();
    await logs.push('shop', linesOf('13900000001'));
    expect(await logs.storedText()).not.toContain('139000');

    expect(await logs.erase('13900000001')).toMatchObject({ status: 'done', removed: 4 });
    expect(String(await logs.exported('shop'))).toBe(`${linesOf('[masked]').join('\n')}\n`);
  },
);

it('finds by its record a line that was masked with no tag', async () => {
  logs.setMasks({ maskFields: ['userId'] });
  logs.policy.userKey = undefined;
  await logs.push(
    'shop',
    ['ann', 'bob'].map((userId) => line(`${userId.length}`, { userId, operation: 'pay' })),
  );
  expect(await logs.erase('ann')).toMatchObject({ status: 'done', removed: 1, removedRecords: 1 });
});

it("erases a user from a producer's list that nobody has found yet, also where the id is masked", async () => {
  logs = personalData({ storage: 'list' });
  logs.setMasks({ maskFields: ['userId'] });
  const [ann, bob] = ['ann', 'bob'].map((userId) => line('a', { userId }));
  await logs.producer.push('shop', 'rpush', [ann, bob, ann]);
  await logs.records.post('other', { userId: 'ann', operation: 'posted' });
  expect(await logs.erase('ann')).toMatchObject({ status: 'done', removed: 2, removedRecords: 1 });
  expect(await logs.producer.listed('shop', 'rpush')).toEqual([bob]);
});

it("has the store's files rewritten after the query is gone from it, and says when that is refused", async () => {
  await logs.push('shop', [line('a', { userId: 'ann' })]);
  let stored;
  logs.purges.files.rewrite.mockImplementation(async () => ((stored = await logs.storedText()), false));
  expect(await logs.erase('ann', admin)).toMatchObject({ status: 'done', why: ['files-not-rewritten'] });
  expect(stored).not.toMatch(/\bann\b/);
});
