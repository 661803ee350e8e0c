import { isUtf8 } from 'node:buffer';
import { decodeText } from '@bls/domain';

// The column `raw` has the bytes as pushed, with a hole for each text that the row's other columns hold.
// A hole is two characters: a mark, and the index of its text.

const HOLE = '\x01';
// eslint-disable-next-line no-control-regex
const HOLES = /\x01([^])/g;
/** JSON writes these with an escape, so a text is looked for in the parts between them. */
// eslint-disable-next-line no-control-regex
const ESCAPED = /[\x1f\n\t"]+/;
/** A shorter text saves nothing, and is often found by chance. */
const SHORTEST = 3;
/** An index is one byte, so every hole is shorter than its text. */
const MOST_TEXTS = 127;

const textsOf = (id: string | null, text: string) => [id ?? '', ...text.split(ESCAPED, MOST_TEXTS)];

/** Null when the bytes must be kept whole. */
export function cutHoles(bytes: Uint8Array, id: string | null, text: string): string | null {
  const line = decodeText(bytes);
  if (line.includes(HOLE) || !isUtf8(bytes) || !text.isWellFormed() || id?.isWellFormed() === false)
    return null;
  const holes: { start: number; end: number; index: number }[] = [];
  let end = 0;
  textsOf(id, text).forEach((piece, index) => {
    if (piece.length < SHORTEST) return;
    let start = line.indexOf(piece, end);
    if (start < 0) start = line.indexOf(piece);
    if (start >= 0) holes.push({ start, end: (end = start + piece.length), index });
  });

  let [cut, cutTo] = ['', 0];
  for (const hole of holes.sort((a, b) => a.start - b.start)) {
    if (hole.start < cutTo) continue;
    cut += line.slice(cutTo, hole.start) + HOLE + String.fromCharCode(hole.index);
    cutTo = hole.end;
  }
  return cutTo === 0 ? null : cut + line.slice(cutTo);
}

export function fillHoles(raw: Buffer, id: string | null, text: string): Buffer {
  const texts = textsOf(id, text);
  return Buffer.from(raw.toString().replace(HOLES, (_, index: string) => texts[index.charCodeAt(0)] ?? ''));
}
