import { LOG_LEVELS } from '@bls/protocol';
import fc from 'fast-check';
import { fuzz } from '../../../../../test/support/fuzz.js';
import { parseCutFields } from './formats/lenient-json.js';
import { PLAIN_LINES } from './line-settings.js';
import { LineMapper } from './line-mapper.js';
import { wireLine } from './wire-line.js';

const map = (pushed, zone = 'UTC') => new LineMapper({ ...PLAIN_LINES, zone }).map(Buffer.from(pushed));

const key = fc.constantFrom(
  ...'id time ts Level severity msg message meta metadata log t record __proto__ toString valueOf severityNumber kubernetes stream x'.split(
    ' ',
  ),
);
const value = fc.oneof(
  fc.jsonValue(),
  fc.double(),
  fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
);
const json = fc.dictionary(key, value).map((fields) => JSON.stringify(fields));
const damaged = fc
  .tuple(json, fc.nat(200), fc.string())
  .map(([text, at, insert]) => text.slice(0, at) + insert + text.slice(at + 1));
const text = fc
  .tuple(
    fc.constantFrom('<13>', '<999>1 ', '[2026-02-30 25:00:00] ', '9999-12-31T23:59:59-14:00 '),
    fc.string(),
  )
  .map((parts) => parts.join(''));
const pushed = fc.oneof(
  fc.uint8Array(),
  fc.oneof(json, damaged, text).map((each) => new Uint8Array(Buffer.from(each))),
);

it('makes a line that can be shown of any bytes', () => {
  const holds = (bytes) => {
    const wire = wireLine({ ...map(bytes), project: 'p', position: '1', arrivedAt: 0 });
    expect([typeof wire.message, typeof wire.id, typeof JSON.stringify(wire.metadata)]).toEqual([
      'string',
      'string',
      'string',
    ]);
    expect(LOG_LEVELS).toContain(wire.level);
    expect(Object.getPrototypeOf(wire.metadata)).toBe(Object.getPrototypeOf(JSON.parse('{}')));
  };
  fc.assert(fc.property(pushed, holds), fuzz(1000));
});

it('keeps the fields before the place where a line was cut', () => {
  const holds = (rest, at) => {
    const start = '{"level":"error",';
    const tail = `"rest":${JSON.stringify(rest)}}`;
    expect(parseCutFields(start + tail.slice(0, at % tail.length)).level).toBe('error');
  };
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 5 }), fc.nat(), holds), fuzz());
});

it('shows a line nested past 64 levels as text', () => {
  const nested = (levels) => `{"message":"m","a":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;
  expect(map(nested(64)).message).toBe('m');
  for (const levels of [65, 100_000]) expect(map(nested(levels)).message).toBe(nested(levels));
});

it.each([
  '2026-03-01T16:15:30.123',
  '2026-03-01 16:15:30,123',
  '2026/03/01 16:15:30.123',
  '2026-03-01T08:15:30.123456789Z',
  '2026-03-01t09:15:30.123+0100',
  1772352930.123,
  '1772352930123',
])("reads the time %s, in the project's zone where it names none", (timestamp) => {
  expect(map(JSON.stringify({ TimeStamp: timestamp }), 'Asia/Shanghai').time).toBe(1772352930123);
});
