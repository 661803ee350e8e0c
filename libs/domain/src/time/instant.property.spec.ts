import fc from 'fast-check';
import { fuzz } from '../../../../test/support/fuzz.js';
import { parseInstant } from './index.js';

const runs = fuzz();

it('reads back every instant that Date prints', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e11, max: 4e12 }), (instant) => {
      const date = new Date(instant);
      expect([date.toISOString(), instant, String(instant)].map((value) => parseInstant(value))).toEqual([
        instant,
        instant,
        instant,
      ]);
      expect(parseInstant(date.toUTCString())).toBe(instant - (instant % 1000));
    }),
    runs,
  );
});

it('gives a whole number or null for any text', () => {
  const pieces = fc.constantFrom(
    '2026',
    '03',
    '1',
    '99',
    'Mar',
    '-',
    '/',
    ':',
    '.',
    ' ',
    'T',
    'Z',
    '+',
    'pm',
    '年',
  );
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 16 }), (text) => {
      const instant = parseInstant(text, 'Asia/Shanghai');
      return instant === null || Number.isInteger(instant);
    }),
    runs,
  );
});
