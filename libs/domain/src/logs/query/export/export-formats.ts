import type { LogExportFormat } from '@bls/protocol';
import { CSV_BYTE_ORDER_MARK, csvRow } from '../../../text/index.js';
import { latin1, NEWLINE } from '../../line/bytes.js';
import { entriesOf } from '../../line/joined-entries.js';
import { withoutUserTags } from '../../line/masks/user-tags.js';
import { wireLine } from '../../line/wire-line.js';
import type { FoundLine } from '../project-log.js';

interface ExportFormat {
  header: string;
  lines(found: readonly FoundLine[]): string | Uint8Array;
  /** A last line that says what the file lacks. */
  notice(project: string): string;
}

const LINE_END = Uint8Array.of(NEWLINE);

const noticeOf = (project: string) =>
  `This export lacks lines of ${project}: they were damaged, or removed before they were read.`;

export const EXPORT_FORMATS: Record<LogExportFormat, ExportFormat> = {
  ndjson: {
    header: '',
    lines: (found) =>
      Buffer.concat(
        found
          .flatMap(({ bytes }) => entriesOf(withoutUserTags(bytes)))
          .flatMap((entry) => [onOneLine(entry), LINE_END]),
      ),
    notice: (project) =>
      `${JSON.stringify({ level: 'error', message: noticeOf(project), metadata: { exportLacks: project } })}\n`,
  },
  csv: {
    header: CSV_BYTE_ORDER_MARK + csvRow(['timestamp', 'project', 'level', 'message', 'id', 'metadata']),
    lines: (found) => found.map(csvLine).join(''),
    notice: (project) =>
      csvRow(['', project, 'error', noticeOf(project), '', JSON.stringify({ exportLacks: project })]),
  },
};

function csvLine({ line }: FoundLine): string {
  const { timestamp, project, level, message, id, metadata } = wireLine(line);
  return csvRow([timestamp, project, level, message, id, JSON.stringify(metadata)]);
}

/** NDJSON has one line for each. A break inside JSON is only spacing; inside text it is written as `\n`. */
function onOneLine(pushed: Uint8Array): Uint8Array {
  if (!pushed.includes(NEWLINE)) return pushed;
  const text = latin1(pushed).replace(/\n$/, '');
  const isJson = text.startsWith('{') && text.includes('\n');
  return Buffer.from(isJson ? text.replace(/[\r\n]/g, ' ') : text.replace(/\r?\n/g, '\\n'), 'latin1');
}
