import { DAY, HOUR, MINUTE } from '@bls/protocol';
import { chartSpan } from './buckets.js';

const NOW = 100 * DAY;
const linesAt = (...starts) => ({
  step: MINUTE,
  total: starts.length,
  buckets: starts.map((start) => ({ start })),
});

it('covers every stored line under "Any time"', () => {
  expect(chartSpan({}, linesAt(NOW - 3 * DAY, NOW - DAY), NOW)).toEqual({ from: NOW - 3 * DAY, to: NOW });
});

it('keeps the start of a range, and reaches lines that are dated in the future', () => {
  expect(chartSpan({ from: '1h' }, linesAt(NOW - HOUR, NOW + 8 * HOUR), NOW)).toEqual({
    from: NOW - HOUR,
    to: NOW + 8 * HOUR + MINUTE,
  });
});
