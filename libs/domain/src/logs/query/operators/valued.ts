import { FieldReader } from '../columns/field-reader.js';
import { tally } from '../columns/group-rows.js';
import { rowsWithCodes } from '../columns/rows.js';
import { COST, type Operator } from './operator.js';

/** `address:=*`: the field, read as `by` reads it, has a value. So the row of null opens the lines that it counted. */
export function valued({ field }: { field: string }): Operator {
  const reader = new FieldReader(field);
  return {
    cost: COST.field,
    words: [],
    columns: (summary) => reader.columns(summary),
    select(segment, rows, project) {
      const read = reader.read(segment, rows, project);
      const kept = Uint8Array.from(tally(rows, read).sizes, (size, code) =>
        Number(size > 0 && read.textsAt(code).length > 0),
      );
      return rowsWithCodes(rows, read, kept);
    },
  };
}
