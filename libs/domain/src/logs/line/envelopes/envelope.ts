import type { ParsedLine } from '../mapped-line.js';

/** What a container runtime or a shipper put around a line. */
export interface Envelope {
  /** What the application wrote, without its line end. */
  text: string;
  /** The runtime split a long line, and the next entry of this source goes on with it. */
  partial: boolean;
  /** The same for all lines of one output of one container. */
  source: string;
  /** The envelope's own time, level and fields. Its `shared` fields are not in its `metadata` yet. */
  outer: ParsedLine;
}

export function withoutLineEnd(text: string): string {
  return text.endsWith('\n') ? text.slice(0, text.endsWith('\r\n') ? -2 : -1) : text;
}

/** Docker splits a line at 16 KB, and ends only its last part with a line break. */
export const DOCKER_PART_BYTES = 16 * 1024 - 4;

/** The tag `P`, a key with `partial` in it, or a JSON escape that could spell either. */
const PARTIAL_MARK = /\bP\b|partial|\\u00[5-7]/;

/** Needs no parsing. It must be true for each entry that any envelope reads as `partial`. */
export function mayBePartial(entry: string): boolean {
  return entry.length >= DOCKER_PART_BYTES / 3 || PARTIAL_MARK.test(entry);
}
