import type { LogBucket, LogFilterQuery, LogHistogram } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { read } from '../api/reads.js';
import { HOUR, MINUTE, SECOND } from '../time/durations.js';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, spanOf, type TimeRange } from '../time/time-range.js';
import type { Bar } from './bars.js';
import type { Plot } from './time-plot.js';

/** How often a chart asks again: about once for every few pixels that it moves. Never once its range has passed. */
export function refreshEvery(range: TimeRange): number | false {
  const { from, to } = spanOf(range, serverNow(), HOUR / 2);
  if (to < serverNow() - MINUTE) return false;
  return Math.min(Math.max((to - from) / 400, 2 * SECOND), MINUTE);
}

export function useHistogram(filter: LogFilterQuery, range: TimeRange, buckets: number) {
  return useQuery({
    queryKey: ['/api/logs/histogram', filter, range, buckets],
    queryFn: ({ signal }) => {
      const now = serverNow();
      return read(
        '/api/logs/histogram',
        { ...filter, ...boundsOf(range, now), ...(!range.to && { to: now }), buckets },
        signal,
      );
    },
    // Counting matches reads the lines themselves, while counting levels reads only summaries.
    refetchInterval: () => {
      const every = refreshEvery(range);
      return every && (filter.q ? 4 * every : every);
    },
  });
}

export function bucketAt({ buckets, step }: LogHistogram, at: number): LogBucket | undefined {
  return buckets.find(({ start }) => at >= start && at < start + step);
}

export function linesIn({ debug, info, warn, error }: LogBucket): number {
  return debug + info + warn + error;
}

export function barsOf(
  { buckets, step }: LogHistogram,
  { x }: Plot,
  counts: (bucket: LogBucket) => number[],
): Bar[] {
  return buckets.map((bucket) => ({
    x: x(bucket.start),
    width: x(bucket.start + step) - x(bucket.start),
    counts: counts(bucket),
  }));
}

export function tallest(bars: Bar[]): number {
  return Math.max(0, ...bars.map(({ counts }) => counts.reduce((sum, count) => sum + count, 0)));
}
