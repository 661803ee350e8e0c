import type { Millis } from '../../../time/index.js';
import type { Alphabet } from './alphabet.js';
import type { Arrivals } from './arrivals.js';
import type { FieldName } from './column-names.js';
import { Derived } from './derived.js';
import { leafBytes, leavesOf, type Leaf } from './leaves.js';
import { Values, type Column } from './values.js';

/** What is known of a column without reading it. */
export interface ColumnSummary {
  name: string;
  field: FieldName | null;
  /** These three describe the values as a search compares them. */
  alphabet: Alphabet;
  shortest: number;
  longest: number;
  /** The range of the values that are numbers. */
  min: number;
  max: number;
  /** A message, or a printed line, is put together from this column. */
  isInText: boolean;
  /** Its JSON values can hold further paths. */
  isNested: boolean;
}

export interface SegmentSummary {
  count: number;
  /** Lines as they were pushed: a row can be several. */
  entries: number;
  arrivals: Arrivals;
  /** Bounds on the rows' times. */
  earliest: Millis;
  latest: Millis;
  /** The rows that hold a marker in place of a purged line. They have no values. */
  purged: readonly number[];
  columns: readonly ColumnSummary[];
}

export interface SegmentData {
  /** Undefined when the segment has no such column. */
  column(name: string): Column | undefined;
  /** Each row's own time, or else its arrival. */
  times(): Float64Array;
}

const NO_COLUMN: Column = { codes: new Uint16Array(2 ** 16), values: Values.of([]) };

/** Parsed lines by column. Each is a row, and every question about lines is answered from these. */
export class Segment {
  constructor(
    readonly summary: SegmentSummary,
    readonly data: SegmentData,
    readonly derived = new Derived(),
  ) {}

  column(name: string): Column {
    return this.data.column(name) ?? NO_COLUMN;
  }

  /** Gives a function that says what a JSON column's value holds, by its code. */
  leafReader({ name, field }: ColumnSummary): (code: number) => readonly Leaf[] {
    const { values } = this.column(name);
    const { known } = this.derived.get(name, () => ({ known: [] as (readonly Leaf[])[], byteLength: 0 }));
    return (code) => {
      if (!known[code])
        this.derived.meter.bytes += leafBytes((known[code] = leavesOf(field?.path ?? '', values.at(code))));
      return known[code];
    };
  }
}
