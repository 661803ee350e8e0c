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
  const bytes = Buffer.alloc(lines.reduce((total, line) => total + line.length + 1, 0));
  let end = -1;
  const ends = lines.map((line) => {
    bytes.set(line, end + 1);
    end += line.length + 1;
    bytes[end] = NEWLINE;
    return end;
  });
  return { bytes, ends };
}
