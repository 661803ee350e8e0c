import { isSearchable } from '../../line/searchable-text.js';
import type { ColumnBuilder, ColumnSet } from './column-builder.js';
import type { TextColumns } from './column-names.js';
import { canCut, endOfPiece, MAX_PIECES, startOfPiece } from './pieces.js';
import type { Segment } from './segment.js';
import { valueAt, type Column } from './values.js';

// A text is stored as a template with holes. The column `holes` names the columns that fill them, one on a line:
// the fields that the text writes out, and its pieces. A text with no holes is its own template.

export const HOLE = '\x01';

/** The names of a template's holes so far. Following a tree costs less than joining the names for every line. */
interface Holes {
  names: string;
  next: Map<ColumnBuilder, Holes>;
}

export class TextCutter {
  private readonly templates: ColumnBuilder;
  private readonly holeLists: ColumnBuilder;
  private readonly pieces: ColumnBuilder[] = [];
  private readonly noHoles: Holes = { names: '', next: new Map() };

  private holes = this.noHoles;
  private template = '';
  private cutTo = 0;
  private piecesUsed = 0;

  constructor(
    private readonly columns: ColumnSet,
    private readonly names: TextColumns,
  ) {
    this.templates = columns.named(names.template);
    this.holeLists = columns.named(names.holes);
  }

  /** `cells` hold values that the text may write out, in that order. */
  add(row: number, text: string, cells: readonly ColumnBuilder[]): void {
    this.holes = this.noHoles;
    this.template = '';
    this.cutTo = this.piecesUsed = 0;
    // A colour code can join two words that are apart in the text.
    if (isSearchable(text) && !text.includes(HOLE)) {
      for (const cell of cells) {
        const start = cell.lastRow === row ? placeOf(cell, text, this.cutTo) : -1;
        if (start < 0) continue;
        this.cutPieces(row, text, start);
        this.cutHole(text, start, cell);
      }
      this.cutPieces(row, text, text.length);
    }
    if (this.cutTo === 0) return void this.templates.set(row, text);
    this.templates.set(row, this.template + text.slice(this.cutTo));
    this.holeLists.set(row, this.holes.names);
  }

  private cutPieces(row: number, text: string, limit: number): void {
    for (let at = this.cutTo; this.piecesUsed < MAX_PIECES && (at = startOfPiece(text, at, limit)) < limit;) {
      const start = at;
      at = endOfPiece(text, start, limit);
      if (!canCut(text, start) || !canCut(text, at)) continue;
      const column = (this.pieces[this.piecesUsed] ??= this.columns.named(
        `${this.names.pieces}${this.piecesUsed}`,
      ));
      this.piecesUsed++;
      column.set(row, text.slice(start, at));
      this.cutHole(text, start, column);
    }
  }

  private cutHole(text: string, start: number, column: ColumnBuilder): void {
    const { names, next } = this.holes;
    this.template += text.slice(this.cutTo, start) + HOLE;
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

/** A short value can stand in a text by chance, so it is looked for after its key where the text has that. */
function placeOf({ key, last }: ColumnBuilder, text: string, from: number): number {
  const start = text.indexOf(last, Math.max(text.indexOf(`${key}=`, from), from));
  return last !== '' && canCut(text, start) && canCut(text, start + last.length) ? start : -1;
}

/** The names of the columns that fill the holes of these templates. */
export function holeColumns(holeLists: Column | undefined): string[] {
  return [...new Set(holeLists?.values.all().flatMap((names) => names.split('\n')))];
}

/** Gives a function that puts a row's text together. */
export function textReader(segment: Segment, names: TextColumns): (row: number) => string {
  const [templates, holeLists] = [segment.column(names.template), segment.column(names.holes)];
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
    let text = literals[0] as string;
    for (let at = 0; at < columns.length; at++)
      text += `${valueAt(columns[at] as Column, row)}${literals[at + 1]}`;
    return text;
  };
}
