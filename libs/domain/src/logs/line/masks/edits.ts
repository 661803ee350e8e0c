import { Buffer } from 'node:buffer';
import { decodeText } from '../bytes.js';

/** Puts `text` in the place of everything from `start` up to but not including `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** In order. Edits that overlap become one, with the text of the first. */
export function mergeEdits(edits: Edit[]): Edit[] {
  const merged: Edit[] = [];
  for (const edit of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (last && edit.start < last.end) last.end = Math.max(last.end, edit.end);
    else merged.push({ ...edit });
  }
  return merged;
}

export function shiftEdits(edits: readonly Edit[], by: number): Edit[] {
  return edits.map(({ start, end, text }) => ({ start: start + by, end: end + by, text }));
}

/** The edits of one part of a longer text. An edit that began in an earlier part only deletes here. */
export function editsWithin(edits: readonly Edit[], from: number, length: number): Edit[] {
  return shiftEdits(edits, -from)
    .filter(({ start, end }) => end > 0 && start < length)
    .map(({ start, end, text }) => ({
      start: Math.max(start, 0),
      end: Math.min(end, length),
      text: start < 0 ? '' : text,
    }));
}

export function editText(text: string, edits: readonly Edit[]): string {
  const parts = edits.map((edit, at) => text.slice(edits[at - 1]?.end ?? 0, edit.start) + edit.text);
  return parts.join('') + text.slice(edits.at(-1)?.end ?? 0);
}

/** `edits` count bytes. */
export function editBytes(bytes: Uint8Array, edits: readonly Edit[]): Uint8Array {
  if (edits.length === 0) return bytes;
  const parts = edits.flatMap(({ start, text }, at) => [
    bytes.subarray(edits[at - 1]?.end ?? 0, start),
    Buffer.from(text),
  ]);
  return Buffer.concat([...parts, bytes.subarray(edits.at(-1)?.end)]);
}

export interface DecodedBytes {
  bytes: Uint8Array;
  text: string;
  encoding: string;
}

const MAX_CHARACTER_BYTES = 4;

/** Turns edits of a text into edits of its bytes, so that the rest stays as pushed in any encoding. */
export function inBytes({ bytes, text, encoding }: DecodedBytes, edits: readonly Edit[]): Edit[] {
  if (bytes.length === text.length) return [...edits];
  let [index, offset] = [0, 0];
  const offsetOf = (next: number) => {
    const part = text.slice(index, (index = next));
    // The fewest bytes that decode to this part.
    let low = offset + part.length;
    let high = Math.min(offset + part.length * MAX_CHARACTER_BYTES, bytes.length);
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (decodeText(bytes.subarray(offset, middle), encoding).startsWith(part)) high = middle;
      else low = middle + 1;
    }
    return (offset = high);
  };
  return edits.map(({ start, end, text }) => ({ start: offsetOf(start), end: offsetOf(end), text }));
}
