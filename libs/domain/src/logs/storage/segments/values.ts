import { quantityOf } from '@bls/protocol';
import { isSearchable, searchableText } from '../../line/searchable-text.js';
import { Derived, type Meter } from './derived.js';
import type { RowIndex } from './row-index.js';

/** The number that a text writes, or its milliseconds if it is a duration. Null for any other text. */
export function numberIn(text: string): number | null {
  return quantityOf(searchableText(text).trim());
}

const ZERO = 48;
const EXACT_DIGITS = 15;

/** A column's dictionary: its texts in one string. A text's code starts at 1, because 0 means no value. */
export class Values {
  readonly derived: Derived;
  private searchableValues: Values | undefined;
  private numbersByCode: Float64Array | undefined;

  /** The text with code `n` runs from `ends[n - 1]` to `ends[n]`. */
  constructor(
    readonly text: string,
    readonly ends: Uint32Array,
    meter?: Meter,
  ) {
    this.derived = new Derived(meter);
    this.derived.meter.bytes += 1.5 * text.length + ends.byteLength;
  }

  static of(texts: readonly string[], meter?: Meter): Values {
    const ends = new Uint32Array(texts.length + 1);
    for (let at = 0, end = 0; at < texts.length; at++) ends[at + 1] = end += (texts[at] as string).length;
    return new Values(texts.join(''), ends, meter);
  }

  get count(): number {
    return this.ends.length - 1;
  }

  at(code: number): string {
    return this.text.slice(this.ends[code - 1], this.ends[code]);
  }

  all(): string[] {
    const texts = [];
    for (let code = 1; code <= this.count; code++) texts.push(this.at(code));
    return texts;
  }

  /** The same texts under the same codes, as a search compares them. */
  get searchable(): Values {
    return (this.searchableValues ??= isSearchable(this.text)
      ? this
      : Values.of(this.all().map(searchableText), this.derived.meter));
  }

  /** By code. NaN for a text that is no number. */
  get numbers(): Float64Array {
    if (this.numbersByCode) return this.numbersByCode;
    const numbers = new Float64Array(this.ends.length).fill(NaN);
    for (let code = 1; code < numbers.length; code++) numbers[code] = this.numberAt(code);
    this.derived.meter.bytes += numbers.byteLength;
    return (this.numbersByCode = numbers);
  }

  /** Most numbers are whole, and most other texts start with a letter. Neither needs a pattern. */
  private numberAt(code: number): number {
    const { text, ends } = this;
    const start = ends[code - 1] as number;
    const end = ends[code] as number;
    let at = start;
    let number = 0;
    for (let digit; at < end && (digit = text.charCodeAt(at) - ZERO) >>> 0 < 10; at++)
      number = number * 10 + digit;
    if (at === end && end > start && end - start <= EXACT_DIGITS) return number;
    return at === start && /[a-z]/i.test(text.charAt(at)) ? NaN : (numberIn(this.at(code)) ?? NaN);
  }
}

export interface Column {
  /** For each row, the code of its value. */
  readonly codes: Uint16Array;
  readonly values: Values;
  /** Only a column that has been searched before has one. */
  index?(): RowIndex | undefined;
}

export function valueAt({ codes, values }: Column, row: number): string | undefined {
  const code = codes[row];
  return code ? values.at(code) : undefined;
}
