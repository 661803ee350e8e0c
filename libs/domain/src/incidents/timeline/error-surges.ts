import { overlaps, type LogBucket, type LogHistogram, type Span, type StatusSpan } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { MINUTE } from '../../time/index.js';

/** A surge is over once this many buckets have not added to it. */
const NORMAL_BUCKETS = 6;
/** The first estimate of the usual rate counts as this many buckets. */
const ESTIMATE_WEIGHT = 3;
const EARLIEST_BUCKETS = 4;
const SHORTEST_BASELINE = 30 * MINUTE;
export const SURGE_BUCKETS = 500;

export interface Surge extends Span {
  errors: number;
  /** The errors in a bucket before it began. */
  usual: number;
  /** False when errors were high in the first bucket that is known, so the surge may be older than `from`. */
  startKnown: boolean;
}

const linesIn = ({ debug, info, warn, error }: LogBucket) => debug + info + warn + error;

/** Where to look for the surges of a view. Within the view alone, a surge that fills it would look normal. */
export function surgeSearchSpan({ from, to }: Span, now: number): Span {
  const margin = Math.max(to - from, SHORTEST_BASELINE / 2);
  return { from: Math.max(0, from - 2 * margin), to: Math.max(to, Math.min(now, to + margin / 2)) };
}

/**
 * The buckets that say something about the rate of errors. An empty one does only if the project was
 * running then, and its lines of that time are still stored. Without a status history, it counts as
 * running from its first line.
 */
export function observedBuckets(
  { buckets, step }: LogHistogram,
  statuses: StatusSpan[] | undefined,
  storedSince: number,
): LogBucket[] {
  const firstLine = buckets.find((bucket) => linesIn(bucket) > 0)?.start ?? Infinity;
  const running = statuses?.filter(({ status }) => status === 'online' || status === 'degraded') ?? [
    { from: firstLine, to: Infinity },
  ];
  return buckets.filter((bucket) => {
    const span = { from: bucket.start, to: bucket.start + step };
    return linesIn(bucket) > 0 || (span.from >= storedSince && running.some((run) => overlaps(run, span)));
  });
}

/** The periods in which errors ran at over twice their earlier rate, by more than chance explains. */
export function findSurges(observed: LogBucket[], step: number): Surge[] {
  const errors = observed.map(({ error }) => error);
  const startOf = (index: number) => (observed[index] as LogBucket).start;

  const surges: Surge[] = [];
  const estimate = firstEstimate(errors);
  const normal = { errors: estimate * ESTIMATE_WEIGHT, buckets: ESTIMATE_WEIGHT };
  for (let index = 0; index < errors.length;) {
    const usual = normal.errors / normal.buckets;
    const { excess, length } = excessRun(errors, index, 2 * usual + 0.25);
    if (excess >= 4 + 3 * Math.sqrt(usual)) {
      const span = { from: startOf(index), to: startOf(index + length - 1) + step };
      surges.push({
        ...span,
        errors: sum(errors.slice(index, index + length)),
        usual,
        startKnown: index > 0,
      });
      index += length;
    } else {
      normal.errors += errors[index] ?? 0;
      normal.buckets += 1;
      index += 1;
    }
  }
  if (surges.length === 0) return [];
  const lengthOf = ({ from, to }: Surge) => (to - from) / step;
  const otherBuckets = observed.filter(
    ({ start }) => !surges.some(({ from, to }) => start >= from && start < to),
  );
  const others = sum(otherBuckets.map(({ error }) => error));
  // A rate that rests on few errors may well be higher than it seems.
  const rate =
    (others + 3 * Math.sqrt(others)) /
    Math.max(sum(otherBuckets.map((bucket) => filledShare(observed, bucket))), 1);
  return surges.filter((surge) => isBeyondChance(surge.errors, Math.max(rate, estimate) * lengthOf(surge)));
}

/** A project's first and last buckets can be partly filled. Their other lines, beside their neighbour's, say how far. */
function filledShare(observed: LogBucket[], bucket: LogBucket): number {
  const neighbour =
    bucket === observed[0] ? observed[1] : bucket === observed.at(-1) ? observed.at(-2) : undefined;
  const [own, usual] = [linesIn(bucket) - bucket.error, neighbour ? linesIn(neighbour) - neighbour.error : 0];
  return own < usual ? own / usual : 1;
}

/** Among many projects with rare errors, some always have a cluster. Chance passes this test once in 100,000 tries. */
function isBeyondChance(errors: number, expected: number): boolean {
  return errors * Math.log(errors / expected) - (errors - expected) >= 10;
}

/**
 * The median is 0 for rare errors, so the mean of the buckets near it counts too. When the earliest buckets are far
 * below the median, a surge fills most of the buckets.
 */
function firstEstimate(errors: number[]): number {
  const median = errors.toSorted((a, b) => a - b)[Math.floor((errors.length - 1) / 2)] ?? 0;
  const earliest = errors.slice(0, EARLIEST_BUCKETS);
  const early = sum(earliest) / earliest.length;
  const ordinary = errors.filter((count) => count <= 2 * median + 2);
  return median >= 4 * early + 3 ? early : Math.max(median, sum(ordinary) / ordinary.length);
}

/** The run of counts from `first` on whose sum exceeds the allowance by the most. */
function excessRun(counts: number[], first: number, allowance: number): { excess: number; length: number } {
  let best = { excess: 0, length: 0 };
  for (let index = 0, excess = 0; first + index < counts.length; index++) {
    excess += (counts[first + index] ?? 0) - allowance;
    if (excess <= 0 || index - best.length >= NORMAL_BUCKETS) break;
    if (excess > best.excess) best = { excess, length: index + 1 };
  }
  return best;
}

/** In a finer histogram of a surge's start, the bucket from which errors stay above `rate` a millisecond. */
export function onsetIn({ buckets, step }: LogHistogram, rate: number): number | undefined {
  let best: { excess: number; start?: number } = { excess: 0 };
  let excess = 0;
  for (const { start, error } of buckets.toReversed()) {
    excess += error - rate * step;
    if (excess > best.excess) best = { excess, start };
  }
  return best.start;
}
