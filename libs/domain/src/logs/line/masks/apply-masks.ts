import type { LineMapper } from '../line-mapper.js';
import type { MappedLine } from '../mapped-line.js';
import { bytesOfLine, packLines, startOfLine, type PackedLines } from '../packed-lines.js';

/** Masks a batch. It also puts each masked line in its place in `mapped`, and gives the one that stood there. */
export function applyMasks(lines: PackedLines, mapped: MappedLine[], mapper: LineMapper, arrivedAt: number) {
  const beforeMasks = new Map<number, MappedLine>();
  const masked = lines.ends.map((end, index) => mapper.mask(lines.bytes, startOfLine(lines, index), end));
  masked.forEach((bytes, index) => {
    if (!bytes) return;
    beforeMasks.set(index, mapped[index] as MappedLine);
    mapped[index] = mapper.mapPlain(bytes, arrivedAt);
  });
  if (beforeMasks.size === 0) return { lines, beforeMasks };
  return { lines: packLines(masked.map((bytes, index) => bytes ?? bytesOfLine(lines, index))), beforeMasks };
}
