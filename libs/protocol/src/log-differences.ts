import { exactTerm } from './log-query-words.js';
import type { MayLackLines } from './logs.js';
import { MINUTE } from './time.js';
import type { Overview } from './timeline.js';

export const LOG_BASELINES = ['rest', 'before'] as const;
export type LogBaseline = (typeof LOG_BASELINES)[number];

export interface LogDifference {
  /** A field, `template` or `address`. The term `field:=value` finds exactly the lines that were counted. */
  field: string;
  value: string;
  /** The matching lines that have the value. */
  count: number;
  /** Of the matching lines, from 0 to 1. */
  share: number;
  baselineShare: number;
  /** Those whose matching lines have the value. */
  projects: string[];
  /** The values of other fields that have the same counts, such as the IP of a pod. */
  alike: { field: string; value: string }[];
  /** For a template that the baseline lacks: the time of its first matching line, in milliseconds since 1970. */
  firstAt?: number;
}

/** `GET /api/logs/differences` */
export interface LogDifferences extends MayLackLines {
  /** Most telling first. Each is a correlation, and no proof of cause. */
  differences: LogDifference[];
  matched: number;
  /** The lines that they were compared with. With none, no difference can be found. */
  baseline: number;
  /** Not every line was read, so differences may be missing or wrong. */
  unfinished: boolean;
}

/** These keep a query within the parser's limits. */
const [MOST_PROJECTS_NAMED, MOST_CHARACTERS] = [20, 1200];

/**
 * What to ask `/api/logs/differences` about an incident: what its errors share, and which messages have risen.
 * `project` narrows both. The range starts before the first onset, because a sign can come before the errors. Null when there is no incident.
 */
export function incidentQuestions({ incident: all, from, to }: Overview, project?: string[]) {
  if (all.length === 0) return null;
  // Only the latest run of trouble is asked about, so that an earlier incident does not blur it.
  const first = all.findLastIndex(({ at }, index) =>
    all
      .slice(0, index)
      .every((earlier) => (earlier.at < from ? from : (earlier.troubleUntil ?? to)) < at - 5 * MINUTE),
  );
  const incident = all.filter(({ troubleUntil }, index) => index >= first || troubleUntil === null);
  // A project that has been down since long before says little about when this incident began.
  const onset = incident.find(({ at }) => at >= from)?.at ?? from;
  const end = Math.min(
    Math.max(onset, ...incident.map(({ troubleUntil }) => troubleUntil ?? to)) + MINUTE,
    to,
  );
  const lead = Math.min(Math.max(end - onset, MINUTE), 15 * MINUTE);
  const range = { project, from: Math.max(onset - lead, 0), to: end, byArrival: true as const };
  const terms = incident.map(({ projectName }) => exactTerm('project', projectName));
  const query =
    terms.length > MOST_PROJECTS_NAMED || terms.join().length > MOST_CHARACTERS
      ? ''
      : terms.length > 1
        ? `(${terms.join(' OR ')})`
        : terms.join();
  return {
    shared: { ...range, level: ['error' as const], query },
    risen: { ...range, against: 'before' as const, field: ['template'] },
  };
}
