import { formatCount } from '@bls/protocol';
import { useState, type ReactNode } from 'react';
import type { ViewState } from '../api/view-state.js';
import { Answer } from './answer.js';
import { Button } from './button.js';
import { Panel } from './panel.js';
import { moveAmongRows } from './row-keys.js';
import { words } from './words.js';

/** More rows at once would make the page slow. */
const ROWS_PER_STEP = 200;

/** Of the classes, `number` aligns right, `breakable` wraps, and `wide-only` hides on a phone. */
export type Cell = [title: ReactNode, content: ReactNode, className?: string];

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  cells: (row: Row) => Cell[];
  /** Needed where rows come and go while they hold the focus. */
  keyOf?: (row: Row) => string;
  /** On a phone, `cards` makes each row a block in which the cells carry their column's title. */
  className?: string;
}

/** With no rows it shows nothing. */
export function Table<Row>({ label, rows, cells, keyOf, className = 'cards' }: Props<Row>) {
  const [shown, setShown] = useState(ROWS_PER_STEP);
  const showMore = () => setShown(shown + ROWS_PER_STEP);
  if (!rows[0]) return null;
  return (
    <div
      className={`table ${className}`}
      tabIndex={0}
      role="group"
      aria-label={label}
      onKeyDown={moveAmongRows}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {cells(rows[0]).map(([title, , className], column) => (
              <th key={column} scope="col" className={className}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {cells(row).map(([title, content, className], column) => (
                <td key={column} className={className} data-title={title}>
                  {typeof content === 'number' ? formatCount(content) : content}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button look="more" label={words.moreRows(rows.length - shown)} onClick={showMore} />
      )}
    </div>
  );
}

interface PanelProps<Data, Row> extends Pick<Props<Row>, 'cells' | 'keyOf'> {
  title: string;
  actions?: ReactNode;
  of: ViewState<Data>;
  rows: (data: Data) => Row[];
  empty?: ReactNode;
}

/** A panel that holds one answer, as a table. */
export function TablePanel<Data, Row>({ title, actions, of, rows, empty, ...table }: PanelProps<Data, Row>) {
  return (
    <Panel title={title} actions={actions}>
      <Answer to={of} empty={(data) => rows(data).length === 0 && empty}>
        {(data) => <Table label={title} rows={rows(data)} {...table} />}
      </Answer>
    </Panel>
  );
}
