import { Buffer } from 'node:buffer';

/** Starts what stands in a block in place of a purged line, so that the other lines keep their numbers. */
const MARK = Buffer.from('\x1f\x1epurged ');

/** It names its purge, so that a purge that starts again after a crash can count what it had removed. */
export function purgedLine(purgeId: string): Uint8Array {
  return Buffer.concat([MARK, Buffer.from(purgeId)]);
}

export function isPurged(bytes: Uint8Array): boolean {
  return bytes[0] === MARK[0] && MARK.equals(bytes.subarray(0, MARK.length));
}
