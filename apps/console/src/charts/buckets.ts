import { DAY, MINUTE, type LogBucket, type LogHistogram, type Span } from '@bls/protocol';
import { spanOf, type TimeRange } from '../time/time-range.js';

const EMPTY_CHART_LENGTH = 15 * MINUTE;

/** Lines that are dated this far from most others have a wrong time. */
const STRAY_DISTANCE = 365 * DAY;

export interface Volume extends LogHistogram {
  /** Lines that are in `total`, and in no bucket because their time is far from the others'. */
  strays: number;
}

/** The span of the buckets that hold most lines, without those that lie far from them. Null without lines. */
export function mainSpan({ buckets, step }: LogHistogram): Span | null {
  const runs: (Span & { lines: number })[] = [];
  for (const bucket of buckets.filter((each) => linesIn(each) > 0)) {
    const last = runs.at(-1);
    const to = bucket.start + step;
    if (last && bucket.start - last.to < STRAY_DISTANCE)
      Object.assign(last, { to, lines: last.lines + linesIn(bucket) });
    else runs.push({ from: bucket.start, to, lines: linesIn(bucket) });
  }
  // The later one wins a tie, because a missing time is most often 1970.
  return runs.toSorted((a, b) => a.lines - b.lines).at(-1) ?? null;
}

export function bucketAt({ buckets, step }: LogHistogram, at: number): LogBucket | undefined {
  return buckets.find(({ start }) => at >= start && at < start + step);
}

export function linesIn({ debug, info, warn, error }: LogBucket): number {
  return debug + info + warn + error;
}

/** The span of a range's chart. An open end reaches to the furthest counted line, also to one dated in the future. */
export function chartSpan(range: TimeRange, histogram: LogHistogram | undefined, now: number): Span {
  const span = spanOf(range, now, EMPTY_CHART_LENGTH);
  const [first, last] = [histogram?.buckets[0], histogram?.buckets.at(-1)];
  if (!histogram?.total || !first || !last) return span;
  return {
    from: range.from ? span.from : Math.min(first.start, span.to - MINUTE),
    to: range.to || last.start <= now ? span.to : last.start + histogram.step,
  };
}
