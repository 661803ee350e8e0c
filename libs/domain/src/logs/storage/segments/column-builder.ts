import { Values, type Column } from './values.js';

/** A column that has this many values, nearly all different, holds ids. Looking for repeats then gains nothing. */
const JUDGED_AT = 2048;
const MOSTLY_DIFFERENT = 0.9;

export class ColumnBuilder {
  /** The newest value, and the row that has it. */
  last = '';
  lastRow = -1;

  private readonly texts: string[] = [];
  private codes: Uint16Array;
  private known: Map<string, number> | null = new Map();
  private lastCode = 0;
  private lookups = 0;

  constructor(
    readonly name: string,
    rows: number,
    /** The key that stands before each value in a line, if there is one. */
    readonly key = '',
  ) {
    this.codes = new Uint16Array(rows);
  }

  set(row: number, text: string): number {
    if (text !== this.last || this.lastCode === 0) this.lastCode = this.codeOf(text);
    if (row >= this.codes.length) this.grow(row);
    this.lastRow = row;
    return (this.codes[row] = this.lastCode);
  }

  /** Adds another segment's column, from this row on. */
  append(first: number, { codes, values }: Column): void {
    const own = [0, ...values.all().map((text) => this.codeOf(text))];
    if (first + codes.length > this.codes.length) this.grow(first + codes.length);
    for (let row = 0; row < codes.length; row++)
      this.codes[first + row] = own[codes[row] as number] as number;
    this.lastCode = 0;
  }

  /** Null when no row has a value. */
  finish(rows: number): Column | null {
    if (rows > this.codes.length) this.grow(rows);
    return this.texts.length === 0
      ? null
      : { codes: this.codes.subarray(0, rows), values: Values.of(this.texts) };
  }

  private codeOf(written: string): number {
    // UTF-8 cannot hold half of a surrogate pair, and `last` must be what is stored.
    const text = (this.last = written.toWellFormed());
    this.lookups++;
    const known = this.known?.get(text);
    if (known !== undefined) return known;
    const code = this.texts.push(text);
    this.known?.set(text, code);
    if (code === JUDGED_AT && code > MOSTLY_DIFFERENT * this.lookups) this.known = null;
    return code;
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
