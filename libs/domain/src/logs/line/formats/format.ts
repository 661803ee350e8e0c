import type { LineClock } from '../line-clock.js';
import { newLine, type LineMetadata, type ParsedLine } from '../mapped-line.js';
import { addUnshown } from '../metadata.js';

/** A line that is not a JSON object. */
export interface TextLine {
  /** As it was written, with every line of a joined event. */
  text: string;
  /** Its first line, without colour codes. */
  head: string;
  cut: boolean;
  clock: LineClock;
}

/** Reads the lines of one format, and gives null for any other. */
export type TextFormat = (line: TextLine) => ParsedLine | null;

/** A line whose message is its whole text. */
export function textLine(line: TextLine, time: string | undefined, metadata: LineMetadata): ParsedLine {
  const parsed = newLine(line.text, line.cut, metadata);
  line.clock.stamp(parsed, time);
  return parsed;
}

/** -1 when the text has one line. A line can also end in a lone CR. */
export function endOfFirstLine(text: string): number {
  const end = text.indexOf('\n');
  return end < 0 ? text.indexOf('\r') : end;
}

/** Shows `message` in place of the first line. A search still finds all that was written. */
export function withMessage(parsed: ParsedLine, { text }: TextLine, message: string): ParsedLine {
  const end = endOfFirstLine(text);
  parsed.message = end < 0 ? message : message + text.slice(end);
  parsed.wholeText = text;
  addUnshown(parsed, { '': end < 0 ? text : text.slice(0, end) });
  return parsed;
}
