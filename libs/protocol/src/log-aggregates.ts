import type { Hinted, MayLackLines } from './logs.js';

export const MAX_GROUP_FIELDS = 3;
export const MAX_STATS = 10;
export const MAX_GROUPS_LIMIT = 1000;
/** The most steps of time that one group is split into. */
export const MAX_GROUP_STEPS = 10_000;

export type LogStat =
  | { kind: 'count' }
  | { kind: 'sum' | 'avg' | 'min' | 'max' | 'distinct'; field: string }
  | { kind: 'percentile'; field: string; percent: number };

export const STAT_FORMS = 'count, sum(f), avg(f), min(f), max(f), p50(f) to p99(f), or distinct(f)';

/** Reads a stat such as `count` or `p95(durationMs)`, in any letter case. Null for any other text. */
export function parseStat(text: string): LogStat | null {
  if (/^\s*count(?:\(\s*\*?\))?\s*$/i.test(text)) return { kind: 'count' };
  const [, name = '', inner = ''] =
    /^(sum|avg|min|max|distinct|p[5-9]\d)\s*\(([^]*)\)$/i.exec(text.trim()) ?? [];
  const [kind, field] = [name.toLowerCase(), inner.trim()];
  if (field === '') return null;
  if (kind.startsWith('p')) return { kind: 'percentile', field, percent: Number(kind.slice(1)) };
  return { kind: kind as 'sum' | 'avg' | 'min' | 'max' | 'distinct', field };
}

export interface LogGroup {
  /** By each `by`, as it was sent. Null stands for lines without the field. */
  key: Record<string, string | null>;
  /** With `step`: the start of the step, in milliseconds since 1970. Steps without lines are left out. */
  start?: number;
  /** By each `stat`, as it was sent. Null when the group has no number in that field. */
  values: Record<string, number | null>;
}

/** `GET /api/logs/aggregate` */
export interface LogAggregate extends Hinted {
  /** Largest first by the first stat. With `step`, a group has one entry for each step, oldest first. */
  groups: LogGroup[];
  /** The lines that match the filters, in any group. */
  matched: number;
  /** The groups that `limit` left out. An estimate when `tooManyGroups` is true. */
  omitted: number;
  /** The answer is partial: not every line was read, or `tooManyGroups` is true. */
  unfinished: boolean;
  /** The smallest groups were dropped to bound memory, so a group's values can lack some of its lines. */
  tooManyGroups: boolean;
}

export interface LogFieldValue {
  value: string;
  /** The matching lines that have this value. */
  count: number;
}

export interface LogField {
  /** The dotted path, as a query and `by` take it. */
  name: string;
  /** The matching lines that have the field. */
  count: number;
  /** The most frequent values, most frequent first. Very long values are left out. */
  top: LogFieldValue[];
  /** Every value is a number, so stats such as `p95` apply. */
  numeric: boolean;
  /** It has over 5,000 different values, so `top` is empty. `by` counts them. */
  tooManyValues?: boolean;
}

/** `GET /api/logs/fields`: the fields of the matching lines, and `level`. */
export interface LogFields extends MayLackLines {
  /** Most frequent first. */
  fields: LogField[];
  /** How many lines match. A value's share is its `count` divided by this. */
  sampled: number;
  /** Some fields are not listed, or `unfinished` is true. */
  partial: boolean;
  /** Not every line was read. */
  unfinished: boolean;
}
