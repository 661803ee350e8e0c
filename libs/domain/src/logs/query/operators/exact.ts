import { tokensOf } from '../../storage/segments/tokens.js';
import { FieldReader, type FieldValues } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import { rowsWithCodes, type Rows } from '../columns/rows.js';
import { ColumnTest } from '../columns/value-test.js';
import { isSearchable } from '../../line/searchable-text.js';
import { COST, type Operator } from './operator.js';

/** `status:=502`: the field, read as `by` reads it, has exactly this value. So a group's row opens the lines that it counted. */
export function exact({ field, text }: { field: string; text: string }): Operator {
  const reader = new FieldReader(field, [text]);
  const test = new ColumnTest({ holds: (value) => value === text, choices: [[text]] });
  return {
    cost: COST.field,
    tokens: reader.hasWords ? tokensOf(text) : [],
    columns: (summary) => reader.columns(summary),
    select(segment, rows, project) {
      const read = reader.read(segment, rows, project);
      const { column } = read;
      if (column && isSearchable(text) && column.values.searchable === column.values)
        return test.select(column, rows);
      return rowsShowing(rows, read, (texts) => texts.includes(text));
    },
  };
}

/** `address:=*`: the field, read as `by` reads it, has a value. So the row of null opens the lines that it counted. */
export function valued({ field }: { field: string }): Operator {
  const reader = new FieldReader(field);
  return {
    cost: COST.field,
    tokens: [],
    columns: (summary) => reader.columns(summary),
    select: (segment, rows, project) =>
      rowsShowing(rows, reader.read(segment, rows, project), (texts) => texts.length > 0),
  };
}

function rowsShowing(rows: Rows, read: FieldValues, holds: (texts: readonly string[]) => boolean): Rows {
  const { sizes } = tally(rows, read);
  const kept = Uint8Array.from(sizes, (size, code) => Number(size > 0 && holds(read.textsAt(code))));
  return rowsWithCodes(rows, read, kept);
}
