import { HOUR, MINUTE, SECOND } from '@bls/protocol';
import { boundsOf, rangeIn, refreshEvery, zoomedOut } from './time-range.js';

const NOW = Date.parse('2026-03-01T12:00:00Z');

it('reads a length or a time from the address, and drops anything else', () => {
  expect(rangeIn(new URLSearchParams('from=15M&to=soon'))).toEqual({ from: '15M' });
  expect(rangeIn(new URLSearchParams('from=&to=2026-03-01T08:00:00Z'))).toEqual({
    to: '2026-03-01T08:00:00Z',
  });
});

it('counts a length back from the end of the range, or from now', () => {
  expect(boundsOf({ from: '1h' }, NOW)).toEqual({ from: '2026-03-01T11:00:00.000Z' });
  expect(boundsOf({ from: '1h', to: '2026-03-01T08:00:00Z' }, NOW).from).toBe('2026-03-01T07:00:00.000Z');
});

it('zooms out around the middle, and drops an end that reaches the present', () => {
  expect(zoomedOut({ from: NOW - 3 * HOUR, to: NOW - 2 * HOUR }, NOW)).toEqual({
    from: '2026-03-01T08:00:00Z',
    to: '2026-03-01T11:00:00Z',
  });
  expect(zoomedOut({ from: NOW - HOUR, to: NOW - MINUTE }, NOW).to).toBeUndefined();
});

it('refreshes a longer range less often, and a past one never', () => {
  const ranges = [{ from: '5m' }, { from: '7d' }, { from: '1h', to: '2026-03-01T08:00:00Z' }];
  expect(ranges.map((range) => refreshEvery(range, NOW))).toEqual([2 * SECOND, MINUTE, false]);
});

it('keeps its interval from one second to the next, so that the timer of a growing range can run out', () => {
  const range = { from: new Date(NOW - HOUR).toISOString() };
  expect(refreshEvery(range, NOW + SECOND)).toBe(refreshEvery(range, NOW));
});
