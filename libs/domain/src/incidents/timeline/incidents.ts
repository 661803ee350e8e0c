import type { Span, Timeline, TimelineEntry, TroubledProject } from '@bls/protocol';
import { endOf } from './spans.js';
import { isProblem, isRecovery, RELATED_WITHIN } from './timeline-entries.js';

/** The latest incident in steps: the change before it, each kind of problem, and the recovery if all have ended. */
export function latestIncident(entries: TimelineEntry[], view: Span): TimelineEntry[] {
  const problems = entries.filter(isProblem);
  const first = problems.findLast((problem, index) => opensIncident(problem, problems.slice(0, index)));
  if (!first) return [];

  const own = problems.slice(problems.indexOf(first));
  const oneOfEachKind = own.filter(
    (entry, index) => own.findIndex((other) => sameKind(entry, other)) === index,
  );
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

function sameKind(a: TimelineEntry, b: TimelineEntry): boolean {
  return a.kind === 'status' && b.kind === 'status' ? a.status === b.status : a.kind === b.kind;
}
