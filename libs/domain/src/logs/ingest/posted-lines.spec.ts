import { hasShipperTime, postedLines } from './posted-lines.js';

const linesOf = (body) => postedLines(Buffer.from(body)).map((line) => Buffer.from(line).toString());
const EVENTS = [{ message: '订单 {7} "paid" \\', metadata: { items: [{ sku: 1 }, 2] } }, { message: 'a\nb' }];
const LINES = EVENTS.map((event) => JSON.stringify(event));

it.each([
  ['NDJSON', LINES.join('\n')],
  ['a Windows file', `\uFEFF${LINES.join('\r\n\r\n')}\r\n`],
  ['lines that end in CR alone', `${LINES.join('\r')}\r`],
  ['the same with a last line feed', `${LINES.join('\r')}\n`],
  [
    'an indented object with CR alone',
    EVENTS.map((event) => JSON.stringify(event, null, 2))
      .join('\n')
      .replaceAll('\n', '\r'),
  ],
  ['an array', JSON.stringify(EVENTS)],
  ['an indented array', `\uFEFF\n${JSON.stringify(EVENTS, null, '\t').replaceAll('\n', '\r\n')}`],
  ['indented objects', EVENTS.map((event) => JSON.stringify(event, null, 2)).join('\n')],
])('reads the same lines from %s', (_form, body) => {
  expect(linesOf(body).map((line) => JSON.parse(line))).toEqual(EVENTS);
});

it('keeps the digits of a long id in an array, and takes an empty array as no lines', () => {
  expect(linesOf('[ {"id": 12345678901234567890} ]')).toEqual(['{"id": 12345678901234567890}']);
  expect(linesOf('[]\n')).toEqual([]);
});

it.each([[['[{pool-1}] started']], [['[] started']], [['{', '  "cut": "sho']], [['{', '}', 'done']]])(
  'keeps text that only begins like JSON as text: %j',
  (lines) => {
    expect(linesOf(lines.join('\n'))).toEqual(lines);
  },
);

it('refuses more than 100,000 lines in one body', () => {
  expect(postedLines(Buffer.from('a\n'.repeat(100_000)))).toHaveLength(100_000);
  expect(() => postedLines(Buffer.from('a\n'.repeat(100_001)))).toThrow('at most 100000 lines');
  expect(() => postedLines(Buffer.from(`[${'{},'.repeat(100_000)}{}]`))).toThrow('at most 100000 lines');
});

it.each([
  [{ date: 1774080932.456789, message: 'from Fluent Bit' }, true],
  [{ date: '2026-03-21T08:15:32.456789Z', log: 'x' }, true],
  [{ message: 'x', source_type: 'kubernetes_logs', timestamp: '2026-03-21T08:15:32.456789123Z' }, true],
  [{ timestamp: '2026-03-21T08:15:32.456Z', message: 'from an application' }, false],
  [{ date: 20260321, message: 'x' }, false],
  [{ log: 'no time' }, false],
])("knows a shipper's time in %j: %s", (fields, expected) =>
  expect(hasShipperTime([Buffer.from(JSON.stringify(fields))])).toBe(expected),
);
