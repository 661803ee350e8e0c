import { Buffer } from 'node:buffer';
import { UTF_8 } from './line-settings.js';

export const NEWLINE = 10;

/** The same bytes with the methods of a `Buffer`. Nothing is copied. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Invalid bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding = UTF_8): string {
  return encoding === UTF_8 ? asBuffer(bytes).toString() : new TextDecoder(encoding).decode(bytes);
}

/** One character for each byte, so that offsets carry over. */
export function latin1(bytes: Uint8Array): string {
  return asBuffer(bytes).toString('latin1');
}

/** The separator is one byte, or a run of them. Nothing is copied. */
export function splitBytes(bytes: Uint8Array, separator: number | Uint8Array): Uint8Array[] {
  const [parts, width] = [[] as Uint8Array[], typeof separator === 'number' ? 1 : separator.length];
  const buffer = asBuffer(bytes);
  let start = 0;
  for (let end; (end = buffer.indexOf(separator, start)) >= 0; start = end + width)
    parts.push(bytes.subarray(start, end));
  return [...parts, bytes.subarray(start)];
}
