import type { ColumnBuilder } from './column-builder.js';
import { canCut, endOfPiece, MAX_PIECES, startOfPiece } from './pieces.js';

const json = (text: string) => JSON.stringify(text).slice(1, -1);
const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const asciiJson = (text: string) => json(text).replace(/[\u0080-\uffff]/g, escapeUnit);
const goJson = (text: string) => json(text).replace(/[<>&]/g, escapeUnit);

/** The ways in which a value is written in a line, through one or two levels of quoting. Their indexes are stored. */
const QUOTINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  json,
  asciiJson,
  goJson,
  ...[json, asciiJson, goJson].flatMap((inner) =>
    [json, asciiJson, goJson].map((outer) => (text: string) => outer(inner(text))),
  ),
];
const MAY_BE_ESCAPED = /[^ -~]|["\\<>&]/;

export function quoted(text: string, quoting: number): string {
  return quoting === 0 || !MAY_BE_ESCAPED.test(text) ? text : (QUOTINGS[quoting] as typeof json)(text);
}

/** A value of the current line. */
export type Cell = Pick<ColumnBuilder, 'name' | 'key' | 'last' | 'lastRow'>;

/** What fills a gap between two literals: a value, or else the entry's next piece. */
export type Slot = { cell: Cell; quoting: number } | null;

/** An entry as it was pushed, without its values. There is one more literal than there are slots. */
export interface Shape {
  literals: string[];
  slots: Slot[];
}

/** A value follows its key within this many characters, as in `\": \"`. */
const MAX_KEY_GAP = 8;
const MAX_TRIES = 8;

interface Span {
  start: number;
  end: number;
  slot: Slot;
}

/** Finds where the values stand in an entry. A piece that is also in `constants` stays part of a literal. */
export function shapeOf(
  entry: string,
  texts: readonly Cell[],
  cells: readonly Cell[],
  constants: string,
): Shape {
  const spans: Span[] = [];
  for (const text of texts) place(entry, spans, text, 0, Infinity);
  for (const cell of cells) {
    const { key, last } = cell;
    let isPlaced = false;
    for (const at of placesOf(entry, key, 0))
      isPlaced ||=
        isFree(entry, spans, at, at + key.length) && place(entry, spans, cell, at + key.length, MAX_KEY_GAP);
    if (!isPlaced && !texts.some((text) => text.last.includes(last))) place(entry, spans, cell, 0, Infinity);
  }

  const shape: Shape = { literals: [], slots: [] };
  let [cutTo, pieces] = [0, 0];
  const cut = ({ start, end, slot }: Span) => {
    shape.literals.push(entry.slice(cutTo, start));
    shape.slots.push(slot);
    cutTo = end;
  };
  for (const span of [...spans.sort((a, b) => a.start - b.start), null]) {
    const limit = span?.start ?? entry.length;
    for (let at = cutTo; pieces < MAX_PIECES && (at = startOfPiece(entry, at, limit)) < limit;) {
      const start = at;
      at = endOfPiece(entry, start, entry.length);
      if (at > limit || (start > 0 && constants.includes(entry.slice(start - 1, at + 1)))) continue;
      cut({ start, end: at, slot: null });
      pieces++;
    }
    if (span) cut(span);
  }
  shape.literals.push(entry.slice(cutTo));
  return shape;
}

/** Adds a span for the value, if it starts within `reach` of `from` in any quoting. */
function place(entry: string, spans: Span[], cell: Cell, from: number, reach: number): boolean {
  for (let quoting = 0; quoting < (MAY_BE_ESCAPED.test(cell.last) ? QUOTINGS.length : 1); quoting++) {
    const text = quoted(cell.last, quoting);
    for (const start of placesOf(entry, text, from))
      if (start - from <= reach && isFree(entry, spans, start, start + text.length))
        return spans.push({ start, end: start + text.length, slot: { cell, quoting } }) > 0;
  }
  return false;
}

function isFree(entry: string, spans: readonly Span[], start: number, end: number): boolean {
  for (const span of spans) if (end > span.start && start < span.end) return false;
  return canCut(entry, start) && canCut(entry, end);
}

function placesOf(entry: string, text: string, from: number): number[] {
  const places = [];
  for (
    let at = from - 1;
    text !== '' && places.length < MAX_TRIES && (at = entry.indexOf(text, at + 1)) >= 0;
  )
    places.push(at);
  return places;
}

/** Whether the shape and this row's values give exactly this entry. It collects the entry's pieces as it goes. */
export function fits({ literals, slots }: Shape, entry: string, row: number, pieces: string[]): boolean {
  pieces.length = 0;
  for (let nth = 0, at = 0; ; nth++) {
    const literal = literals[nth] as string;
    if (entry.slice(at, (at += literal.length)) !== literal) return false;
    if (nth === slots.length) return at === entry.length;
    const slot = slots[nth];
    if (slot) {
      const text = quoted(slot.cell.last, slot.quoting);
      if (slot.cell.lastRow !== row || entry.slice(at, (at += text.length)) !== text) return false;
    } else pieces.push(entry.slice(at, (at = endOfPiece(entry, at, entry.length))));
  }
}
