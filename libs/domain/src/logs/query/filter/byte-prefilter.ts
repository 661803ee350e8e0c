import { MASK, type QueryNode, type QueryTerm } from '@bls/protocol';
import { asBuffer, latin1 } from '../../line/bytes.js';
import { ESCAPE } from '../../line/colour.js';
import { mayBePartial } from '../../line/envelopes/envelope.js';
import { ENTRY_SEPARATOR } from '../../line/joined-entries.js';
import { UTF_8, type LineSettings } from '../../line/line-settings.js';
import { bytesOfLine, NEWLINE, type PackedLines } from '../../line/packed-lines.js';
import { ADDED_KEYS, REWRITE_MARKS, searchableText } from '../../line/searchable-text.js';
import { countWhile } from '../../storage/blocks/arrivals.js';
import { caseVariants } from '../../storage/blocks/characters.js';
import { alphabetOf, DIGITS, NOT_PLAIN, type Alphabet } from '../../storage/blocks/columns/alphabet.js';
import { literal, ownPartNamed } from './field-values.js';
import { requirementOf, type Requirement } from './requirement.js';

/** JSON escapes these, or mapping can add them, so the bytes need not hold them as they stand. */
const UNRELIABLE = /[^ -~\u0080-\ud7ff\ue000-\ufffc]|["\\/{}[\]:,]/;
const RESPELT_NUMBER = /(?:^|[\n:,[])[ \t\r]*-?(?:[\d.]+[eE]|[\d.]{17}|0\.0{6})/g;
const LONGEST_PIECE = 24;
/** V8 gives a longer string pages of its own, which costs five times as much as making it. */
const SLICE_BYTES = 60_000;

/** A line with one of these can show text that its bytes do not hold. `needs` is a quicker test of a whole block. */
const REWRITES = [...new Set([ESCAPE, ...REWRITE_MARKS].map((mark) => mark.replace(/["\\]/g, '')))].map(
  (mark) => ({ needs: /^[^a-z]?/i.exec(mark)?.[0] ?? '', pattern: new RegExp(literal(mark), 'gi') }),
);
/** Starts every full-width letter and digit in UTF-8, and also the full-width punctuation of most Chinese text. */
const FULL_WIDTH_LEAD = '\xef';

/** Null when the terms give no piece of text that every matching line holds. */
export function bytePrefilterFor(terms: readonly QueryNode[], settings: LineSettings): BytePrefilter | null {
  if (settings.encoding !== UTF_8) return null;
  // The names of a pattern's groups become keys too.
  const addedKeys = [...ADDED_KEYS, 'message', ...settings.patterns].join('\n').toLowerCase();
  const mayBeAdded = (text: string) => addedKeys.includes(searchableText(text).toLowerCase());
  const piecesOf = (term: QueryTerm) =>
    textsOf(term, mayBeAdded)
      .flatMap((text) => searchableText(text).split(UNRELIABLE))
      // In a block that is stored by field, the spaces around a number are kept apart from it.
      .map((piece) => piece.trim())
      // A line that was stored before its mask does not hold the mask's text.
      .filter((piece) => piece !== '' && !(settings.masks && MASK.includes(piece.toLowerCase())));
  const pieces = rarestPieces(requirementOf(terms, piecesOf))?.map((piece) => piece.slice(0, LONGEST_PIECE));
  return pieces ? new BytePrefilter(pieces) : null;
}

/** Passes the lines whose bytes may hold one of some pieces of text. Only those need to be parsed. */
export class BytePrefilter {
  private readonly patterns: RegExp[];
  /** The pieces that have no letter case, as bytes. */
  private readonly runs: string[];
  private readonly alphabets: Alphabet[];
  private escapes: RegExp | undefined;

  constructor(private readonly pieces: readonly string[]) {
    const hasCase = (piece: string) => piece.toLowerCase() !== piece.toUpperCase();
    const isNumeric = (piece: string) => /^[\d.e+-]+$/i.test(piece);
    this.patterns = [
      ...pieces.filter(hasCase).map(bytePattern),
      ...(pieces.some(isNumeric) ? [RESPELT_NUMBER] : []),
    ];
    this.runs = pieces.filter((piece) => !hasCase(piece)).map(exactBytes);
    this.alphabets = pieces.map((piece) => alphabetOf(piece) & (isNumeric(piece) ? DIGITS : ~0));
  }

  /** False when no line passes that has only these kinds of bytes. */
  mayPass(held: Alphabet): boolean {
    return (held & NOT_PLAIN) !== 0 || this.alphabets.some((needed) => (needed & held) === needed);
  }

  /** The indexes of the lines that pass, in any order. */
  passing(lines: PackedLines): Set<number> {
    const { bytes } = lines;
    const passed = new Set<number>();
    /** Passes the line that holds a byte, and gives where the next line starts. */
    const pass = (offset: number, onlyIf?: (index: number) => boolean) => {
      const index = countWhile(lines.ends, (end) => end < offset);
      if (onlyIf?.(index) ?? true) passed.add(index);
      return (lines.ends[index] ?? bytes.length) + 1;
    };
    // A piece can lie across the parts of a line that a runtime split, but not across the lines of a stack trace.
    const mayHoldParts = (index: number) =>
      latin1(bytesOfLine(lines, index)).split(ENTRY_SEPARATOR).some(mayBePartial);
    for (let at = 0; (at = asBuffer(bytes).indexOf(ENTRY_SEPARATOR, at, 'latin1')) >= 0;)
      at = pass(at, mayHoldParts);
    for (const run of this.runs)
      for (let at = 0; (at = asBuffer(bytes).indexOf(run, at, 'latin1')) >= 0;) at = pass(at);

    for (let start = 0, end; start < bytes.length; start = end) {
      end = bytes.indexOf(NEWLINE, start + SLICE_BYTES) + 1 || bytes.length;
      const text = latin1(bytes.subarray(start, end));
      const patterns = REWRITES.filter(({ needs }) => text.includes(needs)).map(({ pattern }) => pattern);
      if (text.includes('\\u')) patterns.push((this.escapes ??= escapesOf(this.pieces)));
      for (const pattern of [...patterns, ...this.patterns])
        for (pattern.lastIndex = 0; pattern.test(text);)
          pattern.lastIndex = pass(start + pattern.lastIndex - 1) - start;
      for (let at = 0; (at = text.indexOf(FULL_WIDTH_LEAD, at)) >= 0;)
        at = isFullWidthAt(bytes, start + at) ? pass(start + at) - start : at + 1;
    }
    return passed;
  }
}

/** Texts that every line which matches a term was pushed with. */
function textsOf(term: QueryTerm, mayBeAdded: (key: string) => boolean): string[] {
  const pushed = (texts: string[]) => texts.filter((text) => !mayBeAdded(text));
  if (term.kind === 'substring' || term.kind === 'phrase') return pushed([term.text]);
  const parts = term.kind === 'wildcard' ? term.parts : [];
  if (term.field === null) return pushed(parts);
  const part = ownPartNamed(term.field);
  if (part === 'level') return [];
  if (term.kind === 'field') return [term.text];
  return part ? parts : [...parts, ...pushed(term.field.split('.'))];
}

function rarestPieces(requirement: Requirement<string>): string[] | null {
  if ('item' in requirement) return [requirement.item];
  const choices = ('all' in requirement ? requirement.all : requirement.any).map(rarestPieces);
  const usable = choices.filter((pieces) => pieces !== null);
  if ('any' in requirement) return usable.length === choices.length ? usable.flat() : null;
  const leastRarity = (pieces: string[]) => Math.min(...pieces.map(rarity));
  return usable.sort((a, b) => leastRarity(b) - leastRarity(a))[0] ?? null;
}

function rarity(piece: string): number {
  return piece.length + 2 * piece.replace(/[ -~]/g, '').length;
}

const variantsOf = (character: string) => caseVariants(character.charCodeAt(0));

/** Escapes that can hide a piece: one of its characters, a control character, or the backslash of an inner escape. */
function escapesOf(pieces: readonly string[]): RegExp {
  const units = new Set([...pieces.join('')].flatMap(variantsOf));
  const hex = [...units].map((unit) => unit.toString(16).padStart(4, '0'));
  return new RegExp(String.raw`\\u(?:00[01]|005c|${hex.join('|')})`, 'gi');
}

function bytePattern(piece: string): RegExp {
  const inUtf8 = (unit: number) => encodeURIComponent(String.fromCharCode(unit)).replaceAll('%', '\\x');
  const parts = [...piece].map((character) =>
    character < '\u0080' ? literal(character) : `(?:${variantsOf(character).map(inUtf8).join('|')})`,
  );
  return new RegExp(parts.join(''), 'gi');
}

/** Most Chinese characters share their first byte, so a search that starts after it stops far less often. */
function exactBytes(piece: string): string {
  const bytes = encodeURIComponent(piece).replace(/%(..)/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return bytes.slice(bytes.charCodeAt(0) >= 0x80 ? 1 : 0);
}

function isFullWidthAt(bytes: Uint8Array, at: number): boolean {
  const unit = 0xf000 | (((bytes[at + 1] ?? 0) & 0x3f) << 6) | ((bytes[at + 2] ?? 0) & 0x3f);
  return (unit >= 0xff10 && unit <= 0xff19) || (unit >= 0xff21 && unit <= 0xff5a);
}
