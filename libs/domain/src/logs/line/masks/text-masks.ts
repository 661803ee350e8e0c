import { MASK } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import { endOfBrackets, escapePattern, QUOTED } from '../../../text/index.js';
import { COLOUR_CODE, ESCAPE } from '../colour.js';
import { usesOfKey } from '../field-names.js';
import { compilePattern, type Pattern } from '../pattern.js';
import { searchableText } from '../searchable-text.js';
import { decode, unencoded, unescaped } from './decoded-text.js';
import { editText, mergeEdits, shiftEdits, type Edit } from './edits.js';
import { readJson } from './json-values.js';
import { KINDS, type Kind } from './kinds.js';
import type { MaskRules } from './mask-rules.js';
import { listedValues, namedValues, type ValueFinder } from './named-values.js';
import { isHarmless, SECRET_HINTS, SECRET_KINDS, SECRET_NAME } from './secrets.js';

/** Strings inside strings. Each level can double the backslashes, so real lines stay far below this. */
const MAX_DEPTH = 12;
const QUOTED_MASK = `"${MASK}"`;
const MASKS = /\[masked\]/g;

/** Colour codes, full-width characters and encoded ASCII hide a value from the hints. */
const HIDING = String.raw`${ESCAPE}|[０-９Ａ-Ｚａ-ｚ]|\\u(?:00[0-7]|ff[1-5])|%2[0d]\d`;
const JSON_OR_STRING = new RegExp(String.raw`\{(?=\s*")|(?<!\\)${QUOTED}`, 'g');
const SECRET_FIELD = new RegExp(`${SECRET_NAME}$`, 'i');

interface Place {
  /** The dotted path of the field that holds the text. */
  path: string;
  depth: number;
  /** Set for a line's own time and id, which kinds leave alone. */
  isOwn?: boolean;
  known: RegExp | undefined;
}

const compiled = new LRUCache<string, TextMasks>({ max: 200 });

export function textMasksOf(rules: MaskRules): TextMasks {
  const key = JSON.stringify(rules);
  const masks = compiled.get(key) ?? new TextMasks(rules);
  compiled.set(key, masks);
  return masks;
}

/** Finds what a project's rules mask in a text of any format, also inside the strings that it quotes. */
export class TextMasks {
  readonly isSecretsOnly: boolean;

  private readonly kinds: Kind[];
  private readonly patterns: Pattern[];
  private readonly field: RegExp | null;
  private readonly named: ValueFinder[] = [];
  private readonly listed: ValueFinder[] = [];
  private readonly hints: RegExp[];
  private readonly hasAnchors: boolean;

