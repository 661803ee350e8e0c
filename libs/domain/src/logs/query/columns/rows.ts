import type { RowIndex } from '../../storage/segments/row-index.js';
import type { Column } from '../../storage/segments/values.js';

/** Indexes into a segment, rising. */
export type Rows = Uint16Array;

export const NO_ROWS: Rows = new Uint16Array();

const EVERY_ROW = new Uint16Array(2 ** 16).map((_, row) => row);
/** A result is written here and then copied, so that it takes only the memory that it needs. */
const scratch = new Uint16Array(2 ** 16);

export function rowsBetween(start: number, end: number): Rows {
  return EVERY_ROW.subarray(start, end);
}

/** One bit for each row. It is all zeros between uses. */
const marks = new Int32Array(2 ** 11);
/** An index is used on at least this many rows. The values, and the rows found, must be under this share of them. */
const [INDEX_FROM, INDEXED_SHARE] = [256, 1 / 3];

/** The rows whose code has a 1 in `kept`. */
export function rowsWithCodes(rows: Rows, column: Pick<Column, 'codes' | 'index'>, kept: Uint8Array): Rows {
  const { length } = rows;
  if (length === 0) return rows;
  const isRun = length >= INDEX_FROM && (rows[length - 1] as number) - (rows[0] as number) === length - 1;
  const index = isRun && kept.length < INDEXED_SHARE * length ? column.index?.() : undefined;
  const found = index && rowsInIndex(index, kept, rows[0] as number, length);
  if (found) return found;
  const { codes } = column;
  let count = 0;
  for (let at = 0; at < length; at++) {
    const row = rows[at] as number;
    scratch[count] = row;
    count += kept[codes[row] as number] as number;
  }
  return count === length ? rows : scratch.slice(0, count);
}

/** Null when so many rows match that looking at each is quicker. */
function rowsInIndex(
  { rows, starts }: RowIndex,
  kept: Uint8Array,
  first: number,
  length: number,
): Rows | null {
  let total = 0;
  for (let code = 0; code < kept.length; code++)
    total += (kept[code] as number) * ((starts[code + 1] as number) - (starts[code] as number));
  if (total === rows.length) return rowsBetween(first, first + length);
  if (total > INDEXED_SHARE * length) return null;
  for (let code = 0; code < kept.length; code++)
    for (let at = starts[code] as number; kept[code] === 1 && at < (starts[code + 1] as number); at++) {
      const row = rows[at] as number;
      if (row >= first && row < first + length) (marks[row >>> 5] as number) |= 1 << row;
    }
  let count = 0;
  for (let word = first >>> 5; 32 * word < first + length; word++) {
    for (let bits = marks[word] as number; bits !== 0; bits &= bits - 1)
      scratch[count++] = 32 * word + 31 - Math.clz32(bits & -bits);
    marks[word] = 0;
  }
  return scratch.slice(0, count);
}

export function rowsWithValue(rows: Rows, codes: Uint16Array): Rows {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = (scratch[count] = rows[at] as number);
    // This is 1 for any code but 0. A branch would often be guessed wrong.
    count += ((codes[row] as number) + 0xffff) >> 16;
  }
  return count === rows.length ? rows : scratch.slice(0, count);
}

export function rowsWithin(rows: Rows, numbers: Float64Array, from: number, to: number): Rows {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const number = numbers[rows[at] as number] as number;
    if (number >= from && number <= to) scratch[count++] = rows[at] as number;
  }
  return scratch.slice(0, count);
}

/** `holds` must not use the functions of this file, which share one array. */
export function rowsThat(rows: Rows, holds: (row: number) => boolean): Rows {
  let count = 0;
  for (let at = 0; at < rows.length; at++)
    if (holds(rows[at] as number)) scratch[count++] = rows[at] as number;
  return scratch.slice(0, count);
}

/** `some` are among `rows`. */
export function rowsWithout(rows: Rows, some: Rows): Rows {
  if (some.length === 0 || some.length === rows.length) return some.length === 0 ? rows : NO_ROWS;
  const rest = new Uint16Array(rows.length - some.length);
  for (let at = 0, skipped = 0; at < rows.length; at++) {
    if (skipped < some.length && rows[at] === some[skipped]) skipped++;
    else rest[at - skipped] = rows[at] as number;
  }
  return rest;
}

/** The rows that any of the items selects. */
export function rowsOfAny<T>(rows: Rows, items: readonly T[], select: (item: T, rows: Rows) => Rows): Rows {
  let found = NO_ROWS;
  for (let at = 0; at < items.length && found.length < rows.length; at++)
    found = union(found, select(items[at] as T, rows));
  return found;
}

export function union(one: Rows, other: Rows): Rows {
  if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
  let [a, b, count] = [0, 0, 0];
  while (a < one.length && b < other.length) {
    const row = (scratch[count++] = Math.min(one[a] as number, other[b] as number));
    if (one[a] === row) a++;
    if (other[b] === row) b++;
  }
  const rest = a < one.length ? one.subarray(a) : other.subarray(b);
  scratch.set(rest, count);
  return scratch.slice(0, count + rest.length);
}
