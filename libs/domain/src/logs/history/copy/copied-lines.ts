import type { LineSettings } from '../../line/line-settings.js';
import { readAgain } from '../../storage/blocks/seal-block.js';
import type { Arrivals } from '../../storage/segments/arrivals.js';
import { buildSegment } from '../../storage/segments/segment-builder.js';
import type { Segment } from '../../storage/segments/segment.js';
import type { HistoryLine } from '../ports.js';

interface UnreadLines {
  lines: readonly Uint8Array[];
  arrivals: Arrivals;
}

/** Takes lines oldest first. */
export function withArrivals(lines: readonly Pick<HistoryLine, 'bytes' | 'arrivedAt'>[]): UnreadLines {
  return {
    lines: lines.map(({ bytes }) => bytes),
    arrivals: lines.flatMap(({ arrivedAt }, row) =>
      arrivedAt === lines[row - 1]?.arrivedAt ? [] : [[row, arrivedAt] as const],
    ),
  };
}

/** Masks and reads lines under today's settings, as intake would store them. */
export function segmentOf({ lines, arrivals }: UnreadLines, settings: LineSettings): Segment {
  return buildSegment({ ...readAgain(lines, arrivals, settings), toStore: true });
}
