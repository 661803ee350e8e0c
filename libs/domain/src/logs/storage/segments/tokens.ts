import { ESCAPE, withoutColour } from '../../line/colour.js';
import { characterTable, isWordPartAt, KIND_SHIFT, UNSPACED, WORD_PART } from './characters.js';

// 32-bit FNV-1a over folded units. Stored summaries hold these hashes.
const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const ESCAPE_UNIT = ESCAPE.charCodeAt(0);

/** A shorter word is seldom an id, so most segments hold it, and remembering it would rule few out. */
const SHORTEST_WORD = 6;

/** The hashes of long words, of unspaced characters, and of pairs of those: what a summary remembers of text. */
export class TokenSet {
  size = 0;

  private readonly characters = characterTable();
  /** Open addressing; 0 is a free slot. */
  private slots: Int32Array;

  constructor(expectedLines = 1) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(64 + expectedLines * 8)));
  }

  addText(text: string, plain = false): void {
    const characters = this.characters;
    let word = SEED;
    let length = 0;
    let previous = 0;
    for (let at = 0; at < text.length; at++) {
      const character = characters[text.charCodeAt(at)] ?? 0;
      const kind = character >>> KIND_SHIFT;
      if (kind === WORD_PART) {
        word = Math.imul(word ^ character, PRIME);
        length++;
        continue;
      }
      // Few texts have a colour code, so none is searched for one beforehand.
      if (character === ESCAPE_UNIT && !plain) return this.addText(withoutColour(text), true);
      if (length > 0) {
        if (length >= SHORTEST_WORD) this.add(word);
        word = SEED;
        length = 0;
        previous = 0;
      }
      if (kind === UNSPACED) {
        const alone = Math.imul(SEED ^ character, PRIME);
        this.add(alone);
        if (previous !== 0) this.add(Math.imul(previous ^ character, PRIME));
        previous = alone;
      } else previous = 0;
    }
    if (length >= SHORTEST_WORD) this.add(word);
  }

  tokens(): Int32Array {
    const tokens = new Int32Array(this.size);
    let count = 0;
    for (let slot = 0; count < tokens.length; slot++) {
      const token = this.slots[slot] ?? 0;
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

/** Drops the words at both ends of a substring, since each may be part of a longer word. */
export function innerWords(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isWordPartAt(text, start)) start++;
  while (start < end && isWordPartAt(text, end - 1)) end--;
  return text.slice(start, end);
}