  constructor(private readonly rules: MaskRules) {
    const { secrets, fields, kinds, patterns } = rules;
    this.isSecretsOnly = fields.length + kinds.length + patterns.length === 0;
    this.kinds = [...new Set(secrets ? [...kinds, 'jwt' as const] : kinds)].map((kind) => KINDS[kind]);
    this.patterns = patterns.map((source) => compilePattern(source));
    this.hasAnchors = patterns.some((source) => /(?<!\[)\^|\$|\\[Az]/.test(source));

    const names = fields.map((field) => escapePattern(searchableText(field))).join('|');
    this.field = names ? new RegExp(String.raw`(?:^|\.)(?:${names})$`, 'i') : null;
    const addName = (...name: Parameters<typeof namedValues>) => {
      this.named.push(namedValues(...name));
      this.listed.push(listedValues(...name));
    };
    if (names) addName(String.raw`(?<!\w-|\w(?<!%5B))(?:${names})`);
    if (secrets) addName(SECRET_NAME, isHarmless);

    const words = fields.map((field) => /[\p{L}\p{N}_-]*$/u.exec(searchableText(field))?.[0] ?? '');
    if (words.some((word) => /[^ -~]/.test(word))) words.push(String.raw`\\u|%[c-e]`);
    this.hints = [
      ...(secrets ? SECRET_HINTS : []),
      ...(this.isSecretsOnly ? [] : [new RegExp([HIDING, ...words].join('|'), 'i')]),
      ...kinds.map((kind) => KINDS[kind].hint),
    ];
  }

  /** A quick test. When it is false, `find` finds nothing. */
  mayFind(text: string): boolean {
    for (const hint of this.hints) if (hint.test(text)) return true;
    if (this.patterns.length === 0) return false;
    return this.hasAnchors || /[\\%]/.test(text) || this.patterns.some((pattern) => pattern.test(text));
  }

  /** In order. `known` are values that are masked wherever they stand. */
  find(text: string, known?: RegExp): Edit[] {
    return known || this.mayFind(text) ? this.inText(text, { path: '', depth: 0, known }) : [];
  }

  /** Masks a text that stands alone, or that is the value of a field. */
  mask(text: string, field = ''): string {
    return this.masksField(field, text) ? MASK : editText(text, this.find(text));
  }

  masksField(path: string, value?: string): boolean {
    if (value === '' || path === '') return false;
    if (this.field?.test(searchableText(path))) return true;
    if (!this.rules.secrets || !SECRET_FIELD.test(path)) return false;
    return value === undefined || !isHarmless(path.slice(path.lastIndexOf('.') + 1), value, false);
  }

  private inText(written: string, place: Place): Edit[] {
    if (place.depth > MAX_DEPTH) return [{ start: 0, end: written.length, text: MASK }];
    const plain = decode(written, COLOUR_CODE, () => '');
    const text = searchableText(plain.text);
    const edits = this.listed.flatMap((find) => find(text));

    // Objects and strings with escapes are read apart. The prose keeps their ends, so that a name can mask one whole.
    const insides: Edit[] = [];
    const next = new RegExp(JSON_OR_STRING);
    for (let match; (match = next.exec(text));) {
      const { 0: token, index } = match;
      if (token[0] !== '"') next.lastIndex = this.inJson(text, index, place, edits);
      else if (token.includes('\\')) this.inString(token, index, place, edits);
      else continue;
      const [start, end] = [index + 1, Math.max(next.lastIndex - 1, index + 1)];
      insides.push({ start, end, text: '\n'.repeat(end - start) });
    }
    const prose = editText(text, insides);
    const isAllRead = /^\{\n*\}\s*$/.test(prose);
    const found = mergeEdits(isAllRead ? edits : edits.concat(this.inProse(prose, place)));
    return plain.asWritten(found.filter((edit) => text.slice(edit.start, edit.end) !== edit.text));
  }

  /** Adds the edits of the JSON that starts here, and gives where it ends. */
  private inJson(text: string, from: number, outer: Place, edits: Edit[]): number {
    return readJson(text, from, (token, start, own) => {
      const [path, isBracket] = [own && outer.path + own, token === '{' || token === '['];
      if (token !== 'null' && this.masksField(path, token[0] === '"' ? token.slice(1, -1) : token)) {
        const end = isBracket ? endOfBrackets(text, start) : start + token.length;
        edits.push({ start, end, text: QUOTED_MASK });
        return end;
      }
      if (isBracket || !(outer.known ?? ((this.field && token.includes('{')) || this.mayFind(token))))
        return undefined;
      const isOwn = usesOfKey(own.slice(1))?.some(({ role }) => role === 'time' || role === 'id');
      const place = { ...outer, path, isOwn };
      if (token[0] === '"') this.inString(token, start, place, edits);
      else if (this.inProse(token, place).length > 0)
        edits.push({ start, end: start + token.length, text: QUOTED_MASK });
      return undefined;
    });
  }

  private inString(token: string, start: number, place: Place, edits: Edit[]): void {
    const content = unescaped(token.slice(1, token.length > 1 && token.endsWith('"') ? -1 : undefined));
    const found = this.inText(content.text, { ...place, depth: place.depth + 1 });
    for (const edit of shiftEdits(content.asWritten(found), start + 1)) edits.push(edit);
  }

  private inProse(text: string, place: Place): Edit[] {
    const edits = this.named.flatMap((find) => find(text));
    const add = (start: number, end: number) => {
      // A mask that took half of an escape would leave a broken string.
      const isEscaped = start > 0 && text[start - 1] === '\\' && /[nrtbfu]/.test(text.charAt(start));
      const from = isEscaped ? start + (text[start] === 'u' ? 5 : 1) : start;
      // A mask that took one quote of a pair would leave the other open.
      const isOdd = (text.slice(from, end).match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1;
      const mask = !isOdd ? MASK : text[from] === '"' ? `"${MASK}` : `${MASK}"`;
      if (from < end) edits.push({ start: from, end, text: mask });
    };

    // Kinds read only the decoded text. Names read both, since a decoded blank would end a value too soon.
    const decoded = unencoded(text);
    const isEncoded = decoded.text !== text && place.depth < MAX_DEPTH;
    const kinds = [
      ...(this.rules.secrets ? SECRET_KINDS : []),
      ...(isEncoded || place.isOwn ? [] : this.kinds),
    ];
    for (const { hint, pattern, lengthOf, parts = /[^]+/g } of kinds) {
      for (const { 0: match, index } of hint.test(text) ? text.matchAll(pattern) : []) {
        const before = index === 0 ? place.path.slice(-60) : text.slice(Math.max(index - 60, 0), index);
        for (const part of match.slice(0, lengthOf?.(match, before)).matchAll(parts))
          add(index + part.index, index + part.index + part[0].length);
      }
    }
    if (place.known)
      for (const { 0: match, index } of text.matchAll(place.known)) add(index, index + match.length);

    // A pattern must not match inside a mask, or every reading would mask the line once more.
    const bare = this.patterns.length > 0 ? text.replace(MASKS, '\n'.repeat(MASK.length)) : '';
    for (const pattern of this.patterns)
      for (const [start, end] of pattern.spans(text))
        if (/[^\n]/.test(bare.slice(start, end))) add(start, end);

    if (!isEncoded) return edits;
    const inside = decoded.asWritten(this.inText(decoded.text, { ...place, depth: place.depth + 1 }));
    // Quotes around a mask would not be encoded, so a quoted value keeps its own.
    const lengthOfQuote = (at: number) =>
      /^(?:%22|\\x22|&quot;|\\")/i.exec(text.slice(at, at + 6))?.[0].length ?? 0;
    for (const { start, end, text: mask } of inside) {
      const quote = mask === QUOTED_MASK ? lengthOfQuote(start) : 0;
      edits.push({
        start: start + quote,
        end: end - lengthOfQuote(end - quote) * Math.sign(quote),
        text: MASK,
      });
    }
    return edits;
  }
}
