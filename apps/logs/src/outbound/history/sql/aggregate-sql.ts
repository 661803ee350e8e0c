import {
  BUCKET_OFFSET,
  bucketsOf,
  FIELD_KIND,
  foldedText,
  HIGH_BITS,
  LOG_GROWTH,
  MAX_EXACT_DISTINCT,
  MAX_GROUPS_OF_LINE,
  ownPartNamed,
  REGISTERS,
  type AggregateQuestion,
  type PartialAggregate,
  type PartialRow,
} from '@bls/domain';
import { float, integer, millis, type Parameters } from './parameters.js';

/** The rows of one answer. The smallest are left out, and the answer says so. */
export const MAX_HISTORY_ROWS = 100_000;

type Pairs = [keys: number[], values: number[]];
/** Infinity comes as text. */
type Float = number | string;

export type AggregateRow = [
  key: (string | null)[],
  start: number,
  count: number,
  numbers: [count: number, sum: Float, min: Float, max: Float, buckets: Pairs | 0][],
  distinct: [hashes: number[], registers: Pairs][],
  matched: number,
  truncated: number,
];

/** A field's values in a row: arrays of texts and of numbers, or for flat lines one of each, which may be null. */
interface FieldValues {
  text: string;
  number: string;
}

/**
 * Gives the same counts, buckets and hashes as `LineAggregator`, so that they merge with those of Redis. Flat lines
 * have at most one value a field, and are asked for apart because that is several times as fast.
 */
export function aggregateSql(
  table: string,
  condition: string,
  question: AggregateQuestion & { project: string },
  lines: 'flat' | 'nested',
  parameters: Parameters,
): string {
  const { by, step, numbers, distinct } = question;
  const isFlat = lines === 'flat';
  const fields = [...new Set([...by, ...numbers.map(({ field }) => field), ...distinct])];
  const names: string[] = [];
  const values = new Map(
    fields.map((field, at) => [
      field,
      (isFlat ? flatValues : nestedValues)(field, `f${at}`, names, parameters),
    ]),
  );
  const of = (field: string) => values.get(field) as FieldValues;
  const keys = isFlat
    ? { ...ONE_KEY, parts: by.map((field) => of(field).text) }
    : nestedKeys(by.map(of), names);
  const measures = isFlat ? SINGLE_MEASURES : LIST_MEASURES;
  const start = step === null ? 'toInt64(0)' : stepStart(step);
  return `${names.length > 0 ? `WITH ${names.join(',\n')}` : ''}
    SELECT [${by.map((_, at) => `k${at}`).join(', ')}], start, lines, numbers, distincts,
      sum(first_lines) OVER (), max(is_cut) OVER ()
    FROM (
      SELECT ${keys.parts.map((key, at) => `${key} AS k${at}, `).join('')}${start} AS start, count() AS lines,
        tuple(${numbers.map(({ field, buckets }) => measures.numbers(of(field).number, buckets)).join(', ')}) AS numbers,
        tuple(${distinct.map((field) => measures.distinct(of(field).text)).join(', ')}) AS distincts,
        ${keys.firstLines} AS first_lines, ${keys.isCut} AS is_cut
      FROM ${table} ${keys.join}
      WHERE ${isFlat ? '' : 'NOT '}is_flat AND ${condition}
      GROUP BY ${by.map((_, at) => `k${at}, `).join('')}start
    )
    ORDER BY lines DESC LIMIT ${MAX_HISTORY_ROWS + 1}`;
}

export function stepStart(step: number, time = 'time'): string {
  return `(${millis(time)} - positiveModulo(${millis(time)}, ${integer(step)}))`;
}

export function partialOf(answers: readonly AggregateRow[][]): PartialAggregate {
  return {
    matched: answers.reduce((total, [first]) => total + (first?.[5] ?? 0), 0),
    truncated: answers.some((rows) => rows.length > MAX_HISTORY_ROWS || Boolean(rows[0]?.[6])),
    rows: answers.flat().map(rowOf),
  };
}

function rowOf([key, start, count, numbers, distinct]: AggregateRow): PartialRow {
  const floatOf = (value: Float) =>
    Number(typeof value === 'string' ? value.replace('inf', 'Infinity') : value);
  return {
    key,
    start,
    earliest: start,
    latest: start,
    firstArrival: start,
    count,
    numbers: numbers.map(([count, sum, min, max, buckets]) => ({
      count,
      sum: count > 0 ? floatOf(sum) : 0,
      min: count > 0 ? floatOf(min) : Infinity,
      max: count > 0 ? floatOf(max) : -Infinity,
      buckets: buckets ? bucketsOf(...buckets) : null,
    })),
    distinct: distinct.map(([hashes, [places, ranks]]) => {
      if (places.length === 0) return { seen: new Set(hashes) };
      const registers = new Uint8Array(REGISTERS);
      places.forEach((place, at) => (registers[place] = ranks[at] ?? 0));
      return { seen: registers };
    }),
  };
}

/** The value that a line has outside its metadata under this name, which wins. Only an id can be null. */
function ownValue(field: string): FieldValues | undefined {
  const part = /^project$/i.test(field) ? 'project' : ownPartNamed(field);
  if (part === 'id' || part === 'message') return { text: part, number: `${part}_number` };
  return (
    part && {
      text: `toString(${part})`,
      number: part === 'level' ? 'nan' : 'toFloat64OrDefault(project, nan)',
    }
  );
}

