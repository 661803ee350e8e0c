import type { Millis } from '../../../time/index.js';
import { noValues, type DistinctValues } from './distinct-values.js';
import { noNumbers, type NumberSummary } from './number-summary.js';

/**
 * What to work out over the matching lines. Histograms, error groups, gates, alert rules and the fields sidebar are
 * all such questions. Plain data, so that it can be sent to another thread.
 */
export interface AggregateQuestion {
  /** Fields, `level`, `project`, or names from `DERIVED`. */
  by: readonly string[];
  /** Splits each group over time, at multiples of this. */
  step: Millis | null;
  /** The steps are of arrival time, and not of the lines' own. */
  stepsByArrival?: boolean;
  /** The fields whose numbers are summed up, and whether percentiles are wanted of them. */
  numbers: readonly { field: string; buckets: boolean }[];
  /** The fields whose different values are counted. */
  distinct: readonly string[];
  /** Wants each row's `earliest`, `latest` and `firstArrival`. */
  times?: boolean;
  /** Wants the newest line for each value of the first of `by`. */
  samples?: boolean;
  /** Wants every field, with its values. */
  fields?: boolean;
  /** Wants each project's count of the lines that `field:=text` finds, for each of these. */
  values?: readonly { field: string; text: string }[];
  /** In a list, counts a line that has no time as written now. Otherwise a question about time leaves it out. */
  undatedAsNow?: boolean;
}

export const COUNT: AggregateQuestion = { by: [], step: null, numbers: [], distinct: [] };

/** A line counts in a group for each item of a list, and lists in several `by` fields multiply. */
export const MAX_GROUPS_OF_LINE = 100;

/** The lists are in the question's order. */
export interface Measures {
  count: number;
  numbers: NumberSummary[];
  distinct: DistinctValues[];
}

export function noMeasures({ numbers, distinct }: Pick<AggregateQuestion, 'numbers' | 'distinct'>): Measures {
  return {
    count: 0,
    numbers: numbers.map(({ buckets }) => noNumbers(buckets)),
    distinct: distinct.map(noValues),
  };
}

export type GroupKey = (string | null)[];

export interface PartialRow extends Measures {
  key: GroupKey;
  /** The start of the step; 0 without one. */
  start: Millis;
  /** Of the times that the filter's range is of. */
  earliest: Millis;
  latest: Millis;
  firstArrival: Millis;
  /** For LogQL's exact quantiles: how many lines have each number. */
  counts?: Map<number, number>;
}

/** Lines are counted once, however often they repeat a field or a value. */
export interface FieldTally {
  count: number;
  numeric: boolean;
  /** Null when there are too many to count. */
  values: Map<string, number> | null;
}

/** The answer for some of the lines. Partial answers for different lines merge in any order. */
export interface PartialAggregate {
  matched: number;
  rows: PartialRow[];
  /** Rows or fields were left out to bound memory. */
  truncated: boolean;
  /** By dotted path. */
  fields?: Map<string, FieldTally>;
  /** By project, in the order of the question's `values`. */
  valueCounts?: Map<string, number[]>;
}

/** The same text for equal keys, and only for them. */
export function idOfKey(key: GroupKey): string | null {
  return key.length === 1 ? (key[0] as string | null) : JSON.stringify(key);
}

/** The groups of a line that has these values for each of `by`. */
export function groupKeys(lists: readonly (readonly string[])[]): { keys: GroupKey[]; truncated: boolean } {
  if (lists.every(({ length }) => length <= 1))
    return { keys: [lists.map(([text]) => text ?? null)], truncated: false };
  let keys: GroupKey[] = [[]];
  let truncated = false;
  for (const list of lists) {
    const texts: GroupKey = list.length === 0 ? [null] : [...new Set(list)];
    truncated ||= keys.length * texts.length > MAX_GROUPS_OF_LINE;
    const kept = texts.slice(0, Math.floor(MAX_GROUPS_OF_LINE / keys.length));
    keys = keys.flatMap((key) => kept.map((text) => [...key, text]));
  }
  return { keys, truncated };
}
