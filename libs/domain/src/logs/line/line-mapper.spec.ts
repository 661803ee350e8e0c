import { expectEvent, realLogCases } from './line-cases.fixture.js';
import { readEvents, readLine } from './read-events.fixture.js';

it.each(realLogCases)('$case', ({ entries, settings, events }) => {
  const read = readEvents(entries, settings, Date.UTC(2027, 0, 2));
  expect(read).toHaveLength(events.length);
  events.forEach((event, at) => expectEvent(read[at], event));
});

const AT = '2026-03-21T08:15:30.000Z';
const ARRIVAL = new Date(0).toISOString();

it.each([
  ['error', AT, '[2026-03-21 08:15:30,000] ERROR [Broker id=1] replica fell behind (kafka.server.Broker)'],
  ['warn', AT, '[2026-03-21T08:15:30,000][WARN ][o.e.c.r.Allocator] [node-1] disk is nearly full'],
  ['error', AT, '21-Mar-2026 08:15:30.000 SEVERE [main] org.example.Loader.start context did not start'],
  ['error', AT, '[Sat Mar 21 08:15:30.000000 2026] [proxy:error] [pid 7] upstream is gone'],
  ['warn', AT, '[2026-03-21 08:15:30.000][14][warning][config] [source/x.cc:9] stream closed'],
  ['error', AT, '[2026-03-21 08:15:30,000: ERROR/ForkPoolWorker-2] task raised'],
  ['error', AT, '2026-03-21T08:15:30.000000Z\terror\tads\tpush failed'],
  ['error', AT, '2026-03-21 16:15:30.000 +08:00 [ERR] no payer'],
  ['error', AT, '2026-03-21 08:15:30,000 billing ERROR no payer'],
  ['error', AT, '2026-03-21 08:15:30,000 - billing - ERROR - no payer'],
  ['error', AT, '2026-03-21 08:15:30,000 [MainThread  ] [ERROR]  no payer'],
  ['error', AT, '2026-03-21 08:15:30.000 [http] [TID: N/A] ERROR c.e.Billing - no payer'],
  ['error', AT, '2026-03-21T08:15:30.000Z [billing] error: no payer'],
  ['error', AT, '2026-03-21 08:15:30.000 UTC [412] app@hotel FATAL:  role is unknown'],
  ['error', AT, 'ERROR 2026-03-21 08:15:30,000 views 7 no payer'],
  ['error', AT, 'ERROR [2026-03-21 08:15:30,000] com.example.Billing: no payer'],
  ['error', AT, 'billing-1  | 2026-03-21 08:15:30 ERROR no payer'],
  ['error', AT, '2026/03/21 08:15:30.000 [E] [main.go:12] no payer'],
  ['error', AT, '2026年3月21日 08:15:30 【错误】付款人不存在'],
  ['error', AT, '21.03.2026 08:15:30 ERROR no payer'],
  ['error', AT, '[21-Mar-2026 08:15:30 UTC] PHP Fatal error:  no payer'],
  ['warn', AT, '2026-03-21 09:15:30 CET [7] WARNING:  slow'],
  ['warn', AT, '2026-03-21 01:15:30 PDT WARN slow'],
  ['warn', AT, '2026-03-21 17:15:30 JST WARN slow'],
  ['warn', AT, '2026-03-21 05:15:30-03 WARN slow'],
  ['info', AT, '2026-03-21 16:15:30 +0800 CST started'],
  ['info', AT, 'Sat Mar 21 08:15:30 UTC 2026 started'],
  ['info', AT, '[GIN] 2026/03/21 - 08:15:30 | 200 |  1.2ms | 192.0.2.1 | GET "/error"'],
  ['error', ARRIVAL, '[08:15:30 ERR] no payer'],
  ['error', ARRIVAL, 'ERRO[0003] no payer'],
  ['error', ARRIVAL, '8:15AM ERR no payer'],
  ['error', AT, '[E 260321 08:15:30 web:1] no payer'],
  ['error', ARRIVAL, 'nginx: [emerg] port is taken'],
  ['error', ARRIVAL, 'Mar 21 08:15:30 desk folio[88]: ERROR no payer'],
  ['error', ARRIVAL, 'Exception in thread "main" java.lang.OutOfMemoryError: heap'],
  ['warn', ARRIVAL, '26/03/21 08:15:30 WARN Scheduler: slow'],
  ['warn', ARRIVAL, '03/04/2026 08:15:30 WARN day and month are in doubt'],
  ['warn', ARRIVAL, '2026-03-21 16:15:30 CST WARN two zones have this name'],
  ['info', ARRIVAL, 'backup of 2020-01-01 00:00:00 is done'],
  ['info', AT, '2026-03-21 08:15:30 -12 degrees outside'],
  ['info', AT, '2026/03/21 08:15:30 cleared ERROR flag'],
  ['info', AT, '2026-03-21 08:15:30.000 INFO [error] page was drawn'],
  ['info', AT, '2026-03-21 08:15:30.000 [info] ERROR page was drawn'],
  ['info', AT, '2026-03-21 08:15:30.000 [error-reporter] INFO sent level=error'],
  ['info', AT, '2026-03-21 08:15:30.000 error rate is 0'],
  ['info', ARRIVAL, 'error rate is 0'],
  ['info', ARRIVAL, 'Errors: 0'],
  ['info', ARRIVAL, 'GET /error 200'],
  ['info', ARRIVAL, 'the last run ended with [ERROR] in its output'],
  ['info', ARRIVAL, 'I0321 08:15:30.123204 1 x.go:1] ERROR count is 0'],
  ['info', ARRIVAL, '192.0.2.1 - - [no time at all] "GET /ERROR HTTP/1.1" 404 3'],
])('reads %s at %s in %j', (level, timestamp, text) => {
  expect(readLine(text)).toMatchObject({ level, timestamp, message: text });
});

