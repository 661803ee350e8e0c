import { Buffer } from 'node:buffer';
import { UTF_8 } from './line-settings.js';

/** The same bytes with the methods of a `Buffer`. Nothing is copied. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Invalid bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array, start = 0, end = bytes.length, encoding = UTF_8): string {
  return encoding === UTF_8
    ? asBuffer(bytes).toString('utf8', start, end)
    : new TextDecoder(encoding).decode(bytes.subarray(start, end));
}

/** One character for each byte, so that offsets carry over. */
export function latin1(bytes: Uint8Array): string {
  return asBuffer(bytes).toString('latin1');
}
