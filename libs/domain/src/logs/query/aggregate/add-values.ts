// Adds a field's values in some rows to the measures of their groups, which `into` holds by code.
import { numberIn } from '../../storage/segments/values.js';
import type { FieldValues } from '../columns/field-reader.js';
import { groupRows, tally, type Coded } from '../columns/group-rows.js';
import type { Rows } from '../columns/rows.js';
import { addHash, hashOfValue, type DistinctValues } from './distinct-values.js';
import { addNumber, bucketOf, type NumberSummary } from './number-summary.js';

export function addNumbers(rows: Rows, groups: Coded, field: FieldValues, into: NumberSummary[]): void {
  const { codes, column } = field;
  const wantsBuckets = into.some((summary) => summary?.buckets);
  if (column) return addPlainNumbers(rows, groups.codes, codes, column.values.numbers, into, wantsBuckets);
  const lists: number[][] = [];
  for (const row of rows) {
    const code = codes[row] as number;
    for (const each of (lists[code] ??= field.textsAt(code).flatMap((text) => numberIn(text) ?? [])))
      addNumber(into[groups.codes[row] as number] as NumberSummary, each);
  }
}

function addPlainNumbers(
  rows: Rows,
  groups: Uint16Array,
  codes: Uint16Array,
  numbers: Float64Array,
  into: NumberSummary[],
  wantsBuckets: boolean,
): void {
  // A logarithm costs more than all the rest, so it is worked out once for each value.
  const buckets = new Int32Array(wantsBuckets ? numbers.length : 0);
  for (let at = 0, { length } = rows; at < length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    const number = numbers[code] as number;
    if (!Number.isNaN(number))
      addNumber(
        into[groups[row] as number] as NumberSummary,
        number,
        wantsBuckets ? (buckets[code] ||= bucketOf(number)) : 0,
      );
  }
}

export function addDistinct(rows: Rows, groups: Coded, field: FieldValues, into: DistinctValues[]): void {
  const hashes = new Array<number[] | undefined>(field.count + 1);
  const { sizes, lasts } = tally(rows, groupRows(rows, groups.count > 0 ? [groups, field] : [field]));
  for (let pair = 0; pair < sizes.length; pair++) {
    if (sizes[pair] === 0) continue;
    const row = lasts[pair] as number;
    const code = field.codes[row] as number;
    for (const hash of (hashes[code] ??= field.textsAt(code).map(hashOfValue)))
      addHash(into[groups.codes[row] as number] as DistinctValues, hash);
  }
}
