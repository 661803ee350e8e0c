import { isUtf8 } from 'node:buffer';
import { decodeText, latin1 } from '../../line/bytes.js';
import { ENTRY_SEPARATOR } from '../../line/joined-entries.js';
import type { ColumnBuilder, ColumnSet } from './column-builder.js';
import { entryPiece, MESSAGE, OWN, PRINTED } from './column-names.js';
import type { FieldColumns } from './field-columns.js';
import { textReader } from './text-templates.js';
import type { Segment } from './segment.js';
import { fits, quoted, shapeOf, type Cell, type Shape } from './shape.js';
import { valueAt, type Column } from './values.js';

// A line's bytes come back from the shape of each of its entries, and from the values that the other columns hold.
// A line that is not UTF-8 is kept in the column `whole`, with one character for each byte.

/** As JSON: a literal, a column's name with its quoting, the next piece, or the literal in the column `envelope`. */
type StoredPart = string | [name: string, quoting: number] | typeof PIECE | typeof ENVELOPE;
const [PIECE, ENVELOPE] = [0, 1] as const;

/** A code has 16 bits. Past this many entries, a line is cut as if it were one. */
export const MAX_ENTRIES = 45_000;
const SHAPES_TRIED = 16;
/** Only a literal this long is worth a column of its own. Pods then share their shapes, and differ in it alone. */
const ENVELOPE_LENGTH = 100;

interface KnownShape extends Shape {
  code: number;
  envelopeCode: number;
  /** The values that stand nowhere in the entry but inside its text. */
  inText: ColumnBuilder[];
}

export class LineCutter {
  entries = 0;

  private readonly known = new Map<number, KnownShape[]>();
  private readonly message = { name: OWN.message, key: '', last: '', lastRow: -1 };
  private readonly printed = { name: PRINTED.template, key: '', last: '', lastRow: -1 };
  private readonly pieces: string[] = [];
  private readonly pieceColumns: ColumnBuilder[] = [];
  private readonly shapes: ColumnBuilder;
  private readonly envelopes: ColumnBuilder;

  constructor(
    private readonly columns: ColumnSet,
    private readonly fields: FieldColumns,
  ) {
    this.shapes = columns.named(OWN.shape);
    this.envelopes = columns.named(OWN.envelope);
  }

  addWhole(row: number, bytes: Uint8Array): void {
    this.columns.named(OWN.whole).set(row, latin1(bytes));
    this.entries++;
  }

  /** Takes the line whose fields were added last. Gives the values that its text may write out. */
  add(row: number, bytes: Uint8Array, message: string, signature: number): readonly ColumnBuilder[] {
    const text = decodeText(bytes);
    this.printed.last = this.fields.printed ?? '';
    if (this.fields.printed !== null) this.printed.lastRow = row;
    if (text.includes('\ufffd') && !isUtf8(bytes)) {
      this.addWhole(row, bytes);
      return this.fields.cells;
    }
    const entries = text.includes(ENTRY_SEPARATOR) ? text.split(ENTRY_SEPARATOR) : null;
    if (!entries || this.entries + entries.length > MAX_ENTRIES)
      return this.addEntry(row, text, message, signature).inText;

    this.columns.named(OWN.entries).set(row, String(entries.length));
    const lines = message.split('\n');
    const shapes = entries.map((entry, at) =>
      this.addEntry(row, entry, lines[at] ?? '', at ? ~signature : signature),
    );
    return shapes[0]?.inText ?? [];
  }

  private addEntry(row: number, entry: string, message: string, signature: number): KnownShape {
    const { pieces } = this;
    this.message.last = message;
    this.message.lastRow = row;
    const shape =
      this.known.get(signature)?.find((each) => fits(each, entry, row, pieces)) ??
      this.learn(row, entry, signature);
    const index = this.entries++;
    this.shapes.setCode(index, shape.code);
    if (shape.envelopeCode > 0) this.envelopes.setCode(index, shape.envelopeCode);
    for (let nth = 0; nth < pieces.length; nth++)
      (this.pieceColumns[nth] ??= this.columns.named(entryPiece(nth))).set(index, storedPiece(pieces, nth));
    return shape;
  }

