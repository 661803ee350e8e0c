import {
  BUCKET_OFFSET,
  bucketsOf,
  distinctValuesOf,
  groupKeys,
  HIGH_BITS,
  LOG_GROWTH,
  MAX_EXACT_DISTINCT,
  REGISTERS,
  type AggregateQuestion,
  type HistoryAggregate,
  type LogFilter,
  type PartialRow,
} from '@bls/domain';
import { shownValue } from '../row-layout.js';
import { FieldSql } from './field-sql.js';
import { float, integer, millis } from './literals.js';
import { timeColumn } from './selection-sql.js';

/** The rows of one answer. The smallest are left out, and the answer says so. */
export const MAX_HISTORY_ROWS = 100_000;

type Pairs = [keys: number[], values: number[]];
/** Infinity comes as text. */
type Float = number | string;
/** For one field: each of its scalars, and then the values in its column. */
type KeyParts = (string | null | string[])[];

export type AggregateRow = [
  keys: KeyParts[],
  start: number,
  count: number,
  numbers: [count: number, sum: Float, min: Float, max: Float, buckets: Pairs | 0][],
  distinct: [hashes: number[], registers: Pairs][],
  times: [earliest: number, latest: number, firstArrival: number] | [],
  newest: [project: string, line: number] | [],
  matched: number,
  values: number[],
];

/** Gives the same counts, buckets and hashes as `SegmentAggregator`, so that they merge with those of Redis. */
export function aggregateSql(from: string, filter: LogFilter, question: AggregateQuestion): string {
  const { by, step, numbers, distinct, times, samples, values } = question;
  const field = (name: string) => new FieldSql(name, filter.extract);
  const keys = by.map((name) => field(name).keyParts());
  const time = millis(timeColumn(filter));
  const stepped = question.stepsByArrival ? millis('arrived') : time;
  const tuple = (parts: readonly string[]) => `tuple(${parts.join(', ')})`;
  return `SELECT ${tuple(keys.map((parts, at) => tuple(parts.map((_, nth) => `k${at}_${nth}`))))},
      ${step === null ? 'toInt64(0)' : `${stepped} - positiveModulo(${stepped}, ${integer(step)})`} AS start, count() AS lines,
      ${tuple(numbers.map(({ field: name, buckets }) => numbersOf(field(name).values('number'), buckets)))},
      ${tuple(distinct.map((name) => distinctOf(field(name).values('text'))))},
      ${tuple(times ? [`min(${time})`, `max(${time})`, `min(${millis('arrived')})`] : [])},
      ${tuple(samples || values ? ['project', 'max(line)'] : [])}, sum(lines) OVER (),
      ${tuple(values?.map(({ field: name, text }) => `countIf(${field(name).hasExactly(text)})`) ?? [])}
    ${from}
    GROUP BY ${[...keys.flatMap((parts, at) => parts.map((part, nth) => `${part} AS k${at}_${nth}`)), ...(samples || values ? ['project'] : []), 'start'].join(', ')}
    ORDER BY lines DESC LIMIT ${MAX_HISTORY_ROWS + 1}`;
}

export function partialOf(
  rows: readonly AggregateRow[],
  { samples, values }: AggregateQuestion,
): HistoryAggregate {
  const partial: HistoryAggregate = {
    matched: rows[0]?.[7] ?? 0,
    rows: [],
    truncated: rows.length > MAX_HISTORY_ROWS,
    newest: [],
    valueCounts: values && new Map(),
  };
  const newest = new Map<string, { project: string; number: number }>();
  for (const row of rows) {
    const { keys, truncated } = groupKeys(row[0].map(valuesOf));
    partial.truncated ||= truncated;
    for (const key of keys) partial.rows.push(rowOf(key, row));
    const [project = '', number = 0] = row[6];
    const [id, counts] = [JSON.stringify([project, keys[0]?.[0]]), partial.valueCounts?.get(project)];
    if (samples && number >= (newest.get(id)?.number ?? 0)) newest.set(id, { project, number });
    partial.valueCounts?.set(
      project,
      row[8].map((count, at) => count + (counts?.[at] ?? 0)),
    );
  }
  return { ...partial, newest: [...newest.values()] };
}

function valuesOf(parts: KeyParts): string[] {
  const first = parts.find((part) => part !== null) ?? [];
  return typeof first === 'string' ? [first] : first.map(shownValue);
}

function rowOf(key: PartialRow['key'], [, start, count, numbers, distinct, times]: AggregateRow): PartialRow {
  const floatOf = (value: Float) =>
    Number(typeof value === 'string' ? value.replace('inf', 'Infinity') : value);
  const [earliest = Infinity, latest = -Infinity, firstArrival = Infinity] = times;
  return {
    key,
    start,
    count,
    earliest,
    latest,
    firstArrival,
    numbers: numbers.map(([count, sum, min, max, buckets]) => ({
      count,
      sum: count > 0 ? floatOf(sum) : 0,
      min: count > 0 ? floatOf(min) : Infinity,
      max: count > 0 ? floatOf(max) : -Infinity,
      buckets: buckets ? bucketsOf(...buckets) : null,
    })),
    distinct: distinct.map(([hashes, registers]) => distinctValuesOf(hashes, ...registers)),
  };
}

/** `log2`, because ClickHouse's `log` is an approximation. */
const bucketOf = (number: string) =>
  `toInt32(sign(${number}) * (ceil(log2(if(${number} = 0 OR NOT isFinite(${number}), 1, abs(${number}))) * ${float(Math.LN2)} / ${float(LOG_GROWTH)}) + ${BUCKET_OFFSET}))`;

const hashOf = (text: string) =>
  `toUInt64(bitShiftRight(murmurHash3_32(concat('#', ${text})), ${32 - HIGH_BITS})) * ${2 ** 32} + murmurHash3_32(${text})`;

/** Gives `Pairs`. ClickHouse aggregates a map faster than two arrays. */
function byKey(aggregate: 'sum' | 'max', keys: string, values: string): string {
  const map = `${aggregate}Map(mapFromArrays(${keys}, ${values}))`;
  return `(mapKeys(${map}), mapValues(${map}))`;
}

function distinctOf(texts: string): string {
  const hashes = `arrayMap(text -> ${hashOf('text')}, ${texts})`;
  const exact = `groupUniqArrayArray(${MAX_EXACT_DISTINCT + 1})(${hashes})`;
  const low = `hash % ${2 ** 32}`;
  const registers = byKey(
    'max',
    `arrayMap(hash -> toUInt16(intDiv(hash, ${2 ** 32}) % ${REGISTERS}), ${hashes})`,
    `arrayMap(hash -> toUInt8(if(${low} = 0, 33, 32 - floor(log2(greatest(${low}, 1))))), ${hashes})`,
  );
  return `if(length(${exact}) > ${MAX_EXACT_DISTINCT}, ([], ${registers}), (${exact}, ([], [])))`;
}

function numbersOf(values: string, hasBuckets: boolean): string {
  const numbers = `arrayFilter(number -> NOT isNaN(number), ${values})`;
  const buckets = hasBuckets
    ? byKey(
        'sum',
        `arrayMap(number -> ${bucketOf('number')}, ${numbers})`,
        `arrayMap(number -> 1, ${numbers})`,
      )
    : '0';
  return `(${['count', 'sum', 'min', 'max'].map((name) => `${name}Array(${numbers})`).join(', ')}, ${buckets})`;
}
