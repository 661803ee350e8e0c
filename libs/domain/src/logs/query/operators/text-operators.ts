import { memoize } from 'es-toolkit';
import { searchableText } from '../../line/searchable-text.js';
import { MESSAGE, OWN, PRINTED } from '../../storage/segments/column-names.js';
import type { Leaf } from '../../storage/segments/leaves.js';
import type { ColumnSummary, Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { FieldName } from '../columns/field-name.js';
import { TemplateTest } from '../columns/template-test.js';
import { NO_ROWS, rowsOfAny, rowsWithValue, type Rows } from '../columns/rows.js';
import { ColumnTest, type ValueTest } from '../columns/value-test.js';
import { COST, type Operator } from './operator.js';

// Most operators are a test of one value, applied in one of these two ways.

const isValue = ({ kind }: Leaf) => kind === 'text' || kind === 'null';

/** The lines in which a field's value passes the test. */
export function inField(field: string, test: ValueTest, tokens: readonly number[] = []): Operator {
  const name = new FieldName(field);
  const values = new ColumnTest(test);
  const messages = name.ownColumn === OWN.message ? new TemplateTest(values, MESSAGE) : null;
  const inJson = jsonTest(values, (leaf) => isValue(leaf) && name.fits(leaf.path));
  const mayPass = (column: ColumnSummary) => column.field?.isJson || values.mayHold(column);
  const columns = (summary: SegmentSummary) =>
    summary.columns.filter(
      (column) => name.mayBeIn(column) && (messages?.reads(column) === true || mayPass(column)),
    );

  const select = (segment: Segment, column: ColumnSummary, rows: Rows) => {
    if (messages && column.name === OWN.message) return messages.select(segment, rows);
    if (column.field?.isJson)
      return name.mayBeInJson(segment, column) ? inJson(segment, column, rows) : NO_ROWS;
    const isNamed = column.field ? name.fits(column.field.path) : column.name === name.ownColumn;
    return isNamed ? values.select(segment.column(column.name), rows) : NO_ROWS;
  };
  return {
    cost: messages ? COST.anyText : COST.field,
    // The tokens of a segment do not include the names of its levels.
    tokens: name.ownColumn === OWN.level ? [] : tokens,
    columns,
    select: (segment, rows) =>
      rowsOfAny(rows, columns(segment.summary), (column, left) => select(segment, column, left)),
  };
}

/** The lines in which the message, a key or a value passes the test. */
export function inAnyText(test: ValueTest, tokens: readonly number[] = []): Operator {
  const values = new ColumnTest(test);
  const [message, printed] = [new TemplateTest(values, MESSAGE), new TemplateTest(values, PRINTED)];
  const inJson = jsonTest(values, (leaf) => leaf.kind !== 'object');
  const isWantedKey = (key: string) => key !== '' && test.holds(searchableText(key));
  const keyPasses = memoize(({ field }: ColumnSummary) => field?.keys.some(isWantedKey) ?? false, {
    getCacheKey: ({ name }) => name,
  });
  const isRead = (column: ColumnSummary) =>
    column.field &&
    !column.field.isExtracted &&
    (column.field.isJson || values.mayHold(column) || keyPasses(column));

  const select = (segment: Segment, column: ColumnSummary, rows: Rows) => {
    if (column.name === MESSAGE.template) return message.select(segment, rows);
    if (column.name === PRINTED.template) return printed.select(segment, rows);
    if (!isRead(column)) return NO_ROWS;
    if (keyPasses(column)) return rowsWithValue(rows, segment.column(column.name).codes);
    return column.field?.isJson
      ? inJson(segment, column, rows)
      : values.select(segment.column(column.name), rows);
  };
  return {
    cost: COST.anyText,
    tokens,
    columns: (summary) =>
      summary.columns.filter((column) => isRead(column) || message.reads(column) || printed.reads(column)),
    select: (segment, rows) =>
      rowsOfAny(rows, segment.summary.columns, (column, left) => select(segment, column, left)),
  };
}

function jsonTest(values: ColumnTest, isWanted: (leaf: Leaf) => boolean) {
  // The segments of a pod share the leaves of its fields, so those are tested once.
  const verdicts = new WeakMap<readonly Leaf[], boolean>();
  const holds = (leaves: readonly Leaf[]) => {
    let verdict = verdicts.get(leaves);
    if (verdict === undefined) {
      verdict = leaves.some((leaf) => isWanted(leaf) && values.test.holds(searchableText(leaf.text)));
      verdicts.set(leaves, verdict);
    }
    return verdict;
  };
  return (segment: Segment, column: ColumnSummary, rows: Rows): Rows => {
    const leavesAt = segment.leafReader(column);
    return values.selectInJson(segment.column(column.name), rows, (code) => holds(leavesAt(code)));
  };
}
