import { searchableText } from '../../line/searchable-text.js';
import { characterTable, KIND_SHIFT, UNSPACED, WORD_PART } from './characters.js';

// 32-bit FNV-1a over folded units. Stored segments hold these hashes.
const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;

/** A shorter word is seldom an id, so most segments hold it, and remembering it would rule few out. */
const SHORTEST_WORD = 6;
/**
 * A gram is this many neighbouring units of a word. Grams rule out a pasted id, which a search also finds inside a
 * longer word. Those remembered are the first of a word, all of only digits, and one in eight of the others.
 */
const GRAM = 7;
/** A unit is shifted out of a gram's hash after `GRAM` steps. The hash's top three bits choose the one in eight. */
const [GRAM_SHIFT, GRAM_FACTOR, SAMPLE_SHIFT] = [5, 0x9e3779b1, 29];
const ZERO = 48;

/** Raise it with any change to the tokens. A segment of another version is searched without its filter. */
export const TOKENS_VERSION = 2;

/** The ends at which a text may be cut out of a longer word. */
export interface OpenEnds {
  start?: boolean;
  end?: boolean;
}

const CLOSED: OpenEnds = { start: false, end: false };
export const OPEN: OpenEnds = { start: true, end: true };

/** The tokens of every line that holds this text. */
export function tokensOf(text: string, open = CLOSED): number[] {
  const [set, searchable] = [new TokenSet(), searchableText(text)];
  set.addSearchable(searchable, 0, searchable.length, open);
  return [...set.tokens()];
}

/** What a segment remembers of text: long words, some of their grams, unspaced characters, and pairs of those. */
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
  addSearchable(text: string, start: number, end: number, open = CLOSED): void {
    const characters = this.characters;
    let word = SEED;
    let length = 0;
    let digits = 0;
    let gram = 0;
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
        gram = ((gram << GRAM_SHIFT) + Math.imul(character, GRAM_FACTOR)) | 0;
        if (length < GRAM) continue;
        const isFirst = length === GRAM && !(open.start && at - start < GRAM);
        if (isFirst || digits >= GRAM || gram >>> SAMPLE_SHIFT === 0) this.add(gram);
        continue;
      }
      // A long number needs no token of its own beside its grams.
      if (length >= SHORTEST_WORD && (digits < length || length < GRAM)) {
        const mayBeLonger = (open.start && at - length === start) || (open.end && at === end);
        if (!mayBeLonger) this.add(word);
      }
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
