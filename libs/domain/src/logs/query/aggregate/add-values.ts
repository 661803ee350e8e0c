// Adds a field's values in some rows to the measures of their groups, which `into` holds by code.
import { numberIn } from '../../storage/segments/values.js';
import type { FieldValues } from '../columns/field-reader.js';
import type { Coded } from '../columns/group-rows.js';
import { rowsWithValue, type Rows } from '../columns/rows.js';
import { addHash, hashOfValue, type DistinctValues } from './distinct-values.js';
import {
  addNumber,
  addToSums,
  bucketOf,
  PAGE_BITS,
  PAGE_BUCKETS,
  pageOf,
  type Buckets,
  type NumberSummary,
} from './number-summary.js';

/** The buckets of a column's numbers. The pages that they are in are numbered from 0, so an array can hold them. */
interface ColumnBuckets {
  numbers: Float64Array;
  /** By code: `PAGE_BUCKETS` times the number of its page, plus its place there. -1 for a text that is no number. */
  places: Int32Array;
  /** A bucket of each page. */
  pages: number[];
  byteLength: number;
}

export function addNumbers(rows: Rows, groups: Coded, field: FieldValues, into: NumberSummary[]): void {
  const { codes, column } = field;
  if (!column) return addListedNumbers(rows, groups.codes, field, into);
  const { numbers } = column.values;
  if (!into.some((summary) => summary?.buckets)) return addSums(rows, groups.codes, codes, numbers, into);
  const buckets = column.values.derived.get('buckets', () => bucketsIn(numbers));
  addWithBuckets(rows, groups.codes, codes, buckets, into);
}

function addListedNumbers(rows: Rows, groups: Uint16Array, field: FieldValues, into: NumberSummary[]): void {
  const lists: number[][] = [];
  for (const row of rows) {
    const code = field.codes[row] as number;
    for (const each of (lists[code] ??= field.textsAt(code).flatMap((text) => numberIn(text) ?? [])))
      addNumber(into[groups[row] as number] as NumberSummary, each);
  }
}

function addSums(
  rows: Rows,
  groups: Uint16Array,
  codes: Uint16Array,
  numbers: Float64Array,
  into: NumberSummary[],
) {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const number = numbers[codes[row] as number] as number;
    if (!Number.isNaN(number)) addToSums(into[groups[row] as number] as NumberSummary, number);
  }
}

function bucketsIn(numbers: Float64Array): ColumnBuckets {
  const [places, known] = [new Int32Array(numbers.length).fill(-1), new Map<number, number>()];
  for (let code = 1; code < numbers.length; code++) {
    if (Number.isNaN(numbers[code])) continue;
    const bucket = bucketOf(numbers[code] as number);
    const first = bucket & -PAGE_BUCKETS;
    places[code] =
      (known.get(first) ?? known.set(first, known.size).size - 1) * PAGE_BUCKETS + bucket - first;
  }
  return { numbers, places, pages: [...known.keys()], byteLength: places.byteLength };
}

function addWithBuckets(
  rows: Rows,
  groups: Uint16Array,
  codes: Uint16Array,
  { numbers, places, pages }: ColumnBuckets,
  into: NumberSummary[],
): void {
  const open = new Array<Uint32Array | undefined>(Math.min(into.length * pages.length, rows.length));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    const place = places[code] as number;
    if (place < 0) continue;
    const group = groups[row] as number;
    const summary = into[group] as NumberSummary;
    addToSums(summary, numbers[code] as number);
    const page = place >> PAGE_BITS;
    const counts = (open[group * pages.length + page] ??= pageOf(
      summary.buckets as Buckets,
      pages[page] as number,
    ));
    (counts[place & (PAGE_BUCKETS - 1)] as number)++;
  }
}

export function addDistinct(among: Rows, groups: Coded, field: FieldValues, into: DistinctValues[]): void {
  const { codes, column } = field;
  if (!column) {
    const lists: number[][] = [];
    for (const row of among) {
      const code = codes[row] as number;
      for (const hash of (lists[code] ??= field.textsAt(code).map(hashOfValue)))
        addHash(into[groups.codes[row] as number] as DistinctValues, hash);
    }
    return;
  }
  const { values } = column;
  const hashes = values.derived.get('hashes', () => new Float64Array(values.count + 1));
  const rows = rowsWithValue(among, codes);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    const hash = (hashes[code] ||= hashOfValue(values.at(code)));
    addHash(into[groups.codes[row] as number] as DistinctValues, hash);
  }
}
