import type { Rows } from './rows.js';

/** A code for each row of a segment, from 0 up to and including `count`. */
export interface Coded {
  codes: Uint16Array;
  count: number;
}

/** Up to this many combinations, or as many as there are rows, each has a number whether or not a row has it. */
const MAX_COMBINATIONS = 4096;

/** Gives rows the same code when they have the same code in each dimension. */
export function groupRows(rows: Rows, dimensions: readonly Coded[], into?: Uint16Array): Coded {
  return dimensions.reduce((one, other) =>
    pairCodes(rows, one, other, into ?? new Uint16Array((rows[rows.length - 1] ?? 0) + 1)),
  );
}

function pairCodes(rows: Rows, one: Coded, other: Coded, codes: Uint16Array): Coded {
  const [first, second, width] = [one.codes, other.codes, other.count + 1];
  const size = (one.count + 1) * width;
  const known = size > Math.max(MAX_COMBINATIONS, rows.length) ? new Map<number, number>() : null;
  for (let at = 0, { length } = rows; at < length; at++) {
    const row = rows[at] as number;
    const pair = (first[row] as number) * width + (second[row] as number);
    codes[row] = known ? (known.get(pair) ?? known.set(pair, known.size).size - 1) : pair;
  }
  return { codes, count: (known?.size ?? size) - 1 };
}

export const ONE_GROUP: Coded = { codes: new Uint16Array(2 ** 16), count: 0 };

/** For each code, how many of the rows have it, and the last of those. */
export function tally(rows: Rows, { codes, count }: Coded): { sizes: Uint16Array; lasts: Uint16Array } {
  if (count <= 0)
    return { sizes: Uint16Array.of(rows.length), lasts: Uint16Array.of(rows[rows.length - 1] ?? 0) };
  const [sizes, lasts] = [new Uint16Array(count + 1), new Uint16Array(count + 1)];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] as number;
    const code = codes[row] as number;
    (sizes[code] as number)++;
    lasts[code] = row;
  }
  return { sizes, lasts };
}
