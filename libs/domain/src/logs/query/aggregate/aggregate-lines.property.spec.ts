import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { LineMapper } from '../../line/line-mapper.js';
import { PLAIN_LINES } from '../../line/line-settings.js';
import { packLines } from '../../line/packed-lines.js';
import { linesByField } from '../../storage/blocks/block-data.js';
import { decodeSummary } from '../../storage/blocks/block-summary.js';
import { sealBlock } from '../../storage/blocks/block.js';
import { EVERY_LINE } from '../filter/log-filter.js';
import { LineAggregator } from './aggregate-lines.js';
import { valuesReader } from '../filter/field-values.js';
import { addHash, countValues, hashOfValue, mergeValues, murmurHash3, noValues } from './distinct-values.js';
import { ColumnFields, FieldLocator } from './column-fields.js';
import { addNumber, mergeNumbers, noNumbers, percentileOf } from './number-summary.js';

it('reads from the columns the values that the mapper shows, or leaves the line to it', () => {
  const key = fc.oneof(
    { arbitrary: fc.constantFrom('pod', 'ms', 'message', 'level', 'other'), weight: 6 },
    fc.constantFrom(
      ...'POD x.pod p\\u006fd ｐod log stream source_type @metadata metadata meta kubernetes agent @mt'.split(
        ' ',
      ),
    ),
  );
  const inner = JSON.stringify('{"pod":"inner"}');
  const scalar = fc.oneof(
    {
      arbitrary: fc.constantFrom(
        '"a"',
        '"退款"',
        '"\\u9000\\n"',
        '1.50',
        '-0',
        'null',
        'true',
        '"stdout"',
        inner,
      ),
      weight: 9,
    },
    fc.constantFrom(
      '12345678901234567890',
      '1e3',
      '01',
      '"\\x"',
      '"a\tb"',
      '[1,2]',
      '{"pod":"deep"}',
      'NaN',
      '"open',
    ),
  );
  const pairs = fc.array(fc.tuple(key, fc.constantFrom(':', ': '), scalar), { maxLength: 3 });
  const write = (list) => list.map(([name, colon, value]) => `"${name}"${colon}${value}`);
  const ownOrder = fc.constant(['timestamp', 'level', 'message'].map((name) => [name, ':', inner]));
  const pushed = fc
    .tuple(
      fc.oneof(pairs, ownOrder),
      fc.option(pairs),
      pairs,
      fc.constantFrom('', '', '', '\r', '\n{}', ' x'),
    )
    .map(([before, metadata, after, end]) => {
      const nested = metadata ? [`"metadata":{${write(metadata).join()}}`] : [];
      return `{${[...write(before), ...nested, ...write(after)].join()}}${end}`;
    });

  const fields = ['pod', 'ms'];
  const mapper = new LineMapper(PLAIN_LINES);
  let read = 0;
  const holds = (texts) => {
    const lines = packLines(texts.map((text) => Buffer.from(text)));
    const columns = new ColumnFields(new FieldLocator(fields), linesByField(lines));
    texts.forEach((_, index) => {
      const values = [];
      if (!columns.read(index, values)) return;
      read++;
      expect(values).toEqual(fields.map((field) => valuesReader(field)(mapper.mapAt(lines, index))));
    });
  };
  fc.assert(fc.property(fc.array(pushed, { minLength: 5 }), holds), fuzz());
  expect(read).toBeGreaterThan(100);
});

it("takes times and levels from a block's summary, and parses no line for them", () => {
  const T0 = Date.parse('2026-03-01T08:00:00Z');
  const texts = ['info', 'error', 'warn', 'error'].map((level, at) =>
    JSON.stringify({ time: T0 + at * 400, level, pod: 'a' }),
  );
  const [lines, arrivals] = [packLines(texts.map((text) => Buffer.from(text))), [[0, T0]]];
  const summary = decodeSummary(sealBlock({ first: 1, lines, arrivals }, PLAIN_LINES).summary);
  const question = { project: 'shop', by: ['pod', 'level'], step: 1000, numbers: [], distinct: [] };
  const mapAt = jest.spyOn(LineMapper.prototype, 'mapAt');
  const aggregator = new LineAggregator(question, PLAIN_LINES);
  aggregator.add(lines, [0, 1, 3], { filter: EVERY_LINE, arrivals, summary });
  expect(aggregator.partial.rows.map(({ key, start, count }) => [...key, start - T0, count])).toEqual([
    ['a', 'info', 0, 1],
    ['a', 'error', 0, 1],
    ['a', 'error', 1000, 1],
  ]);
  expect(mapAt).not.toHaveBeenCalled();
});

it('gives percentiles within 1%, however the numbers are split before merging', () => {
  const number = fc.oneof(
    fc.integer({ min: -5, max: 2000 }),
    fc.double({ min: -1e300, max: 1e300, noNaN: true }),
  );
  const holds = (parts, percent) => {
    const merged = noNumbers(true);
    for (const part of parts) {
      const summary = noNumbers(true);
      for (const each of part) addNumber(summary, each);
      mergeNumbers(merged, summary);
    }
    const sorted = parts.flat().sort((a, b) => a - b);
    const exact = sorted[Math.ceil((sorted.length * percent) / 100) - 1];
    expect(Math.abs(percentileOf(merged, percent) - exact)).toBeLessThanOrEqual(
      Math.abs(exact) / 100 + 1e-320,
    );
  };
  const parts = fc.array(fc.array(number, { minLength: 1, maxLength: 40 }), { minLength: 1 });
  fc.assert(fc.property(parts, fc.integer({ min: 50, max: 99 }), holds), fuzz());
});

it.each([
  [10_000, 0],
  [10_001, 0.02],
  [60_000, 0.02],
])('counts %d distinct values from overlapping parts, within a share of %d', (total, tolerance) => {
  const parts = [noValues(), noValues(), noValues()];
  for (let n = 0; n < total; n++) {
    const hash = hashOfValue(`user-${n}`);
    addHash(parts[n % 2], hash);
    if (n < 100) addHash(parts[2], hash);
  }
  const merged = noValues();
  for (const part of parts) mergeValues(merged, part);
  expect(Math.abs(countValues(merged) - total)).toBeLessThanOrEqual(total * tolerance);
});

it.each([
  ['', 0],
  ['hello', 0x248bfa47],
  ['The quick brown fox jumps over the lazy dog', 0x2e4ff723],
])('hashes %j as MurmurHash3 does elsewhere', (text, hash) => {
  expect(murmurHash3(Buffer.from(text), 0)).toBe(hash);
});
