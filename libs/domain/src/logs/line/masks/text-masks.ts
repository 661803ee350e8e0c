import { MASK } from '@bls/protocol';
import { COLOUR_CODE, ESCAPE } from '../colour.js';
import { usesOfKey } from '../field-names.js';
import { compilePattern, type Pattern } from '../pattern.js';
import { searchableText } from '../searchable-text.js';
import { decode, unescaped } from './decoded-text.js';
import { editText, mergeEdits, shiftEdits, type Edit } from './edits.js';
import { endOfBrackets, JSON_START, readJson, STRING } from './json-tokens.js';
import { KINDS } from './kinds.js';
import type { MaskRules } from './mask-rules.js';
import { valueFinder } from './named-values.js';

/** Strings inside strings. Each level can double the backslashes, so real lines stay far below this. */
const MAX_DEPTH = 12;
const QUOTED_MASK = `"${MASK}"`;
const MASKS = /\[masked\]/g;

/** Colour codes, full-width characters and escaped ASCII hide a value from the hints. */
const HIDING = String.raw`${ESCAPE}|[０-９Ａ-Ｚａ-ｚ]|\\u(?:00[0-7]|ff[1-5])`;
const TRACE_ID = /(?:^|\.)(?:\w*?_)?(?:x-b3-)?(?:(?:trace|span)[._-]?id|traceparent|@tr|@sp)$/i;
const TRACE_ID_IN_TEXT = /(?:trace|span)[._-]?id["']?[=:] ?["']?$/i;
const JSON_OR_STRING = new RegExp(`${JSON_START}|${STRING}`, 'g');

const compiled = new Map<string, TextMasks>();
const MAX_COMPILED = 200;

/** Every block that is read needs them, and they change only with the config file. */
export function textMasksOf(rules: MaskRules): TextMasks {
  const key = JSON.stringify(rules);
  if (compiled.size >= MAX_COMPILED) compiled.clear();
  const masks = compiled.get(key) ?? new TextMasks(rules);
  compiled.set(key, masks);
  return masks;
}

/** Finds what a project's rules mask in a text of any format, also inside the strings that it quotes. */
export class TextMasks {
  private readonly kinds;
  private readonly patterns: Pattern[];
  private readonly fieldEnds: string[];
  private readonly namedValues: (text: string) => Edit[];
  private readonly hints: RegExp[];
  private readonly hasAnchors: boolean;

  constructor({ fields, kinds, patterns }: MaskRules) {
    this.kinds = kinds.map((kind) => KINDS[kind]);
    this.patterns = patterns.map((source) => compilePattern(source));
    this.hasAnchors = patterns.some((source) => /(?<!\[)\^|\$|\\[Az]/.test(source));
    this.fieldEnds = fields.map((field) => `.${comparable(field)}`);
    this.namedValues = valueFinder(fields.map(searchableText));

    const words = fields.map((field) => /[\p{L}\p{N}_-]*$/u.exec(searchableText(field))?.[0] ?? '');
    const anyEscape = words.some((word) => /[^ -~]/.test(word)) ? [String.raw`\\u`] : [];
    this.hints = [
      new RegExp([HIDING, ...anyEscape, ...words].join('|'), 'i'),
      ...this.kinds.map(({ hint }) => hint),
    ];
  }

  /** A quick test. When it is false, `find` finds nothing. */
  mayFind(text: string): boolean {
    for (const hint of this.hints) if (hint.test(text)) return true;
    if (this.patterns.length === 0) return false;
    return this.hasAnchors || text.includes('\\') || this.patterns.some((pattern) => pattern.test(text));
  }

  /** In order. `known` are values that are masked wherever they stand. */
  find(text: string, known?: RegExp): Edit[] {
    return known || this.mayFind(text) ? this.inText(text, { path: '', depth: 0, known }) : [];
  }

  /** Masks a text that stands alone, or that is the value of a field. */
  mask(text: string, field = ''): string {
    if (field !== '' && text !== '' && this.masksField(field)) return MASK;
    return editText(text, this.find(text));
  }

  masksField(path: string): boolean {
    if (this.fieldEnds.length === 0) return false;
    const named = `.${comparable(path)}`;
    return this.fieldEnds.some((end) => named.endsWith(end));
  }

  private inText(written: string, place: Place): Edit[] {
    const plain = decode(written, COLOUR_CODE, () => '');
    const text = searchableText(plain.text);
    const edits: Edit[] = [];
    const addProse = (start: number, end: number) => {
      for (const edit of shiftEdits(this.inProse(text.slice(start, end), place), start)) edits.push(edit);
    };

    const objects: [start: number, end: number][] = [];
    const next = new RegExp(JSON_OR_STRING);
    for (let match; (match = next.exec(text));) {
      const { 0: token, index } = match;
      if (token[0] !== '"') objects.push([index, (next.lastIndex = this.inJson(text, index, place, edits))]);
      else if (token.includes('\\')) this.inString(token, index, place, edits);
    }
    objects.forEach(([start], at) => addProse(objects[at - 1]?.[1] ?? 0, start));
    addProse(objects.at(-1)?.[1] ?? 0, text.length);

    // `password={"a":1}` names an object, but a name inside an object is that object's own matter.
    let object = 0;
    for (const edit of this.namedValues(text)) {
      while ((objects[object]?.[1] ?? Infinity) <= edit.start) object++;
      if ((objects[object]?.[0] ?? Infinity) >= edit.start) edits.push(edit);
    }
    const changes = mergeEdits(edits).filter((edit) => text.slice(edit.start, edit.end) !== edit.text);
    return plain.asWritten(changes);
  }

  /** Adds the edits of the JSON that starts here, and gives where it ends. */
  private inJson(text: string, from: number, outer: Place, edits: Edit[]): number {
    return readJson(text, from, ({ token, start, path, isKey }) => {
      const place = { ...outer, path: isKey ? '' : outer.path + path };
      if (!isKey && this.masksField(place.path)) {
        const end = token === '{' || token === '[' ? endOfBrackets(text, start) : start + token.length;
        if (token !== 'null' && token !== '""') edits.push({ start, end, text: QUOTED_MASK });
        return end;
      }
      if (token === '{' || token === '[') return undefined;
      place.keepsKinds = !isKey && isNeverMaskedByKind(path);
      if (token[0] === '"') this.inString(token, start, place, edits);
      else if (this.inProse(token, place).length > 0)
        edits.push({ start, end: start + token.length, text: QUOTED_MASK });
      return undefined;
    });
  }

  private inString(token: string, start: number, place: Place, edits: Edit[]): void {
    const written = token.slice(1, token.length > 1 && token.endsWith('"') ? -1 : undefined);
    const hasNames = this.fieldEnds.length > 0 && written.includes('{');
    if (!place.known && !hasNames && !this.mayFind(written)) return;
    const content = unescaped(written);
    const found =
      place.depth < MAX_DEPTH
        ? content.asWritten(this.inText(content.text, { ...place, depth: place.depth + 1 }))
        : [{ start: 0, end: written.length, text: MASK }];
    for (const edit of shiftEdits(found, start + 1)) edits.push(edit);
  }

  /** The values that are known by their looks. */
  private inProse(text: string, { keepsKinds, known }: Place): Edit[] {
    const edits: Edit[] = [];
    if (text === '') return edits;
    const add = (start: number, end: number) => {
      // A mask that took half of an escape would leave a broken string.
      const isEscaped = start > 0 && text[start - 1] === '\\' && /[nrtbfu]/.test(text.charAt(start));
      const from = isEscaped ? start + (text[start] === 'u' ? 5 : 1) : start;
      // A mask that took one quote of a pair would leave the other open.
      const isOdd = (text.slice(from, end).match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1;
      const mask = !isOdd ? MASK : text[from] === '"' ? `"${MASK}` : `${MASK}"`;
      if (from < end) edits.push({ start: from, end, text: mask });
    };
    for (const { hint, pattern, lengthOf } of keepsKinds ? [] : this.kinds) {
      if (!hint.test(text)) continue;
      for (const { 0: match, index } of text.matchAll(pattern))
        if (!TRACE_ID_IN_TEXT.test(text.slice(Math.max(index - 12, 0), index)))
          add(index, index + (lengthOf?.(match) ?? match.length));
    }
    if (known) for (const { 0: match, index } of text.matchAll(known)) add(index, index + match.length);
    if (this.patterns.length === 0) return edits;

    // A pattern must not match inside a mask, or every reading would mask the line once more.
    const inMask = new Uint8Array(text.length);
    for (const { index } of text.matchAll(MASKS)) inMask.fill(1, index, index + MASK.length);
    for (const pattern of this.patterns)
      for (const [start, end] of pattern.spans(text))
        if (inMask.subarray(start, end).includes(0)) add(start, end);
    return edits;
  }
}

interface Place {
  /** The dotted path of the field that holds the text. */
  path: string;
  depth: number;
  keepsKinds?: boolean;
  known: RegExp | undefined;
}

function comparable(name: string): string {
  return searchableText(name).toLowerCase();
}

/** A line's own time and id, and trace ids. `path` starts with a dot. */
function isNeverMaskedByKind(path: string): boolean {
  const isOwn = usesOfKey(path.slice(1))?.some(({ role }) => role === 'time' || role === 'id');
  return isOwn === true || TRACE_ID.test(path);
}
