import type { ContainerLog } from '../../kubernetes/index.js';
import { MAX_LINE_BYTES } from '../line/line-limit.js';
import type { LogCursor } from './ports.js';

const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:\d\d) /;

export interface TimedLine {
  time: string;
  text: string;
}

export const secondOf = (time: string): string => time.slice(0, 19);

/** The lines of each chunk as it arrives. What follows the last line break comes last, and is not `whole`. */
export async function* linesOfLog({
  chunks,
}: ContainerLog): AsyncIterable<{ lines: string[]; whole: boolean }> {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = (rest + lines[0]).slice(0, MAX_LINE_BYTES);
    rest = lines.pop() ?? '';
    yield { lines, whole: true };
  }
  if (rest !== '') yield { lines: [rest], whole: false };
}

/** Null for a line with no time, which is the kubelet's own word of a failure. */
export function timedLine(line: string): TimedLine | null {
  const [head, second, decimals = '', zone] = TIMESTAMP.exec(line) ?? [];
  if (head === undefined) return null;
  const utc = zone === 'Z' ? second : secondOf(new Date(`${second}${zone}`).toISOString());
  return { time: `${utc}.${decimals.padEnd(9, '0')}Z`, text: line.slice(head.length) };
}

/** Gives a test that is called for each line of a log in turn, and passes those that come after the cursor. */
export function linesAfter(cursor: LogCursor): (line: TimedLine) => boolean {
  let { same, earlier } = cursor;
  // A line of stderr can be a little older than the line of stdout before it, so earlier lines are counted too.
  return ({ time }) =>
    time > cursor.time || (time >= secondOf(cursor.time) && (time === cursor.time ? same-- : earlier--) <= 0);
}

export function cursorAfter({ time: latest, same, earlier }: LogCursor, { time }: TimedLine): LogCursor {
  const isInSecond = secondOf(time) === secondOf(latest);
  if (time > latest) return { time, same: 1, earlier: isInSecond ? earlier + same : 0 };
  return time === latest
    ? { time, same: same + 1, earlier }
    : { time: latest, same, earlier: earlier + Number(isInSecond) };
}
