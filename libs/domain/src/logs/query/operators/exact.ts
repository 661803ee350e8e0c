import { FieldReader } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import { rowsWithCodes } from '../columns/rows.js';
import { ColumnTest } from '../columns/value-test.js';
import { isSearchable } from '../../line/searchable-text.js';
import { COST, type Operator } from './operator.js';

/** `status:=502`: the field, read as `by` reads it, has exactly this value. So a group's row opens the lines that it counted. */
export function exact({ field, text }: { field: string; text: string }): Operator {
  const reader = new FieldReader(field, [text]);
  const test = new ColumnTest({
    holds: (value) => value === text,
    choices: [[text]],
  });
  return {
    cost: COST.field,
    words: reader.hasWords ? [text] : [],
    columns: (summary) => reader.columns(summary),
    select(segment, rows, project) {
      const read = reader.read(segment, rows, project);
      const { column } = read;
      if (column && isSearchable(text) && column.values.searchable === column.values)
        return test.select(column, rows);
      const kept = Uint8Array.from(tally(rows, read).sizes, (size, code) =>
        Number(size > 0 && read.textsAt(code).includes(text)),
      );
      return rowsWithCodes(rows, read, kept);
    },
  };
}
