import type { LogGap, LogLevel, LogLine } from '@bls/protocol';
import { ChevronRight, Scissors } from 'lucide-react';
import { memo } from 'react';
import type { Tone } from '../controls/index.js';
import { useLocale } from '../preferences/preferences.js';
import { format } from '../time/index.js';
import { LineDetails } from './line-details.js';
import { columnText, fieldsPreview, oneLine } from './line-fields.js';
import { LogText } from './log-text.js';
import { words } from './words.js';

export const LEVEL_TONES: Record<LogLevel, Tone> = {
  debug: 'plain',
  info: 'busy',
  warn: 'warn',
  error: 'bad',
};

interface Props {
  line: LogLine;
  rowKey: string;
  showProject: boolean;
  /** The fields that are shown before the message. */
  columns: readonly string[];
  open: boolean;
  onToggle: (key: string) => void;
}

export const LineRow = memo(function LineRow({ line, rowKey, showProject, columns, open, onToggle }: Props) {
  useLocale();
  return (
    <div className="log-line" data-level={line.level}>
      <button
        className="summary clickable log-columns mono"
        data-row-focus
        aria-expanded={open}
        onClick={() => getSelection()?.isCollapsed !== false && onToggle(rowKey)}
      >
        <ChevronRight />
        <time className="time" dateTime={line.timestamp}>
          {format.precise(line.timestamp)}
        </time>
        <span className="level toned" data-tone={LEVEL_TONES[line.level]}>
          {line.level}
        </span>
        {showProject && <span className="project clip">{line.project}</span>}
        <span className="cells">
          {columns.map((column, index) => (
            <span key={column} className="column clip" style={{ flexBasis: `var(--column-${index})` }}>
              <LogText text={columnText(line, column)} />
            </span>
          ))}
          <span className="text clip">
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

export function GapRow({ gap: { project, count = null, reason } }: { gap: Partial<LogGap> }) {
  return (
    <p className="log-gap" data-tone="warn">
      <Scissors />
      <span className="clip">
        {[project, words.gap(count), reason && words[reason]].filter(Boolean).join(' · ')}
      </span>
    </p>
  );
}
