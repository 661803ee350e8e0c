import { Values, type Column } from './values.js';

/** A column whose first values are nearly all different holds ids. Looking for repeats then gains nothing. */
const JUDGED_AT = { least: 256, share: 1 / 8 };
const MOSTLY_DIFFERENT = 0.9;
/** Comparing with this many values costs less than hashing one. */
const FEW_VALUES = 3;

export class ColumnBuilder {
  /** The newest value, and the row that has it. */
  last = '';
  lastRow = -1;

  private readonly texts: string[] = [];
  private codes: Uint16Array;
  private known: Map<string, number> | null = new Map();
  private lookups = 0;
  private readonly judgedAt: number;

  constructor(
    readonly name: string,
    rows: number,
    /** The key that stands before each value in a line, if there is one. */
    readonly key = '',
  ) {
    this.codes = new Uint16Array(rows);
    this.judgedAt = Math.max(JUDGED_AT.least, Math.floor(JUDGED_AT.share * rows));
  }

  set(row: number, text: string): number {
    return this.setCode(row, this.codeOf(text));
  }

  /** For a code that `codeOf` gave. */
  setCode(row: number, code: number): number {
    if (row >= this.codes.length) this.grow(row);
    this.last = this.texts[code - 1] as string;
    this.lastRow = row;
    return (this.codes[row] = code);
  }

  codeOf(text: string): number {
    this.lookups++;
    const known = this.texts.length <= FEW_VALUES ? this.texts.indexOf(text) + 1 : this.known?.get(text);
    if (known) return known;
    // UTF-8 cannot hold half of a surrogate pair, and `last` must be what is stored.
    const code = this.texts.push(text.toWellFormed());
    this.known?.set(text, code);
    if (code === this.judgedAt && code > MOSTLY_DIFFERENT * this.lookups) this.known = null;
    return code;
  }

  /** Adds another segment's column, from this row on. */
  append(first: number, { codes, values }: Column): void {
    const own = new Uint16Array(values.count + 1);
    for (let code = 1; code < own.length; code++) own[code] = this.codeOf(values.at(code));
    if (first + codes.length > this.codes.length) this.grow(first + codes.length);
    for (let row = 0; row < codes.length; row++)
      this.codes[first + row] = own[codes[row] as number] as number;
  }

  /** Null when no row has a value. */
  finish(rows: number): Column | null {
    if (rows > this.codes.length) this.grow(rows);
    return this.texts.length === 0
      ? null
      : { codes: this.codes.subarray(0, rows), values: Values.of(this.texts) };
  }

  private grow(rows: number): void {
    const codes = new Uint16Array(2 * rows + 1);
    codes.set(this.codes);
    this.codes = codes;
  }
}

/** The columns of a segment that is being built. */
export class ColumnSet {
  readonly all = new Map<string, ColumnBuilder>();

  constructor(private readonly rows: number) {}

  named(name: string, key?: string): ColumnBuilder {
    let column = this.all.get(name);
    if (!column) this.all.set(name, (column = new ColumnBuilder(name, this.rows, key)));
    return column;
  }
}
