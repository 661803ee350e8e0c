import { alphabetOf, type Alphabet } from '../../storage/segments/alphabet.js';
import type { ColumnSummary } from '../../storage/segments/segment.js';
import type { Column, Values } from '../../storage/segments/values.js';
import { patternOf, plainParts, rarestFirst, type Choice, type Literal } from './literal.js';
import { NO_ROWS, rowsWithCodes, type Rows } from './rows.js';

/** A test of one value, as `searchableText` gives it. */
export interface ValueTest {
  holds: (text: string) => boolean;
  /** What every value that passes holds. */
  choices?: readonly Choice[];
  /** Set when it only looks for its one literal: anywhere, or as whole words. */
  finds?: 'text' | 'words';
  /** It holds for a text whenever it holds for a part of it. */
  isLocal?: boolean;
  /** A quicker way to test all the values of a column: 1 for each code that passes. */
  holdsByCode?(values: Values): Uint8Array;
  mayHold?(column: ColumnSummary): boolean;
}

export function containing(literal: Literal): ValueTest {
  const pattern = patternOf(literal);
  return { holds: (value) => pattern.test(value), choices: [[literal]], finds: 'text' };
}

const [NO, YES, UNKNOWN] = [0, 1, 2];
/** With fewer rows than this share of the values, only the values of those rows are looked at. */
const FEW_ROWS = 1 / 16;

/** Applies a test to columns. It runs at most once for each distinct value, and only where its rarest choice stands. */
export class ColumnTest {
  /** The rarest first. */
  readonly choices: Choice[];
  /** What a column needs in order to hold each literal of the choices. */
  private readonly needs: { alphabet: Alphabet; length: number }[][];
  private readonly needles: RegExp[];
  private readonly mayBeEscaped: boolean;
  private readonly verdicts = new WeakMap<Values, Uint8Array | null>();

  constructor(readonly test: ValueTest) {
    this.choices = rarestFirst(test.choices?.filter((choice) => !choice.includes('')) ?? []);
    this.needs = this.choices.map((choice) =>
      choice.map((literal) => ({
        alphabet: alphabetOf(plainParts(literal).join('')),
        length: literal.length,
      })),
    );
    const [rarest = []] = this.choices;
    this.needles = rarest.map((literal) => patternOf(literal, 'gi'));
    this.mayBeEscaped = JSON.stringify(rarest).includes('\\');
  }

  /** For a column of plain text. */
  mayHold(column: ColumnSummary): boolean {
    for (const choice of this.needs)
      if (
        !choice.some(
          ({ alphabet, length }) => (column.alphabet & alphabet) === alphabet && column.longest >= length,
        )
      )
        return false;
    return this.test.mayHold?.(column) ?? true;
  }

  select(column: Column, rows: Rows): Rows {
    const values = column.values.searchable;
    const verdicts = this.test.holdsByCode?.(values);
    if (verdicts) return verdicts.includes(YES) ? rowsWithCodes(rows, column, verdicts) : NO_ROWS;
    return this.selectBy(column, rows, (code) => this.test.holds(values.at(code)), this.needles);
  }

  /** For a column of JSON, in which an escape can hide the literal. */
  selectInJson(column: Column, rows: Rows, holds: (code: number) => boolean): Rows {
    const mayBeHidden = this.mayBeEscaped || column.values.text.includes('\\u001b');
    return this.selectBy(column, rows, holds, mayBeHidden ? [] : this.needles);
  }

  private selectBy(
    column: Column,
    rows: Rows,
    holds: (code: number) => boolean,
    needles: readonly RegExp[],
  ): Rows {
    const values = column.values.searchable;
    const { count } = values;
    let verdicts = this.verdicts.get(values);
    if (verdicts === undefined) {
      verdicts = candidates(values, rows.length < FEW_ROWS * count ? [] : needles);
      this.verdicts.set(values, verdicts);
    }
    if (!verdicts) return NO_ROWS;

    if (rows.length >= count) {
      for (let code = 1; code <= count; code++)
        if (verdicts[code] === UNKNOWN) verdicts[code] = holds(code) ? YES : NO;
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

/** Searches all the values in one pass for each needle. Null when none has any. */
function candidates({ text, ends }: Values, needles: readonly RegExp[]): Uint8Array | null {
  if (needles.length === 0) return new Uint8Array(ends.length).fill(UNKNOWN, 1);
  let verdicts: Uint8Array | null = null;
  for (const needle of needles) {
    needle.lastIndex = 0;
    for (let code = 1; needle.test(text); needle.lastIndex = ends[code] as number) {
      while ((ends[code] as number) < needle.lastIndex) code++;
      (verdicts ??= new Uint8Array(ends.length))[code] = UNKNOWN;
    }
  }
  return verdicts;
}
