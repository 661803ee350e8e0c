import { HOUR, MINUTE, SECOND } from '../../time/index.js';
import { findSurges, observedBuckets, onsetIn, surgeSearchSpan } from './error-surges.js';

const STEP = 10 * SECOND;
const times = (count, value) => Array(count).fill(value);
/** One bucket for each count of errors. Null is a bucket with no line at all. */
const histogramOf = (errors) => ({
  step: STEP,
  buckets: errors.map((error, index) => ({
    start: index * STEP,
    debug: 0,
    info: error === null ? 0 : 50,
    warn: 0,
    error: error ?? 0,
  })),
});
const ALWAYS_ONLINE = [{ from: 0, to: Infinity, status: 'online' }];
const surgesIn = (errors, statuses = ALWAYS_ONLINE, storedSince = 0) =>
  findSurges(observedBuckets(histogramOf(errors), statuses, storedSince), STEP);

it('finds a rise over the usual rate, and ignores steady or stray errors', () => {
  expect(surgesIn([...times(20, 1), 30, 28, 0, 31, ...times(20, 1)])).toEqual([
    { from: 20 * STEP, to: 24 * STEP, errors: 89, usual: 1, startKnown: true },
  ]);
  expect(surgesIn(times(40, 30))).toEqual([]);
  expect(surgesIn([...times(20, 0), 2, ...times(20, 0)])).toEqual([]);
});

it('finds a surge that has lasted longer than the calm before it', () => {
  expect(surgesIn([0, 1, 0, 0, 0, ...times(30, 12)])).toMatchObject([{ from: 5 * STEP, startKnown: true }]);
  expect(surgesIn([0, 0, 1, 0, ...times(30, 1)])).toEqual([]);
});

it('does not claim to know the start of a surge that the first bucket already holds', () => {
  expect(surgesIn([30, 30, ...times(20, 0)])).toMatchObject([{ from: 0, startKnown: false }]);
});

it('sees no surge when steady errors resume after the console and the project were off', () => {
  const errors = [...times(5, 10), ...times(100, null), ...times(5, 10)];
  const statuses = [
    { from: 0, to: 5 * STEP, status: 'online' },
    { from: 5 * STEP, to: 105 * STEP, status: 'unknown' },
    { from: 105 * STEP, to: Infinity, status: 'online' },
  ];
  expect(surgesIn(errors, statuses)).toEqual([]);
});

it('takes empty buckets as free of errors only where retention has removed nothing', () => {
  const errors = [...times(100, null), ...times(5, 10)];
  expect(surgesIn(errors)).toHaveLength(1);
  expect(surgesIn(errors, ALWAYS_ONLINE, 100 * STEP)).toEqual([]);
});

it('searches at least half an hour before a view, and never into the future', () => {
  const view = { from: 5 * HOUR, to: 5 * HOUR + 20 * SECOND };
  expect(surgeSearchSpan(view, view.to + MINUTE)).toEqual({ from: 4.5 * HOUR, to: view.to + MINUTE });
});

it('places the start after a stray error that came before it', () => {
  expect(onsetIn(histogramOf([0, 1, 0, 0, 0, 3, 2, 3]), 1 / STEP)).toBe(5 * STEP);
});

it('takes no chance cluster for a surge, among 600 projects with rare and steady errors', () => {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const troubled = Array.from({ length: 600 }, (_, project) => {
    const errorsIn = () =>
      Array.from({ length: 40 }, random).filter((each) => each < (1 + (project % 12)) / 400).length;
    const buckets = Array.from({ length: 60 }, (_, start) => ({
      start,
      debug: 0,
      info: 9,
      warn: 0,
      error: errorsIn(),
    }));
    return findSurges(buckets, 1);
  });
  expect(troubled.flat()).toEqual([]);
});

it('takes no surge from a young project whose first and last buckets are only partly filled', () => {
  const filled = [0.45, 1, 1, 0.45];
  const bucketsOf = (errors) =>
    errors.map((error, at) => ({ start: at, debug: 0, info: 5000 * filled[at], warn: 0, error }));
  expect(findSurges(bucketsOf([13, 32, 41, 12]), 1)).toEqual([]);
  expect(findSurges(bucketsOf([13, 320, 410, 12]), 1)).toHaveLength(1);
});
