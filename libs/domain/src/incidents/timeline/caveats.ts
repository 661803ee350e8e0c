import {
  overlapLength,
  overlaps,
  type LogHistogram,
  type Span,
  type StatusSpan,
  type TimelineCaveat,
} from '@bls/protocol';
import { sum } from './spans.js';

export interface RangeFacts {
  /** Undefined for a project that sends no heartbeat. */
  statuses: StatusSpan[] | undefined;
  offlineAfter: number;
  /** The lines of the view. */
  histogram: LogHistogram;
  /** Lines older than this may have been removed. */
  storedSince: number;
  /** Lines that have waited for intake for some time, and are in no count. */
  waiting: number;
}

/** Worst first. Only when there is none may anyone say that nothing went wrong. */
export function caveatsOf(
  view: Span,
  { statuses, offlineAfter, histogram, storedSince, waiting }: RangeFacts,
): TimelineCaveat[] {
  const caveats: TimelineCaveat[] = [];
  const inView = statuses?.filter((span) => overlaps(span, view)) ?? [];
  for (const status of ['offline', 'degraded'] as const)
    if (inView.some((span) => span.status === status && span.to - span.from > offlineAfter))
      caveats.push({ kind: 'down', status });

  const errors = sum(histogram.buckets.map(({ error }) => error));
  if (errors > 0) caveats.push({ kind: 'errors', errors, lines: histogram.total });

  // A shorter outage that is no incident lies next to blind time, so it counts as unknown too.
  const unknown = inView.filter(
    ({ status, from, to }) =>
      status === 'unknown' || (status !== 'online' && status !== 'idle' && to - from <= offlineAfter),
  );
  const beforeHistory = { from: 0, to: statuses?.[0]?.from ?? 0 };
  const length = sum([beforeHistory, ...unknown].map((span) => overlapLength(span, view)));
  if (!statuses) caveats.push({ kind: 'no-heartbeat' });
  else if (length > 0) caveats.push({ kind: 'status-unknown', length });

  if (waiting > 0) caveats.push({ kind: 'lines-waiting', lines: waiting });
  if (histogram.total === 0) caveats.push({ kind: 'no-lines' });
  if (storedSince > view.from && storedSince < Infinity)
    caveats.push({ kind: 'lines-removed', before: storedSince });
  return caveats;
}
