import { searchableText } from '../../line/searchable-text.js';
import { characterTable, isWordPartAt, KIND_SHIFT, UNSPACED, WORD_PART } from './characters.js';

// 32-bit FNV-1a over folded units. Stored segments hold these hashes.
const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;

/** A shorter word is seldom an id, so most segments hold it, and remembering it would rule few out. */
const SHORTEST_WORD = 6;
/** Each run of this many digits is remembered, so that a pasted number is ruled out even as part of a longer word. */
const DIGIT_RUN = 7;
const DIGIT_RUNS = 10 ** DIGIT_RUN;
const LONG_NUMBER = new RegExp(`\\d{${DIGIT_RUN},}`, 'g');
const ZERO = 48;

/** What a segment remembers of text: long words, runs of digits, unspaced characters, and pairs of those. */
export class TokenSet {
  size = 0;
  private readonly characters = characterTable();
  /** Open addressing; 0 is a free slot. */
  private slots: Int32Array;

  constructor(expectedLines = 1) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(64 + expectedLines * 4)));
  }

  addText(text: string): void {
    const searchable = searchableText(text);
    this.addSearchable(searchable, 0, searchable.length);
  }

  /** Takes a part of a text that `searchableText` has given. */
  addSearchable(text: string, start: number, end: number): void {
    const characters = this.characters;
    let word = SEED;
    let length = 0;
    let digits = 0;
    let number = 0;
    let previous = 0;
    for (let at = start; at <= end; at++) {
      const unit = at < end ? text.charCodeAt(at) : 0;
      const character = characters[unit] as number;
      const kind = character >>> KIND_SHIFT;
      if (kind === WORD_PART) {
        word = Math.imul(word ^ character, PRIME);
        length++;
        previous = 0;
        digits = (unit - ZERO) >>> 0 < 10 ? digits + 1 : 0;
        if (digits > 0) number = (number * 10 + unit - ZERO) % DIGIT_RUNS;
        if (digits >= DIGIT_RUN) this.add(Math.imul(number + 1, PRIME));
        continue;
      }
      // A long number needs no token of its own beside those of its runs.
      if (length >= SHORTEST_WORD && (digits < length || length < DIGIT_RUN)) this.add(word);
      word = SEED;
      length = digits = 0;
      if (kind === UNSPACED) {
        const alone = Math.imul(SEED ^ character, PRIME);
        this.add(alone);
        if (previous !== 0) this.add(Math.imul(previous ^ character, PRIME));
        previous = alone;
      } else previous = 0;
    }
  }

  tokens(): Int32Array {
    const tokens = new Int32Array(this.size);
    for (let slot = 0, count = 0; count < tokens.length; slot++) {
      const token = this.slots[slot] as number;
      if (token !== 0) tokens[count++] = token;
    }
    return tokens;
  }

  private add(hash: number): void {
    const token = hash || 1;
    const slots = this.slots;
    const mask = slots.length - 1;
    for (let slot = (token ^ (token >>> 15)) & mask; slots[slot] !== token; slot = (slot + 1) & mask) {
      if (slots[slot] !== 0) continue;
      slots[slot] = token;
      if (++this.size * 2 > slots.length) this.grow();
      return;
    }
  }

  private grow(): void {
    const tokens = this.tokens();
    this.slots = new Int32Array(this.slots.length * 4);
    this.size = 0;
    for (const token of tokens) this.add(token);
  }
}

/** The words of a substring whose tokens every match has. A word at either end may be part of a longer one. */
export function innerWords(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isWordPartAt(text, start)) start++;
  while (start < end && isWordPartAt(text, end - 1)) end--;
  return [text.slice(start, end), ...(text.match(LONG_NUMBER) ?? [])].join(' ');
}
