import {
  overlapLength,
  overlaps,
  type LogHistogram,
  type Span,
  type StatusSpan,
  type Timeline,
  type TimelineCaveat,
  type TimelineEntry,
  type TroubledProject,
} from '@bls/protocol';
import { sum, uniqBy } from 'es-toolkit';
import { endOf, isProblem, isRecovery, RELATED_WITHIN } from './timeline-entries.js';

/** The latest incident in steps: the change before it, each kind of problem, and the recovery if all have ended. */
export function latestIncident(entries: TimelineEntry[], view: Span): TimelineEntry[] {
  const problems = entries.filter(isProblem);
  const first = problems.findLast((problem, index) => opensIncident(problem, problems.slice(0, index)));
  if (!first) return [];

  const own = problems.slice(problems.indexOf(first));
  const oneOfEachKind = uniqBy(own, (entry) => (entry.kind === 'status' ? entry.status : entry.kind));
  const end = lastEnd(own);
  const recovery = end <= view.to ? entries.find((entry) => entry.at >= end && isRecovery(entry)) : undefined;
  return [first.after, ...oneOfEachKind, recovery].filter((entry) => entry !== undefined);
}

/** Among many projects some error is always new, so a new error alone does not make a project troubled. */
export function troubleIn({ project, events, ...view }: Timeline): TroubledProject[] {
  const entries = events.filter(({ kind }) => kind !== 'new-error');
  const first = latestIncident(entries, view).find(isProblem);
  if (!first) return [];
  const end = lastEnd(entries.slice(entries.indexOf(first)).filter(isProblem));
  return [{ ...first, projectName: project, troubleUntil: end === Infinity ? null : end }];
}

/** A problem opens an incident when all earlier ones have ended, and a long time or a new change lies between. */
function opensIncident({ at, after }: TimelineEntry, earlier: TimelineEntry[]): boolean {
  const previous = earlier.at(-1);
  if (!previous) return true;
  const calmFor = at - lastEnd(earlier);
  return calmFor > RELATED_WITHIN || (calmFor > 0 && after !== undefined && after.at > previous.at);
}

function lastEnd(problems: TimelineEntry[]): number {
  return Math.max(...problems.map(endOf));
}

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
export function caveatsOf(view: Span, facts: RangeFacts): TimelineCaveat[] {
  const { statuses, offlineAfter, histogram, storedSince, waiting } = facts;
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
