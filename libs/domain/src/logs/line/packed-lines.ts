import { Buffer } from 'node:buffer';

export const NEWLINE = 10;

/** Lines as they were pushed, in one run of bytes. A newline follows each, and a line may hold more. */
export interface PackedLines {
  readonly bytes: Uint8Array;
  /** For each line, the offset of the newline that follows it. */
  readonly ends: readonly number[];
}

export function startOfLine({ ends }: PackedLines, index: number): number {
  return index === 0 ? 0 : (ends[index - 1] ?? 0) + 1;
}

export function bytesOfLine(lines: PackedLines, index: number): Uint8Array {
  return lines.bytes.subarray(startOfLine(lines, index), lines.ends[index]);
}

export function unpackLines(lines: PackedLines): Uint8Array[] {
  return lines.ends.map((_, index) => bytesOfLine(lines, index));
}

export function packLines(lines: readonly Uint8Array[]): PackedLines {
  const ends = [];
  for (let at = 0, end = -1; at < lines.length; at++)
    ends.push((end += (lines[at] as Uint8Array).length + 1));
  const bytes = Buffer.alloc((ends.at(-1) ?? -1) + 1, NEWLINE);
  for (let at = 0; at < lines.length; at++) bytes.set(lines[at] as Uint8Array, (ends[at - 1] ?? -1) + 1);
  return { bytes, ends };
}
