import type { Rows } from './rows.js';

/** A code for each row of a segment, from 0 up to and including `count`. */
export interface Coded {
  codes: Uint16Array;
  count: number;
}

/** A table of every pair of a group and a code is used up to this size, and a map beyond it. */
const MAX_TABLE = 2 ** 16;

/** Numbers the different combinations of codes among the rows, from 1. */
export function groupRows(rows: Rows, dimensions: readonly Coded[]): Coded {
  let groups = dimensions[0] as Coded;
  for (const { codes, count } of dimensions.slice(1)) {
    const [before, width] = [groups.codes, count + 1];
    const size = (groups.count + 1) * width;
    const [table, map] = [new Uint16Array(size <= MAX_TABLE ? size : 0), new Map<number, number>()];
    const after = new Uint16Array((rows[rows.length - 1] ?? 0) + 1);
    let next = 0;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] as number;
      const pair = (before[row] as number) * width + (codes[row] as number);
      if (size <= MAX_TABLE) after[row] = table[pair] ||= ++next;
      else after[row] = map.get(pair) ?? (map.set(pair, ++next), next);
    }
    groups = { codes: after, count: next };
  }
  return groups;
}

export const ONE_GROUP: Coded = { codes: new Uint16Array(2 ** 16), count: 0 };

/** For each code, how many of the rows have it, and the first and the last of those. */
export function tally(rows: Rows, { codes, count }: Coded) {
  const [sizes, firsts, lasts] = [
    new Uint16Array(count + 1),
    new Uint16Array(count + 1),
    new Uint16Array(count + 1),
  ];
  if (count === 0) [sizes[0], firsts[0], lasts[0]] = [rows.length, rows[0] ?? 0, rows[rows.length - 1] ?? 0];
  for (let at = 0; count > 0 && at < rows.length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    if ((sizes[code] as number)++ === 0) firsts[code] = row;
    lasts[code] = row;
  }
  return { sizes, firsts, lasts };
}
