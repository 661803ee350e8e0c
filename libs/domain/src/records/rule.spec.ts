import { recordIn } from './rule.js';
import { recordTemplateFault } from './template.js';

const DEFAULT_RULE = {};
const ARRIVAL = Date.parse('2026-03-02T00:00:00Z');
const LINE_TIME = Date.parse('2026-03-01T08:15:00Z');

function read(rules, line, zone = 'UTC') {
  return recordIn(
    { message: '', metadata: {}, time: LINE_TIME, ...line },
    { rules: [rules].flat(), zone },
    ARRIVAL,
  );
}

describe('the default rule', () => {
  const byDefault = (metadata, line, zone) => read(DEFAULT_RULE, { metadata, ...line }, zone);

  it('makes a record of a line whose metadata has a user and an operation', () => {
    expect(byDefault({ userId: 12, operation: '下单', status: 200, result: { items: [1] } })).toEqual({
      userId: '12',
      operation: '下单',
      status: '200',
      result: '{"items":[1]}',
      startTime: LINE_TIME,
      cut: false,
    });
  });

  it.each([
    { user_id: 'u1', operation: 'pay', start_time: '2026/3/1 09:00' },
    { UserId: ' u1 ', Operation: 'pay ', StartTime: 1772355600 },
    { USER_ID: 'u1', OPERATION: 'pay', START_TIME: '2026-03-01T17:00:00+08:00' },
  ])('reads other spellings alike: %j', (metadata) => {
    expect(byDefault(metadata)).toEqual(
      byDefault({ userId: 'u1', operation: 'pay', startTime: '2026-03-01T09:00:00Z' }),
    );
    expect(byDefault(metadata).startTime).toBe(Date.parse('2026-03-01T09:00:00Z'));
  });

  it('keeps a user, status and result that are zero or false', () => {
    expect(byDefault({ userId: 0, operation: 'pay', status: false, result: 0 })).toMatchObject({
      userId: '0',
      status: 'false',
      result: '0',
    });
  });

  it.each([
    { userId: 'u1' },
    { operation: 'pay' },
    { userId: ' ', operation: 'pay' },
    { userId: null, operation: 'pay' },
    { userId: { id: 1 }, operation: 'pay' },
    { userId: 'u'.repeat(201), operation: 'pay' },
    { userId: 'u\ud800', operation: 'pay' },
  ])('makes none without one clear user and an operation (%#)', (metadata) => {
    expect(byDefault(metadata)).toBeNull();
  });

  it("takes startTime in the project's zone, else the line's time, else its arrival", () => {
    const metadata = { userId: 'u1', operation: 'pay' };
    const local = byDefault({ ...metadata, startTime: '2026-03-01 08:00:00' }, {}, 'Asia/Shanghai');
    expect(local.startTime).toBe(Date.parse('2026-03-01T00:00:00Z'));
    expect(byDefault({ ...metadata, startTime: 'soon' }).startTime).toBe(LINE_TIME);
    expect(byDefault(metadata, { time: null }).startTime).toBe(ARRIVAL);
  });

  it('cuts a long result between characters, and says so', () => {
    const record = byDefault({ userId: 'u1', operation: 'pay', result: `x${'😀'.repeat(2000)}` });
    expect(record).toMatchObject({ result: `x${'😀'.repeat(999)}`, cut: true });
  });
});

describe('a rule that names fields', () => {
  const rule = { fields: { userId: 'user.id', operation: 'action' } };

  it('reads nested and dotted fields, and the rest by their own names', () => {
    const expected = { userId: '7', operation: 'login', status: 'ok' };
    expect(read(rule, { metadata: { user: { id: 7 }, action: 'login', status: 'ok' } })).toMatchObject(
      expected,
    );
    expect(read(rule, { metadata: { 'user.id': 7, action: 'login', status: 'ok' } })).toMatchObject(expected);
  });

  it('does not mistake what every object inherits for a field', () => {
    expect(read({ fields: { operation: 'constructor' } }, { metadata: { userId: 'u1' } })).toBeNull();
  });

  it('gives way to the next rule when it does not fit', () => {
    const metadata = { userId: 'u1', operation: 'pay' };
    expect(read([rule, DEFAULT_RULE], { metadata })).toMatchObject(metadata);
  });
});

describe('a template', () => {
  it.each([
    [
      '用户 <userId> <operation> <status>',
      '用户 42 登录 成功',
      { userId: '42', operation: '登录', status: '成功' },
    ],
    [
      '用户 <userId> <operation> <status>',
      '[auth] 用户  42\u3000登录\t成功\r\n  at x',
      { userId: '42', operation: '登录', status: '成功' },
    ],
    [
      '用户<userId>执行<operation>，结果：<result>',
      '用户42执行退款，结果：已退 5 元',
      { userId: '42', operation: '退款', result: '已退 5 元' },
    ],
    [
      'user=<USER_ID> <_> op=<operation>;',
      'USER=ann from 10.0.0.1 OP=reset password; done',
      { userId: 'ann', operation: 'reset password' },
    ],
    ['<userId> did <operation>', 'INFO ann did pay', { userId: 'ann', operation: 'pay' }],
    ['<operation> by <userId>', 'pay by ann in 3 ms', { userId: 'ann', operation: 'pay' }],
    ['(<userId>) [<operation>] $.*', '(ann) [pay] $.*', { userId: 'ann', operation: 'pay' }],
    ['\\<user><userId>\\</user> <operation>', '<user>ann</user> pay', { userId: 'ann', operation: 'pay' }],
  ])('%s reads %j', (template, message, expected) => {
    expect(read({ template }, { message })).toMatchObject(expected);
  });

  it('takes what it leaves out from the rule and from the metadata', () => {
    const rule = { template: 'password changed', operation: 'change-password' };
    expect(read(rule, { message: 'Password changed', metadata: { userId: 'u1' } })).toMatchObject({
      userId: 'u1',
      operation: 'change-password',
    });
    expect(read(rule, { message: 'Password kept', metadata: { userId: 'u1' } })).toBeNull();
  });

  it.each([
    ['<user> <operation>', /<user>, which is not one of <userId>/],
    ['<userId><operation>', /needs text between/],
    ['<userId> <user_id>', /<userId> twice/],
    ['  ', /empty/],
    ['x'.repeat(501), /longer than 500/],
  ])('is refused with the cause (%#)', (template, cause) => {
    expect(recordTemplateFault(template)).toMatch(cause);
  });
});
