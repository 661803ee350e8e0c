import fc from 'fast-check';
import { ENTRY_SEPARATOR } from '../../logs/index.js';

// Lines and questions that are drawn from the same few words, so that most questions find some lines and not all.

const TEXTS = [
  ...[
    'timeout',
    'Timeout',
    'time out',
    'payment failed',
    '退款',
    '申请退款 ok',
    'Ünï',
    'ａｂ１',
    '\u001b[31mred\u001b[0m',
  ],
  ...[
    '502',
    '5021',
    '48157290',
    'x148157290f',
    '1.50',
    '812ms',
    '1.5s',
    '10.0.3.7',
    '::1',
    '/api/pay/7',
    '4bf92f3577b34da6',
    'status:502',
    'a"b\\c',
    '<a&b>',
    '',
  ],
];
const KEYS = ['status', 'Status', 'took', 'user', 'user.id', 'id', 'pod', '键', 'project'];

const text = fc.constantFrom(...TEXTS);
const key = fc.constantFrom(...KEYS);
const scalar = fc.oneof({ arbitrary: text, weight: 3 }, fc.constantFrom(502, 200, 1.5, -3, true, null));
const few = (value) => fc.dictionary(key, value, { maxKeys: 3, noNullPrototype: true });
const fields = few(
  fc.oneof(
    { arbitrary: scalar, weight: 5 },
    few(scalar),
    fc.array(fc.oneof(scalar, few(scalar)), { maxLength: 3 }),
  ),
);
const level = fc.constantFrom('debug', 'info', 'warn', 'error');
const time = fc
  .integer({ min: 0, max: 5000 })
  .map((step) => new Date(1772352000000 + step * 7).toISOString());
const message = fc
  .tuple(fc.array(text, { maxLength: 4 }), fc.constantFrom(' ', ' ', '', '-', ':', '，'))
  .map(([texts, between]) => texts.join(between));
const pairs = few(text).map((each) =>
  Object.entries(each)
    .map(([name, value]) => ` ${name}=${/[\s"]/.test(String(value)) ? JSON.stringify(value) : value}`)
    .join(''),
);

const printed = fc.oneof(
  fc
    .tuple(time, level, message, fields)
    .map(([time, level, msg, rest]) =>
      JSON.stringify({ time, level, msg, ...rest }).replace(':1.5', ':1.50'),
    ),
  fc
    .tuple(time, level, message, pairs)
    .map(([time, level, words, rest]) => `${time} ${level.toUpperCase()} [exec-3] ${words}${rest}`),
  fc
    .tuple(level, message, pairs)
    .map(([level, words, rest]) => `level=${level} msg=${JSON.stringify(words)}${rest}`),
  message,
);

const asciiOnly = (json) =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const fluentBit = (log, time, pod) =>
  JSON.stringify({
    date: Date.parse(time) / 1000,
    time,
    stream: 'stdout',
    _p: 'F',
    log,
    kubernetes: { pod_name: pod, namespace_name: 'shop', labels: { app: 'timeout-7' } },
  });
const envelope = fc.constantFrom(
  (log) => log,
  fluentBit,
  (...parts) => asciiOnly(fluentBit(...parts)),
  (log, time) => `${time} stdout F ${log}`,
);
const frames = fc.constantFrom(
  [],
  [],
  [],
  ['java.io.IOException: timeout', '\tat shop.Pay.send(Pay.java:502)'],
);

/** A line as it is stored. The entries of a stack trace are joined. */
export const anyLine = fc
  .tuple(printed, frames, envelope, time, fc.constantFrom('pay-1', 'pay-502'))
  .map(([first, others, wrap, time, pod]) =>
    [first, ...others].map((log) => wrap(log, time, pod)).join(ENTRY_SEPARATOR),
  );

export const anyField = fc.constantFrom(
  ...KEYS,
  'level',
  'message',
  'app',
  'labels',
  'kubernetes.pod_name',
  'found',
);

const wanted = fc
  .oneof(
    text,
    message,
    fc
      .tuple(message, fc.nat(9), fc.nat(12))
      .map(([each, start, length]) => each.slice(start, start + length)),
  )
  .filter(Boolean);
const pattern = fc.constantFrom(
  'time.?out',
  '^50\\d$',
  'pay(ment)? failed',
  '\\d+ms',
  'a|退款',
  'exec-3\\] T',
  'status=5+0',
);
const term = fc.oneof(
  fc.record({ kind: fc.constantFrom('substring', 'phrase'), text: wanted }),
  fc.record({
    kind: fc.constant('exact'),
    field: anyField,
    text: fc.oneof(text, level, fc.constantFrom('shop', 'pay-1')),
  }),
  fc
    .tuple(anyField, fc.oneof(text, level).filter(Boolean), fc.boolean())
    .map(([field, text, inPart]) => ({ kind: 'field', field, text, typed: `${field}:${text}`, inPart })),
  fc.record({ kind: fc.constantFrom('exists', 'valued'), field: anyField }),
  fc.record({
    kind: fc.constant('compare'),
    field: anyField,
    operator: fc.constantFrom('<', '<=', '>', '>='),
    number: fc.constantFrom(1.5, 502, 1500),
  }),
  fc.record({ kind: fc.constant('cidr'), field: anyField, range: fc.constantFrom('10.0.0.0/8', '::/64') }),
  fc.record({
    kind: fc.constant('wildcard'),
    field: fc.option(anyField, { freq: 2 }),
    parts: fc.array(fc.oneof(wanted, fc.constant('')), { minLength: 2, maxLength: 3 }),
  }),
  fc.record({ kind: fc.constant('regex'), field: fc.option(anyField, { freq: 2 }), source: pattern }),
);
const node = fc.oneof(
  { arbitrary: term, weight: 4 },
  fc.record({ kind: fc.constant('not'), operand: term }),
  fc.record({
    kind: fc.constantFrom('or', 'or', 'and'),
    operands: fc.array(term, { minLength: 2, maxLength: 3 }),
  }),
);

export const anyFilter = fc.record({
  terms: fc.oneof({ arbitrary: node.map((each) => [each]), weight: 6 }, fc.array(node, { maxLength: 2 })),
  levels: fc.constantFrom(...Array(4).fill(['debug', 'info', 'warn', 'error']), ['error', 'info']),
  from: fc.constantFrom(-Infinity, -Infinity, -Infinity, 1772352010000),
  to: fc.constant(Infinity),
  extract: fc.constantFrom(undefined, undefined, undefined, '(?P<found>\\d+)ms', 'status=(?P<took>\\S*)'),
});

export const anyQuestion = fc.record({
  by: fc.array(anyField, { maxLength: 2 }),
  step: fc.constantFrom(null, 10_000),
  numbers: fc.array(fc.record({ field: anyField, buckets: fc.boolean() }), { maxLength: 1 }),
  distinct: fc.array(anyField, { maxLength: 1 }),
  fields: fc.boolean(),
});
