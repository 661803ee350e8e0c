import { escapePattern } from '../../../text/index.js';
import { alphabetOf, type Alphabet } from '../../storage/segments/alphabet.js';
import type { ColumnSummary } from '../../storage/segments/segment.js';
import type { Column, Values } from '../../storage/segments/values.js';
import { NO_ROWS, rowsWithCodes, type Rows } from './rows.js';

/** A test of one value, as `searchableText` gives it. */
export interface ValueTest {
  holds(text: string): boolean;
  /** Texts that every value which passes holds, in some letter case. */
  literals?: readonly string[];
  /** It holds for a text whenever it holds for some of the text's words. */
  isLocal?: boolean;
  /** A quicker way to test all the values of a column: 1 for each code that passes. */
  holdsByCode?(values: Values): Uint8Array;
  mayHold?(column: ColumnSummary): boolean;
}

export function containing(text: string): ValueTest {
  const pattern = new RegExp(escapePattern(text), 'i');
  return { holds: (value) => pattern.test(value), literals: [text], isLocal: true };
}

const [NO, YES, UNKNOWN] = [0, 1, 2];
/** With fewer rows than this share of the values, only the values of those rows are looked at. */
const FEW_ROWS = 1 / 16;

/** Applies a test to columns. It runs at most once for each distinct value, and only where the longest literal stands. */
export class ColumnTest {
  private readonly literal: string;
  private readonly alphabet: Alphabet;
  private readonly needle: RegExp | null;
  private readonly verdicts = new WeakMap<Values, Uint8Array>();

  constructor(readonly test: ValueTest) {
    const literals = test.literals ?? [];
    this.literal = literals.reduce((longest, each) => (each.length > longest.length ? each : longest), '');
    this.alphabet = alphabetOf(literals.join(''));
    this.needle = this.literal === '' ? null : new RegExp(escapePattern(this.literal), 'gi');
  }

  /** For a column of plain text. */
  mayHold(column: ColumnSummary): boolean {
    const hasLiteral =
      (column.alphabet & this.alphabet) === this.alphabet && column.longest >= this.literal.length;
    return hasLiteral && (this.test.mayHold?.(column) ?? true);
  }

  select(column: Column, rows: Rows): Rows {
    const values = column.values.searchable;
    const verdicts = this.test.holdsByCode?.(values);
    if (verdicts) return verdicts.includes(YES) ? rowsWithCodes(rows, column, verdicts) : NO_ROWS;
    return this.selectBy(column, rows, (code) => this.test.holds(values.at(code)), this.needle);
  }

  /** For a column of JSON, in which an escape can hide the literal. */
  selectInJson(column: Column, rows: Rows, holds: (code: number) => boolean): Rows {
    const mayBeHidden = JSON.stringify(this.literal).includes('\\') || column.values.text.includes('\\u001b');
    return this.selectBy(column, rows, holds, mayBeHidden ? null : this.needle);
  }

  private selectBy(
    column: Column,
    rows: Rows,
    holds: (code: number) => boolean,
    needle: RegExp | null,
  ): Rows {
    const values = column.values.searchable;
    const { count } = values;
    const verdicts =
      this.verdicts.get(values) ?? candidates(values, rows.length < FEW_ROWS * count ? null : needle);
    if (!verdicts) return NO_ROWS;
    this.verdicts.set(values, verdicts);

    if (rows.length >= count) {
      for (let code = 0; (code = verdicts.indexOf(UNKNOWN, code)) > 0;)
        verdicts[code] = holds(code) ? YES : NO;
    } else {
      const { codes } = column;
      for (let at = 0; at < rows.length; at++) {
        const code = codes[rows[at] as number] as number;
        if (verdicts[code] === UNKNOWN) verdicts[code] = holds(code) ? YES : NO;
      }
    }
    return verdicts.includes(YES) ? rowsWithCodes(rows, column, verdicts) : NO_ROWS;
  }
}

/** Searches all the values in one pass. Null when none has the needle. */
function candidates({ text, ends }: Values, needle: RegExp | null): Uint8Array | null {
  if (!needle) return new Uint8Array(ends.length).fill(UNKNOWN, 1);
  let verdicts: Uint8Array | null = null;
  needle.lastIndex = 0;
  for (let code = 1; needle.test(text); needle.lastIndex = ends[code] as number) {
    while ((ends[code] as number) < needle.lastIndex) code++;
    (verdicts ??= new Uint8Array(ends.length))[code] = UNKNOWN;
  }
  return verdicts;
}
