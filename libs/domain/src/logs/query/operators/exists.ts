import { OWN } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { FieldName } from '../columns/field-name.js';
import { NO_ROWS, rowsOfAny, rowsWithValue, type Rows } from '../columns/rows.js';
import { ColumnTest } from '../columns/value-test.js';
import { COST, type Operator } from './operator.js';

/** `userId:*`: the line has the field, with a value other than null. An object is a value. */
export function exists({ field }: { field: string }): Operator {
  const name = new FieldName(field);
  const anyValue = new ColumnTest({ holds: () => true });
  const isAlways = ({ name: column, field }: ColumnSummary) =>
    field
      ? field.paths.slice(0, field.isJson ? -1 : undefined).some((path) => name.fits(path))
      : column === name.ownColumn;
  const columns = (summary: SegmentSummary) =>
    summary.columns.filter((column) => isAlways(column) || (column.field?.isJson && name.mayBeIn(column)));

  const select = (segment: Segment, column: ColumnSummary, rows: Rows) => {
    if (isAlways(column))
      return column.name === OWN.message ? rows : rowsWithValue(rows, segment.column(column.name).codes);
    if (!name.mayBeInJson(segment, column)) return NO_ROWS;
    const leavesAt = segment.leafReader(column);
    return anyValue.selectInJson(segment.column(column.name), rows, (code) =>
      leavesAt(code).some(({ kind, path }) => (kind === 'text' || kind === 'object') && name.fits(path)),
    );
  };
  return {
    cost: COST.field,
    tokens: [],
    columns,
    select: (segment, rows) =>
      rowsOfAny(rows, columns(segment.summary), (column, left) => select(segment, column, left)),
  };
}
