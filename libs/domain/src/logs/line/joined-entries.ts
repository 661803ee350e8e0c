import { Buffer } from 'node:buffer';
import { asBuffer, splitBytes } from './bytes.js';

/**
 * Stands between the entries of an event that was pushed in several, such as a stack trace. No logger writes
 * these control characters, and every supported encoding keeps them.
 */
export const ENTRY_SEPARATOR = '\x1f\x1e\x1f\n';

const SEPARATOR_BYTES = Buffer.from(ENTRY_SEPARATOR);

export function joinEntries(entries: readonly Uint8Array[]): Uint8Array {
  if (entries.length === 1) return entries[0] as Uint8Array;
  return Buffer.concat(entries.flatMap((entry) => [SEPARATOR_BYTES, entry]).slice(1));
}

/** The entries of a stored line, as they were pushed. Most lines are one entry. */
export function entriesOf(line: Uint8Array): Uint8Array[] {
  return asBuffer(line).includes(SEPARATOR_BYTES[0] as number) ? splitBytes(line, SEPARATOR_BYTES) : [line];
}