it.each([
  ['paid orderId=o-1, amount=19.90 (user=7)', { orderId: 'o-1', amount: '19.90', user: '7' }],
  ['Order{id=5,state=NEW} saved', { id: '5', state: 'NEW' }],
  ["saved name='Li Lei' tags=[a]", { name: 'Li Lei', tags: '[a]' }],
  ['支付成功，订单号=o-2，金额=5', { 订单号: 'o-2', 金额: '5' }],
  ['GET /rooms?city=x&nights=2 "a b=c" x==y', {}],
  ['info: paid {"orderId":"o-3"}', { orderId: 'o-3' }],
  ['level=info id=7 err="no room" cached', { id: '7', err: 'no room' }],
])('finds the fields of %j', (text, metadata) => {
  expect(readLine(text).metadata).toEqual(metadata);
});

it('keeps a field named __proto__ as a field', () => {
  for (const text of [
    'a=1 __proto__=x',
    'said __proto__=x',
    '{"log":"hi","stream":"stdout","__proto__":"x"}',
  ])
    expect(JSON.stringify(readLine(text).metadata)).toContain('"__proto__":"x"');
});

it('keeps for search a field that lost to another, a number as written, and the whole of a logfmt line', () => {
  expect(
    readLine('{"message":"m","price":1.50,"size":1e3,"region":"north","metadata":{"region":"south"}}'),
  ).toMatchObject({
    metadata: { price: 1.5, region: 'south' },
    unshown: [{ region: 'north' }, { price: ['1.50'], size: ['1e3'] }],
  });
  expect(readLine('msg=hi a=1')).toMatchObject({ message: 'hi', unshown: [{ '': 'msg=hi a=1' }] });
});

it.each([
  [{ log: 'hi', kubernetes: { namespace_name: 'n', pod_name: 'p', container_name: 'c' } }],
  [{ message: 'hi', kubernetes: { pod_namespace: 'n', pod_name: 'p', container_name: 'c' } }],
  [{ message: 'hi', kubernetes: { namespace: 'n', pod: { name: 'p' }, container: { name: 'c' } } }],
  [{ msg: 'hi', level: 30, kubernetes: { namespace_name: 'n', pod_name: 'p', container_name: 'c' } }],
])('names the namespace, pod and container of %j', (envelope) => {
  expect(readLine(envelope)).toMatchObject({
    message: 'hi',
    metadata: { namespace: 'n', pod: 'p', container: 'c' },
  });
});

it('takes the level of a line that its shipper has already parsed', () => {
  const parsed = { level: 'info', message: 'ERROR folder is empty', stream: 'stdout', kubernetes: {} };
  expect(readLine(parsed).level).toBe('info');
  expect(readLine({ level: 'info', log: 'ERROR folder is empty' }).level).toBe('info');
});

it("unwraps a runtime's envelope inside a shipper's, and no more than three", () => {
  const wrap = (text, times) =>
    times === 0 ? text : wrap(JSON.stringify({ log: text, stream: 'stdout' }), times - 1);
  expect(readLine(wrap(`${AT} stderr F WARN slow`, 2))).toMatchObject({
    level: 'warn',
    timestamp: AT,
    message: 'WARN slow',
  });
  expect(readLine(wrap(`${AT} stderr F WARN slow`, 3)).message).toBe(`${AT} stderr F WARN slow`);
});

it("tries a project's own patterns first, also inside an envelope", () => {
  const logPatterns = [
    String.raw`^never$`,
    String.raw`^(?P<level>\w)\|(?<time>\d+)\|(?<desk>\w+)\|(?<message>.*)$`,
  ];
  const text = 'E|1774080930|north|level=info is only text here';
  for (const entry of [text, { log: text, stream: 'stdout' }])
    expect(readLine(entry, { logPatterns })).toMatchObject({
      level: 'error',
      timestamp: AT,
      message: 'level=info is only text here',
      metadata: { desk: 'north' },
    });
});
