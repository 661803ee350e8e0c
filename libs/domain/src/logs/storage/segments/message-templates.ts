import { isSearchable } from '../../line/searchable-text.js';
import type { ColumnBuilder, ColumnSet } from './column-builder.js';
import { messagePiece, OWN } from './column-names.js';
import { canCut, endOfPiece, MAX_PIECES, startOfPiece } from './pieces.js';
import type { Segment } from './segment.js';
import { valueAt, type Column } from './values.js';

// A message is stored as a template with holes. The column `holes` names the columns that fill them, one on a line:
// the fields that the message writes out, and its pieces. A message with no holes is its own template.

export const HOLE = '\x01';

/** The names of a template's holes so far. Following a tree costs less than joining the names for every line. */
interface Holes {
  names: string;
  next: Map<ColumnBuilder, Holes>;
}

export class MessageCutter {
  private readonly templates: ColumnBuilder;
  private readonly holeLists: ColumnBuilder;
  private readonly pieces: ColumnBuilder[] = [];
  private readonly noHoles: Holes = { names: '', next: new Map() };

  private holes = this.noHoles;
  private template = '';
  private cutTo = 0;
  private piecesUsed = 0;

  constructor(private readonly columns: ColumnSet) {
    this.templates = columns.named(OWN.message);
    this.holeLists = columns.named(OWN.holes);
  }

  /** `cells` hold values that the message may write out, in that order. */
  add(row: number, message: string, cells: readonly ColumnBuilder[]): void {
    this.holes = this.noHoles;
    this.template = '';
    this.cutTo = this.piecesUsed = 0;
    // A colour code can join two words that are apart in the text.
    if (isSearchable(message) && !message.includes(HOLE)) {
      for (const cell of cells) {
        const start = cell.lastRow === row ? placeOf(cell, message, this.cutTo) : -1;
        if (start < 0) continue;
        this.cutPieces(row, message, start);
        this.cutHole(message, start, cell);
      }
      this.cutPieces(row, message, message.length);
    }
    if (this.cutTo === 0) return void this.templates.set(row, message);
    this.templates.set(row, this.template + message.slice(this.cutTo));
    this.holeLists.set(row, this.holes.names);
  }

  private cutPieces(row: number, message: string, limit: number): void {
    for (
      let at = this.cutTo;
      this.piecesUsed < MAX_PIECES && (at = startOfPiece(message, at, limit)) < limit;
    ) {
      const start = at;
      at = endOfPiece(message, start, limit);
      if (!canCut(message, start) || !canCut(message, at)) continue;
      const column = (this.pieces[this.piecesUsed] ??= this.columns.named(messagePiece(this.piecesUsed)));
      this.piecesUsed++;
      column.set(row, message.slice(start, at));
      this.cutHole(message, start, column);
    }
  }

  private cutHole(message: string, start: number, column: ColumnBuilder): void {
    const { names, next } = this.holes;
    this.template += message.slice(this.cutTo, start) + HOLE;
    this.cutTo = start + column.last.length;
    let holes = next.get(column);
    if (!holes)
      next.set(
        column,
        (holes = { names: names ? `${names}\n${column.name}` : column.name, next: new Map() }),
      );
    this.holes = holes;
  }
}

/** A short value can stand in a message by chance, so it is looked for after its key where the message has that. */
function placeOf({ key, last }: ColumnBuilder, message: string, from: number): number {
  const start = message.indexOf(last, Math.max(message.indexOf(`${key}=`, from), from));
  return last !== '' && canCut(message, start) && canCut(message, start + last.length) ? start : -1;
}

/** The names of the columns that fill the holes of these templates. */
export function holeColumns(holeLists: Column | undefined): Set<string> {
  return new Set(holeLists?.values.all().flatMap((names) => names.split('\n')));
}

/** Gives a function that puts a row's message together. */
export function messageReader(segment: Segment): (row: number) => string {
  const [templates, holeLists] = [segment.column(OWN.message), segment.column(OWN.holes)];
  const literalsByCode: string[][] = [];
  const columnsByCode: Column[][] = [];
  return (row) => {
    const [code, holes] = [templates.codes[row] as number, holeLists.codes[row]];
    if (!holes) return valueAt(templates, row) ?? '';
    const literals = (literalsByCode[code] ??= templates.values.at(code).split(HOLE));
    const columns = (columnsByCode[holes] ??= holeLists.values
      .at(holes)
      .split('\n')
      .map((name) => segment.column(name)));
    let message = literals[0] as string;
    for (let at = 0; at < columns.length; at++)
      message += `${valueAt(columns[at] as Column, row)}${literals[at + 1]}`;
    return message;
  };
}
