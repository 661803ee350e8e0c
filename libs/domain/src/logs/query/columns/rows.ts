/** Indexes into a segment, rising. */
export type Rows = Uint16Array;

export const NO_ROWS: Rows = new Uint16Array();

const EVERY_ROW = new Uint16Array(2 ** 16).map((_, row) => row);
/** A result is written here and then copied, so that it takes only the memory that it needs. */
const scratch = new Uint16Array(2 ** 16);

export function rowsBetween(start: number, end: number): Rows {
  return EVERY_ROW.subarray(start, end);
}

/** The rows whose code has a 1 in `kept`. */
export function rowsWithCodes(rows: Rows, codes: Uint16Array, kept: Uint8Array): Rows {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    scratch[count] = row;
    count += kept[codes[row] as number] as number;
  }
  return count === rows.length ? rows : scratch.slice(0, count);
}

export function rowsWithValue(rows: Rows, codes: Uint16Array): Rows {
  let count = 0;
  for (let at = 0; at < rows.length; at++)
    if (codes[rows[at] as number] !== 0) scratch[count++] = rows[at] as number;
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
