import { Buffer } from 'node:buffer';

/** A longer line is cut. Stored lines are known as cut by this length, so it cannot change. */
export const MAX_LINE_BYTES = 256 * 1024;

/** Ends a line that was cut, so that an export shows it too. */
export const CUT_MARK = ' [cut]';

export function cutToLimit(line: Uint8Array): Uint8Array {
  if (line.length <= MAX_LINE_BYTES) return line;
  return Buffer.concat([line.subarray(0, MAX_LINE_BYTES), Buffer.from(CUT_MARK)]);
}