function flatValues(field: string, alias: string, names: string[], parameters: Parameters): FieldValues {
  const own = ownValue(field);
  if (own && own.text !== 'id') return own;
  names.push(`indexOf(field_names, ${parameters.text(foldedText(`.${field}`))}) AS ${alias}`);
  const isThere = `${alias} > 0 AND field_kinds[${alias}] < ${FIELD_KIND.null}`;
  const text = `if(${isThere}, fields.values[${alias}], NULL)`;
  const number = `if(${isThere}, field_numbers[${alias}], nan)`;
  return own
    ? { text: `coalesce(id, ${text})`, number: `if(isNull(id), ${number}, id_number)` }
    : { text, number };
}

/** As `valuesReader`: of the shown paths that end in the name, the one as it was typed wins, or else the shortest. */
function nestedValues(field: string, alias: string, names: string[], parameters: Parameters): FieldValues {
  const own = ownValue(field);
  if (own && own.text !== 'id') return { text: `[${own.text}]`, number: `[${own.number}]` };
  const isShown = `kind < ${FIELD_KIND.unshown} AND kind != ${FIELD_KIND.null}`;
  const isNamed = `endsWith(name, ${parameters.text(foldedText(`.${field}`))})`;
  names.push(
    `arrayMap((name, kind) -> ${isShown} AND ${isNamed}, field_names, field_kinds) AS ${alias}_fits`,
    `arrayFilter((path, fits) -> fits, fields.keys, ${alias}_fits) AS ${alias}_paths`,
    `if(has(${alias}_paths, ${parameters.text(field)}), ${parameters.text(field)},
      arrayReduce('argMin', ${alias}_paths, arrayMap(path -> lengthUTF8(path), ${alias}_paths))) AS ${alias}`,
  );
  const pick = (array: string) =>
    `arrayFilter((value, path, fits) -> fits AND path = ${alias}, ${array}, fields.keys, ${alias}_fits)`;
  const [text, number] = [pick('fields.values'), pick('field_numbers')];
  return own
    ? {
        text: `if(isNull(id), ${text}, [assumeNotNull(id)])`,
        number: `if(isNull(id), ${number}, [id_number])`,
      }
    : { text, number };
}

const ONE_KEY = { join: '', firstLines: 'count()', isCut: 'toUInt8(0)' };

/** A row is repeated for each combination of its values, up to `MAX_GROUPS_OF_LINE`. */
function nestedKeys(by: readonly FieldValues[], names: string[]) {
  if (by.length === 0) return { ...ONE_KEY, parts: [] };
  let combinations = '1';
  const parts = by.map(({ text }, at) => {
    names.push(
      `arrayDistinct(${text}) AS texts${at}`,
      `toUInt32(least(greatest(length(texts${at}), 1), intDiv(${MAX_GROUPS_OF_LINE}, ${combinations}))) AS kept${at}`,
    );
    const key = `arrayElementOrNull(texts${at}, intDiv(combination, ${combinations}) % kept${at} + 1)`;
    combinations = `(${combinations} * kept${at})`;
    return key;
  });
  return {
    parts,
    join: `ARRAY JOIN range(${combinations}) AS combination`,
    firstLines: 'countIf(combination = 0)',
    isCut: `max(${by.map((_, at) => `length(texts${at}) > kept${at}`).join(' OR ')})`,
  };
}

/** `log2`, because ClickHouse's `log` is an approximation. */
const bucketOf = (number: string) =>
  `toInt32(sign(${number}) * (ceil(log2(if(${number} = 0 OR NOT isFinite(${number}), 1, abs(${number}))) * ${float(Math.LN2)} / ${float(LOG_GROWTH)}) + ${BUCKET_OFFSET}))`;

const hashOf = (text: string) =>
  `toUInt64(bitShiftRight(murmurHash3_32(concat('#', ${text})), ${32 - HIGH_BITS})) * ${2 ** 32} + murmurHash3_32(${text})`;

function distinctOf(texts: string): string {
  const hashes = `arrayMap(text -> ${hashOf('text')}, ${texts})`;
  const exact = `groupUniqArrayArray(${MAX_EXACT_DISTINCT + 1})(${hashes})`;
  const low = `hash % ${2 ** 32}`;
  const registers = `maxMap(arrayMap(hash -> toUInt16(intDiv(hash, ${2 ** 32}) % ${REGISTERS}), ${hashes}),
    arrayMap(hash -> toUInt8(if(${low} = 0, 33, 32 - floor(log2(greatest(${low}, 1))))), ${hashes}))`;
  return `if(length(${exact}) > ${MAX_EXACT_DISTINCT}, ([], ${registers}), (${exact}, ([], [])))`;
}

const SINGLE_MEASURES = {
  numbers(number: string, hasBuckets: boolean): string {
    const isNumber = `NOT isNaN(${number})`;
    const buckets = hasBuckets ? `sumMapIf([${bucketOf(number)}], [toUInt64(1)], ${isNumber})` : '0';
    return `(countIf(${isNumber}), ${['sum', 'min', 'max'].map((name) => `${name}If(${number}, ${isNumber})`).join(', ')}, ${buckets})`;
  },
  distinct: (text: string) => distinctOf(`if(isNull(${text}), [], [assumeNotNull(${text})])`),
};

const LIST_MEASURES = {
  numbers(values: string, hasBuckets: boolean): string {
    const numbers = `arrayFilter(number -> NOT isNaN(number), ${values})`;
    const buckets = hasBuckets
      ? `sumMap(arrayMap(number -> ${bucketOf('number')}, ${numbers}), arrayMap(number -> toUInt64(1), ${numbers}))`
      : '0';
    return `(${['count', 'sum', 'min', 'max'].map((name) => `${name}Array(${numbers})`).join(', ')}, ${buckets})`;
  },
  distinct: distinctOf,
};
