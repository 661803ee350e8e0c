import { isWordPartAt, splitsWord } from './characters.js';

// A piece is the part of a text that most likely differs from line to line: a word with a digit in it, and further
// such words after `-` or `:`. A time, an id and `812ms` are each one piece.

/** Later pieces of a text stay in its template. */
export const MAX_PIECES = 24;

const [ZERO, NINE, HYPHEN, COLON] = [48, 57, 45, 58];
const HEX_GROUP = /^-[a-f]{4,}$/i;

/** A text is never cut inside a word or a run of Chinese, so a search finds each of those whole in one part. */
export function canCut(text: string, at: number): boolean {
  if (at <= 0 || at >= text.length) return true;
  if (text.charCodeAt(at - 1) >= 0x80 && text.charCodeAt(at) >= 0x80) return false;
  return !splitsWord(text, at);
}

/** Where the first piece between two offsets starts; `end` when there is none. */
export function startOfPiece(text: string, from: number, end: number): number {
  for (let at = from; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit < ZERO || unit > NINE) continue;
    while (at > from && isWordPartAt(text, at - 1)) at--;
    return at;
  }
  return end;
}

/** Where the piece that starts here ends; `start` when none does. */
export function endOfPiece(text: string, start: number, limit: number): number {
  let end = start;
  for (let at = start, hasDigit = false; ; at++) {
    const unit = at < limit ? text.charCodeAt(at) : 0;
    if (unit >= ZERO && unit <= NINE) hasDigit = true;
    else if (at >= limit || !isWordPartAt(text, at)) {
      // One group of a UUID in 50 has only letters. In a template it would make that template rare.
      if (!hasDigit && !(end > start && HEX_GROUP.test(text.slice(end, at)))) return end;
      end = at;
      hasDigit = false;
      if (unit !== HYPHEN && unit !== COLON) return end;
    }
  }
}