  private learn(row: number, entry: string, signature: number): KnownShape {
    const { cells, shared } = this.fields;
    const shape = shapeOf(entry, [this.printed, this.message], cells, shared);
    if (!fits(shape, entry, row, this.pieces))
      throw new Error('A line does not fit the shape that was made from it.');

    const { literals, slots } = shape;
    const longest = literals.reduce(
      (best, { length }, at) => (length > (literals[best]?.length ?? 0) ? at : best),
      0,
    );
    const envelope = (literals[longest]?.length ?? 0) >= ENVELOPE_LENGTH ? literals[longest] : undefined;
    const parts = literals.flatMap((literal, at): StoredPart[] => {
      const slot = slots[at];
      const first = at === longest && envelope !== undefined ? ENVELOPE : literal;
      return slot === undefined ? [first] : [first, slot ? [slot.cell.name, slot.quoting] : PIECE];
    });
    const placed = new Set<Cell | undefined>(slots.map((slot) => slot?.cell));
    const inText = cells.filter((cell) => !placed.has(cell));
    const envelopeCode = envelope === undefined ? 0 : this.envelopes.codeOf(envelope);
    const known = { literals, slots, code: this.shapes.codeOf(JSON.stringify(parts)), envelopeCode, inText };
    this.known.set(signature, [known, ...(this.known.get(signature) ?? []).slice(0, SHAPES_TRIED - 1)]);
    return known;
  }
}

/**
 * An entry often writes one instant three times, to more and more digits. A piece that starts a longer one is stored
 * as that one's index and its own length, with a space between them, which no piece holds.
 */
function storedPiece(pieces: readonly string[], nth: number): string {
  const piece = pieces[nth] as string;
  if (piece.length < 3 || piece.length > 9) return piece;
  let longest = nth;
  for (let at = 0; at < pieces.length; at++) {
    const other = pieces[at] as string;
    if (other.length > (pieces[longest] as string).length && other.startsWith(piece)) longest = at;
  }
  return longest === nth ? piece : (REFERENCES[10 * longest + piece.length] ??= `${longest} ${piece.length}`);
}

const REFERENCES: string[] = [];

/** For each row, and for the end, the index of its first entry. */
export function firstEntriesOf(segment: Segment): Uint32Array {
  const [counts, firstEntries] = [segment.column(OWN.entries), new Uint32Array(segment.summary.count + 1)];
  for (let row = 0, entry = 0; row < segment.summary.count; row++)
    firstEntries[row + 1] = entry += counts.codes[row] ? Number(valueAt(counts, row)) : 1;
  return firstEntries;
}

/** A literal, the value of a column or a text as it was quoted, or the number of one of the entry's pieces. */
export type EntryPart = string | { name: string; column: Column; quoting: number } | number;

/** Gives what each entry is put together from. Entries of one pod and shape get the same array of parts. */
export function entryReader(segment: Segment) {
  const [shapes, envelopes] = [segment.column(OWN.shape), segment.column(OWN.envelope)];
  const [pieces, known] = [[] as Column[], [] as (readonly EntryPart[])[][]];
  const pieceAt = (nth: number, entry: number): string => {
    const piece = valueAt((pieces[nth] ??= segment.column(entryPiece(nth))), entry) ?? '';
    const space = piece.indexOf(' ');
    return space < 0
      ? piece
      : pieceAt(Number(piece.slice(0, space)), entry).slice(0, Number(piece.slice(space)));
  };
  const read = (entry: number) => {
    let nextPiece = 0;
    return (JSON.parse(valueAt(shapes, entry) ?? '') as StoredPart[]).map((part): EntryPart => {
      if (typeof part === 'string') return part;
      if (part === ENVELOPE) return valueAt(envelopes, entry) ?? '';
      return part === PIECE
        ? nextPiece++
        : { name: part[0], column: segment.column(part[0]), quoting: part[1] };
    });
  };
  const partsAt = (entry: number) =>
    ((known[shapes.codes[entry] as number] ??= [])[envelopes.codes[entry] as number] ??= read(entry));
  return { firstEntries: firstEntriesOf(segment), partsAt, pieceAt };
}

/** Gives a function that puts a row's bytes together. It needs every column. */
export function lineReader(segment: Segment): (row: number) => Uint8Array {
  const whole = segment.column(OWN.whole);
  const [messageAt, printedAt] = [textReader(segment, MESSAGE), textReader(segment, PRINTED)];
  const { firstEntries, partsAt, pieceAt } = entryReader(segment);
  return (row) => {
    if (whole.codes[row]) return Buffer.from(valueAt(whole, row) ?? '', 'latin1');
    const [first = 0, end = 0] = [firstEntries[row], firstEntries[row + 1]];
    const messages = end - first > 1 ? messageAt(row).split('\n') : [messageAt(row)];
    let text = '';
    for (let entry = first; entry < end; entry++) {
      if (entry > first) text += ENTRY_SEPARATOR;
      for (const part of partsAt(entry))
        if (typeof part !== 'object') text += typeof part === 'string' ? part : pieceAt(part, entry);
        else if (part.name === OWN.message) text += quoted(messages[entry - first] ?? '', part.quoting);
        else if (part.name === PRINTED.template) text += quoted(printedAt(row), part.quoting);
        else text += quoted(valueAt(part.column, row) ?? '', part.quoting);
    }
    return Buffer.from(text);
  };
}
