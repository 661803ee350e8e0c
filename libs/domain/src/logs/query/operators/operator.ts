import type { ColumnSummary, Segment, SegmentSummary } from '../../storage/segments/segment.js';
import { rowsOfAny, type Rows } from '../columns/rows.js';

/** Cheap operators run first, so that the others see fewer rows. */
export const COST = { field: 1, anyText: 2, pattern: 3 } as const;

/** One test of a query, ready to run on any number of segments. */
export interface Operator {
  cost: number;
  /** Every line that matches has these. */
  tokens: readonly number[];
  /** The columns that it reads. With none, no row of the segment matches. */
  columns(summary: SegmentSummary): ColumnSummary[];
  select(segment: Segment, rows: Rows, project: string): Rows;
}

export function anyOf(operators: readonly Operator[], tokens: readonly number[] = []): Operator {
  const ordered = operators.toSorted((a, b) => a.cost - b.cost);
  return {
    cost: Math.max(0, ...operators.map(({ cost }) => cost)),
    tokens,
    columns: (summary) => operators.flatMap((operator) => operator.columns(summary)),
    select: (segment, rows, project) =>
      rowsOfAny(rows, ordered, (operator, left) => operator.select(segment, left, project)),
  };
}
