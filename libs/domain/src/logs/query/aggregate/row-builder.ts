import type { Millis } from '../../../time/index.js';
import { numberIn, textOf } from '../filter/field-values.js';
import { addHash, hashOfValue, noValues, type DistinctValues } from './distinct-values.js';
import { addNumber, noNumbers, type NumberSummary } from './number-summary.js';
import {
  idOfKey,
  type AggregateQuestion,
  type GroupKey,
  type Measures,
  type PartialAggregate,
  type PartialRow,
} from './partial-aggregate.js';

/** A line counts in a group for each item of a list, and lists in several `by` fields multiply. */
export const MAX_GROUPS_OF_LINE = 100;

export function noMeasures({ numbers, distinct }: Pick<AggregateQuestion, 'numbers' | 'distinct'>): Measures {
  return {
    count: 0,
    numbers: numbers.map(({ buckets }) => noNumbers(buckets)),
    distinct: distinct.map(noValues),
  };
}

const keyPartOf = (values: unknown[]) => (values.length === 0 ? null : textOf(values[0]));

/** Adds lines to their rows. `values` holds the current line's. */
export class RowBuilder {
  readonly partial: PartialAggregate = { matched: 0, rows: [], truncated: false };

  private readonly rowsByStart = new Map<Millis, Map<string | null, PartialRow>>();
  private last = { start: NaN, rows: new Map<string | null, PartialRow>() };
  private readonly places: Record<'by' | 'numbers' | 'distinct', number[]>;

  constructor(
    private readonly question: AggregateQuestion,
    private readonly values: unknown[][],
    placeOf: (field: string) => number,
  ) {
    this.places = {
      by: question.by.map(placeOf),
      numbers: question.numbers.map(({ field }) => placeOf(field)),
      distinct: question.distinct.map(placeOf),
    };
  }

  add(start: Millis): void {
    this.partial.matched++;
    // Most questions group by one field, and most lines belong to a row that exists: these need no key.
    const only = this.places.by.length === 1 ? this.valuesAt(this.places.by[0] as number) : null;
    const row = only && only.length <= 1 && this.rowsAt(start).get(keyPartOf(only));
    if (row) this.measure(row);
    else for (const key of this.keys()) this.measure(this.rowOf(key, start));
  }

  private keys(): GroupKey[] {
    const lists = this.places.by.map((place) => this.valuesAt(place));
    if (lists.every(({ length }) => length <= 1)) return [lists.map(keyPartOf)];
    let keys: GroupKey[] = [[]];
    for (const values of lists) {
      const texts: GroupKey = [...new Set(values.map(textOf))];
      if (texts.length === 0) texts.push(null);
      this.partial.truncated ||= keys.length * texts.length > MAX_GROUPS_OF_LINE;
      const kept = texts.slice(0, Math.floor(MAX_GROUPS_OF_LINE / keys.length));
      keys = keys.flatMap((key) => kept.map((text) => [...key, text]));
    }
    return keys;
  }

  private rowsAt(start: Millis): Map<string | null, PartialRow> {
    if (start !== this.last.start) {
      this.last = { start, rows: this.rowsByStart.get(start) ?? new Map<string | null, PartialRow>() };
      this.rowsByStart.set(start, this.last.rows);
    }
    return this.last.rows;
  }

  private rowOf(key: GroupKey, start: Millis): PartialRow {
    const rows = this.rowsAt(start);
    const id = idOfKey(key);
    let row = rows.get(id);
    if (!row) {
      rows.set(id, (row = { key, start, ...noMeasures(this.question) }));
      this.partial.rows.push(row);
    }
    return row;
  }

  private measure(row: PartialRow): void {
    row.count++;
    const { numbers, distinct } = this.places;
    for (let at = 0; at < numbers.length; at++) {
      const values = this.valuesAt(numbers[at] as number);
      for (let nth = 0; nth < values.length; nth++) {
        const number = numberIn(values[nth]);
        if (number !== null) addNumber(row.numbers[at] as NumberSummary, number);
      }
    }
    for (let at = 0; at < distinct.length; at++)
      for (const value of this.valuesAt(distinct[at] as number))
        addHash(row.distinct[at] as DistinctValues, hashOfValue(textOf(value)));
  }

  private valuesAt(place: number): unknown[] {
    return this.values[place] as unknown[];
  }
}
