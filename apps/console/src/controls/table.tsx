import { useState, type ReactNode } from 'react';
import type { QueryResult } from '../api/reads.js';
import { Answer } from './answer.js';
import { Panel } from './panel.js';
import { words } from './words.js';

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

interface PanelProps<Data, Row> extends Pick<Props<Row>, 'columns' | 'keyOf'> {
  title: string;
  actions?: ReactNode;
  of: QueryResult<Data>;
  rows: (data: Data) => Row[];
  empty?: ReactNode;
}

/** A panel that holds the answer to one query, as a table. */
export function TablePanel<Data, Row>({ title, actions, of, rows, empty, ...table }: PanelProps<Data, Row>) {
  return (
    <Panel title={title} actions={actions}>
      <Answer to={of} isEmpty={(data) => rows(data).length === 0} empty={empty}>
        {(data) => <Table label={title} rows={rows(data)} {...table} />}
      </Answer>
    </Panel>
  );
}
