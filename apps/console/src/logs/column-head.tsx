import type { LogLine } from '@bls/protocol';
import { X } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import { IconButton } from '../controls/index.js';
import { changeParams, toggled } from '../navigation/address.js';
import { format } from '../time/index.js';
import { columnText } from './line-fields.js';
import type { Layout } from './log-row.js';
import { words } from './words.js';

/** In characters. */
const WIDEST_COLUMN = 36;
const REMOVE_BUTTON_WIDTH = 5;

/** The widths of the columns, as CSS variables. A column only grows, so that it holds still while lines pass. */
export function useColumnWidths(columns: readonly string[], linesInView: LogLine[]): CSSProperties {
  const [known, setKnown] = useState(new Map<string, number>());
  const widths = new Map(
    columns.map((column) => {
      const longest = Math.max(...linesInView.map((line) => widthOf(columnText(line, column))));
      const wanted = Math.max(known.get(column) ?? 0, widthOf(column) + REMOVE_BUTTON_WIDTH, longest + 1);
      return [column, Math.min(WIDEST_COLUMN, wanted)];
    }),
  );
  if (columns.some((column) => widths.get(column) !== known.get(column))) setKnown(widths);
  const timeWidth = Math.max(0, ...linesInView.map(({ timestamp }) => format.precise(timestamp).length));
  return {
    ['--time' as string]: `${timeWidth}ch`,
    ...Object.fromEntries([...widths.values()].map((width, index) => [`--column-${index}`, `${width}ch`])),
  };
}

/** Chinese characters are about twice as wide. */
function widthOf(text: string): number {
  return text.replace(/\p{Script=Han}/gu, '  ').length;
}

export function ColumnHead({ columns = [], showProject }: Layout) {
  const heading = (column: string, index: number) => {
    const remove = () => changeParams({ column: toggled(columns, column) });
    return (
      <span key={column} className="line" style={{ flexBasis: `var(--column-${index})` }}>
        <span className="clip">{column}</span>
        <IconButton label={words.removeColumn(column)} icon={X} look="quiet small" onClick={remove} />
      </span>
    );
  };
  return (
    <div className="column-head line log-columns mono muted">
      <span className="time wide-only">{words.time}</span>
      <span className="level wide-only">{words.level}</span>
      {showProject && <span className="project wide-only">{words.project}</span>}
      <span className="line grow cells">
        {columns.map(heading)}
        <span className="text">{words.message}</span>
      </span>
    </div>
  );
}
