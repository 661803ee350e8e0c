import { fieldNameOf, type LogField } from '@bls/protocol';
import { OWN } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { numberIn, type Column } from '../../storage/segments/values.js';
import { ownPartNamed } from '../columns/field-name.js';
import { groupRows, tally } from '../columns/group-rows.js';
import { rowsWithValue, type Rows } from '../columns/rows.js';
import { MAX_FIELD_NAME_LENGTH } from './aggregate-plan.js';
import type { FieldTally } from './partial-aggregate.js';

export const MAX_LISTED_FIELDS = 500;
export const MAX_FIELD_VALUES = 5000;
export const LONGEST_FIELD_VALUE = 200;
/** These two bound the memory for lines with thousands of keys. */
export const MAX_FIELDS = 20_000;
const MAX_VALUES = 200_000;

export function shownColumns({ columns }: SegmentSummary): ColumnSummary[] {
  return columns.filter(({ name, field }) => (field ? !field.isUnshown : name === OWN.level));
}

/** Counts the lines that have each field, and each of its values. A count is exact, or is not given. */
export class FieldTable {
  readonly fields = new Map<string, FieldTally>();
  truncated = false;
  private values = 0;

  add(segment: Segment, rows: Rows): void {
    for (const columns of bySharedPaths(shownColumns(segment.summary))) {
      const [{ name, field }] = columns as [ColumnSummary];
      if (columns.length > 1 || field?.isJson) this.addPaths(segment, rows, columns);
      else this.addColumn(segment.column(name), rows, this.fieldAt(field?.path ?? null));
    }
  }

  merge(fields: ReadonlyMap<string, FieldTally>): void {
    for (const [name, { count, numeric, values }] of fields) {
      const field = this.named(name);
      if (!field) continue;
      field.count += count;
      field.numeric &&= numeric;
      if (!values) this.dropValues(field);
      for (const [text, lines] of values ?? []) this.countValue(field, text, lines);
    }
  }

  /** Most frequent first. */
  list(top: number): LogField[] {
    const held = [...this.fields].filter(([, { count }]) => count > 0);
    return mostFrequent(held, ({ count }) => count, MAX_LISTED_FIELDS).map(
      ([name, { count, numeric, values }]) => ({
        name: fieldNameOf(name),
        count,
        top: mostFrequent([...(values ?? [])], (lines) => lines, top).map(([value, lines]) => ({
          value,
          count: lines,
        })),
        numeric,
        ...(!values && { tooManyValues: true }),
      }),
    );
  }

  private addColumn(column: Column, rows: Rows, field: FieldTally | null): void {
    if (!field) return;
    const present = rowsWithValue(rows, column.codes);
    field.count += present.length;
    // Most of a segment's bytes are ids, which need not be decoded once nothing more can be learnt from them.
    if (!field.values && !field.numeric) return;
    const { codes, values } = column;
    const { sizes } = tally(present, { codes, count: values.count });
    for (let code = 1; code < sizes.length && (field.values || field.numeric); code++) {
      if (sizes[code] === 0) continue;
      field.numeric &&= !Number.isNaN(values.numbers[code]);
      if (field.values) this.countValue(field, values.at(code), sizes[code] as number);
    }
  }

  private addPaths(segment: Segment, rows: Rows, columns: readonly ColumnSummary[]): void {
    const sources = columns.map((column) => {
      const { codes, values } = segment.column(column.name);
      const plain = (code: number) => [
        { kind: 'text', path: column.field?.path ?? '', text: values.at(code) },
      ];
      return {
        codes,
        count: values.count,
        leavesAt: column.field?.isJson ? segment.leafReader(column) : plain,
      };
    });
    const { sizes, lasts } = tally(rows, groupRows(rows, sources));
    sizes.forEach((lines, group) => {
      const byPath = new Map<string, Set<string>>();
      for (const { codes, leavesAt } of lines > 0 ? sources : []) {
        const code = codes[lasts[group] as number];
        for (const { kind, path, text } of code ? leavesAt(code) : [])
          if (kind === 'text') byPath.set(path, (byPath.get(path) ?? new Set<string>()).add(text));
      }
      for (const [path, texts] of byPath) this.count(this.fieldAt(path), texts, lines);
    });
  }

  /** A path of null stands for the line's level. A field that is also called so is left out. */
  private fieldAt(path: string | null): FieldTally | null {
    const name = path?.slice(1) ?? 'level';
    const isUsable = name !== '' && name.length <= MAX_FIELD_NAME_LENGTH && ownPartNamed(name) !== 'level';
    return isUsable || path === null ? this.named(name) : null;
  }

  private named(name: string): FieldTally | null {
    if (!this.fields.has(name) && this.fields.size < MAX_FIELDS)
      this.fields.set(name, { count: 0, numeric: true, values: new Map() });
    this.truncated ||= !this.fields.has(name);
    return this.fields.get(name) ?? null;
  }

  private count(field: FieldTally | null, texts: Iterable<string>, lines: number): void {
    if (!field) return;
    field.count += lines;
    for (const text of texts) {
      field.numeric &&= numberIn(text) !== null;
      this.countValue(field, text, lines);
    }
  }

  private countValue(field: FieldTally, text: string, lines: number): void {
    const { values } = field;
    if (!values || text.length > LONGEST_FIELD_VALUE) return;
    const before = values.get(text);
    values.set(text, (before ?? 0) + lines);
    if (before === undefined && (++this.values > MAX_VALUES || values.size > MAX_FIELD_VALUES))
      this.dropValues(field);
  }

  private dropValues(field: FieldTally): void {
    this.values -= field.values?.size ?? 0;
    field.values = null;
  }
}

/** Puts together the columns in which one line can have the same path twice, as with `a.b` beside `a: [{ b }]`. */
function bySharedPaths(columns: readonly ColumnSummary[]): Iterable<ColumnSummary[]> {
  const lists = columns.flatMap(({ field, isNested }) =>
    field?.isJson && isNested && field.path ? field.path : [],
  );
  const together = new Map<string, ColumnSummary[]>();
  for (const column of columns) {
    const path = column.field?.path || column.name;
    const [root = path] = lists.filter((list) => path.startsWith(`${list}.`)).sort();
    together.set(root, [...(together.get(root) ?? []), column]);
  }
  return together.values();
}

function mostFrequent<T>(entries: [string, T][], countOf: (each: T) => number, limit: number): [string, T][] {
  return entries
    .sort(([a, first], [b, second]) => countOf(second) - countOf(first) || (a < b ? -1 : 1))
    .slice(0, limit);
}
