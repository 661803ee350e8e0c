import { words } from './words.js';
import { useState, type ReactNode } from 'react';

/** More rows at once would make the page slow. */
const ROWS_PER_STEP = 200;

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** `number` aligns right, `breakable` wraps, `wide-only` hides on a phone. */
  className?: string;
}

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  /** Needed where rows come and go while they hold the focus. */
  keyOf?: (row: Row) => string;
}

/** On a phone, each row becomes a block in which the cells carry their column's title. */
export function Table<Row>({ label, rows, columns, keyOf }: Props<Row>) {
  const [shown, setShown] = useState(ROWS_PER_STEP);
  return (
    <div className="table-scroll" tabIndex={0} role="group" aria-label={label}>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, className }) => (
              <th key={title} scope="col" className={className}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {columns.map(({ title, cell, className }) => (
                <td key={title} className={className} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <div className="panel-body">
          <button className="button" onClick={() => setShown(shown + ROWS_PER_STEP)}>
            {words.moreRows(rows.length - shown)}
          </button>
        </div>
      )}
    </div>
  );
}
