import type { LineOrder } from '../query/scan/ports.js';
import type { LineNumber, LineRange } from '../storage/blocks/block.js';

export const ALL_LINES: readonly LineRange[] = [{ start: 0, end: Infinity }];

/** Takes rising numbers, and puts neighbours in one range. */
export function rangesOf(numbers: readonly LineNumber[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const number of numbers) {
    const start = ranges.at(-1)?.end === number ? ranges.pop()?.start : undefined;
    ranges.push({ start: start ?? number, end: number + 1 });
  }
  return ranges;
}

export function overlap(ranges: readonly LineRange[], within: LineRange): LineRange[] {
  return ranges
    .map(({ start, end }) => ({ start: Math.max(start, within.start), end: Math.min(end, within.end) }))
    .filter(({ start, end }) => start < end);
}

/** What is left to read after a line, in that order. */
export function rangesAfter(ranges: readonly LineRange[], number: LineNumber, order: LineOrder): LineRange[] {
  return overlap(
    ranges,
    order === 'newest-first' ? { start: 0, end: number } : { start: number + 1, end: Infinity },
  );
}

/** The smallest range that holds them all. Null when there are none. */
export function hull(ranges: readonly LineRange[]): LineRange | null {
  if (ranges.length === 0) return null;
  return {
    start: Math.min(...ranges.map(({ start }) => start)),
    end: Math.max(...ranges.map(({ end }) => end)),
  };
}
