import type { LogGap, LogLine } from '@bls/protocol';
import { ChevronRight, Scissors } from 'lucide-react';
import { memo } from 'react';
import { dotted } from '../controls/index.js';
import { useLocale } from '../preferences/language.js';
import { format } from '../time/index.js';
import { LineDetails } from './line-details.js';
import { columnText, fieldsPreview, oneLine } from './line-fields.js';
import { LogText } from './log-text.js';
import { words } from './words.js';

export const LEVEL_TONES = { debug: 'plain', info: 'busy', warn: 'warn', error: 'bad' } as const;

export interface Layout {
  showProject?: boolean;
  /** The fields that are shown before the message. */
  columns?: string[];
}

interface Props extends Layout {
  line: LogLine;
  rowKey: string;
  open: boolean;
  onToggle: (key: string) => void;
}

export const LineRow = memo(function LineRow({
  line,
  rowKey,
  showProject,
  columns = [],
  open,
  onToggle,
}: Props) {
  useLocale();
  const toggle = () => getSelection()?.isCollapsed !== false && onToggle(rowKey);
  return (
    <div className="log-line" data-tone={LEVEL_TONES[line.level]}>
      <button
        className="summary clickable line log-columns mono"
        data-row-focus
        aria-expanded={open}
        onClick={toggle}
      >
        <ChevronRight className="opener" />
        <time dateTime={line.timestamp}>{format.precise(line.timestamp)}</time>
        <span className="level toned">{line.level}</span>
        {showProject && <span className="project clip">{line.project}</span>}
        <span className="line grow cells">
          {columns.map((column, index) => (
            <span key={column} className="column clip" style={{ flexBasis: `var(--column-${index})` }}>
              <LogText text={columnText(line, column)} />
            </span>
          ))}
          <span className="text clip verbatim">
            <bdi>
              <LogText text={oneLine(line.message)} />
            </bdi>{' '}
            <span className="muted">
              <LogText text={fieldsPreview(line, columns)} />
            </span>
          </span>
        </span>
      </button>
      {open && <LineDetails line={line} />}
    </div>
  );
});

export function GapRow({ project, count = null, reason }: Partial<LogGap>) {
  return (
    <p className="line centred small log-gap" data-tone="warn">
      <Scissors />
      <span className="clip">{dotted(project, words.gap(count), reason && words[reason])}</span>
    </p>
  );
}
