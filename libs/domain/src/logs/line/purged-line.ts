import { Buffer } from 'node:buffer';
import { startOfLine, type PackedLines } from './packed-lines.js';

/** Starts what stands in a block in place of a purged line, so that the other lines keep their numbers. */
const MARK = Buffer.from('\x1f\x1epurged ');

/** It names its purge, so that a purge that starts again after a crash can count what it had removed. */
export function purgedLine(purgeId: string): Uint8Array {
  return Buffer.concat([MARK, Buffer.from(purgeId)]);
}

export function isPurged(bytes: Uint8Array, start = 0): boolean {
  return bytes[start] === MARK[0] && MARK.every((byte, at) => bytes[start + at] === byte);
}

export function isPurgedAt(lines: PackedLines, index: number): boolean {
  return isPurged(lines.bytes, startOfLine(lines, index));
}
