import { MAX_GROUP_FIELDS, MAX_STATS, parseStat, STAT_FORMS, type LogStat } from '@bls/protocol';
import { invalidField } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { countValues, type DistinctValues } from './distinct-values.js';
import { percentileOf, type NumberSummary } from './number-summary.js';
import type { AggregateQuestion, Measures } from './partial-aggregate.js';

export const MAX_FIELD_NAME_LENGTH = 200;

export interface AggregateRequest {
  by?: readonly string[];
  stat?: readonly string[];
  step?: Millis;
}

export interface PlannedStat {
  /** As it was sent. */
  name: string;
  valueIn(measures: Measures): number | null;
}

export interface AggregatePlan {
  question: AggregateQuestion;
  /** The `by` fields as they were sent. */
  keyNames: readonly string[];
  stats: PlannedStat[];
}

/** Works out what must be measured for the stats that were asked for, or refuses the request. */
export function planAggregate({ by = [], stat = [], step }: AggregateRequest): AggregatePlan {
  const [keyNames, names] = [[...new Set(by)], stat.length === 0 ? ['count'] : [...new Set(stat)]];
  if (keyNames.length > MAX_GROUP_FIELDS)
    throw invalidField('by', `by takes at most ${MAX_GROUP_FIELDS} fields.`);
  if (names.length > MAX_STATS) throw invalidField('stat', `stat can be given at most ${MAX_STATS} times.`);

  const numbers: { field: string; buckets: boolean }[] = [];
  const distinct: string[] = [];
  const readerOf = (wanted: LogStat): PlannedStat['valueIn'] => {
    if (wanted.kind === 'count') return ({ count }) => count;
    const field = fieldName('stat', wanted.field);
    if (wanted.kind === 'distinct') {
      const at = distinct.push(field) - 1;
      return (measures) => countValues(measures.distinct[at] as DistinctValues);
    }
    const known = numbers.findIndex((each) => each.field === field);
    const at = known >= 0 ? known : numbers.length;
    numbers[at] = { field, buckets: wanted.kind === 'percentile' || (numbers[at]?.buckets ?? false) };
    return (measures) => {
      const summary = measures.numbers[at] as NumberSummary;
      if (summary.count === 0) return null;
      if (wanted.kind === 'percentile') return percentileOf(summary, wanted.percent);
      return wanted.kind === 'avg'
        ? summary.sum / summary.count
        : summary[wanted.kind as 'sum' | 'min' | 'max'];
    };
  };
  const stats = names.map((name) => {
    const wanted = parseStat(name);
    if (!wanted) throw invalidField('stat', `stat must be one of ${STAT_FORMS}.`);
    return { name, valueIn: readerOf(wanted) };
  });
  const fields = keyNames.map((name) => fieldName('by', name));
  return { question: { by: fields, step: step ?? null, numbers, distinct }, keyNames, stats };
}

function fieldName(parameter: 'by' | 'stat', written: string): string {
  const name = written.trim();
  if (name !== '' && name.length <= MAX_FIELD_NAME_LENGTH) return name;
  throw invalidField(
    parameter,
    `${parameter} needs a field's name of 1 to ${MAX_FIELD_NAME_LENGTH} characters.`,
  );
}
