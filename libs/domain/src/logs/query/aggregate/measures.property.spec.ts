import fc from 'fast-check';
import { fuzz } from '../../../../../../test/support/fuzz.js';
import { addHash, countValues, hashOfValue, mergeValues, murmurHash3, noValues } from './distinct-values.js';
import { addNumber, mergeNumbers, noNumbers, percentileOf } from './number-summary.js';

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
