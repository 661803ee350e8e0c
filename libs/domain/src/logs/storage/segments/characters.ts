import { searchableText } from '../../line/searchable-text.js';

/**
 * How text splits into words. Stored summaries depend on these ranges, so they are spelt out here, where a
 * newer Unicode cannot move them.
 */
export const SEPARATOR = 0;
export const WORD_PART = 1;
/** A character of a script that is written without spaces: a word may start or end at any of them. */
export const UNSPACED = 2;

const RANGES: readonly (readonly [first: number, last: number, kind: number])[] = [
  [0x30, 0x39, WORD_PART],
  [0x41, 0x5a, WORD_PART],
  [0x5f, 0x5f, WORD_PART],
  [0xc0, 0xd6, WORD_PART],
  [0xd8, 0xf6, WORD_PART],
  [0xf8, 0xdff, WORD_PART],
  [0xe00, 0x109f, UNSPACED],
  [0x10a0, 0x1fff, WORD_PART],
  [0x3040, 0xfdff, UNSPACED],
  [0xff66, 0xffff, UNSPACED],
];

/** In folded text. */
export const WORD_PART_RANGES = RANGES.filter(([, , kind]) => kind === WORD_PART);

const UNITS = 0x10000;
export const KIND_SHIFT = 16;

let table: Uint32Array | undefined;

/** For each UTF-16 unit: its kind, shifted, and the unit that a search takes it for. */
export function characterTable(): Uint32Array {
  if (table) return table;
  const kinds = new Uint8Array(UNITS);
  for (const [first, last, kind] of RANGES) kinds.fill(kind, first, last + 1);
  table = new Uint32Array(UNITS);
  for (let unit = 0; unit < UNITS; unit++) {
    const folded = hasNoCase(unit) ? unit : foldedUnit(unit);
    table[unit] = ((kinds[folded] ?? SEPARATOR) << KIND_SHIFT) | folded;
  }
  return table;
}

/** Han, Hangul and private use are most of the table, and a replica's first search waits for it. */
function hasNoCase(unit: number): boolean {
  return (unit >= 0x2e80 && unit < 0xa640) || (unit >= 0xac00 && unit < 0xfb00);
}

function foldedUnit(unit: number): number {
  const plain = searchableText(String.fromCharCode(unit));
  const upper = plain.toUpperCase();
  return upper.length === 1 && (plain < '\u0080' || upper >= '\u0080') ? upper.charCodeAt(0) : unit;
}

export function isWordPartAt(text: string, at: number): boolean {
  return (characterTable()[text.charCodeAt(at)] ?? 0) >>> KIND_SHIFT === WORD_PART;
}

export function splitsWord(text: string, at: number): boolean {
  return isWordPartAt(text, at - 1) && isWordPartAt(text, at);
}
