import { LOG_LEVELS, type LevelCounts, type LogLevel } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { TokenSet } from './tokens.js';
import { arrivalAt, type Arrivals } from './arrivals.js';
import { readFormat, SUMMARY_FORMAT } from './block-format.js';
import { buildTokenFilter } from './token-filter.js';
import { joinBytes, unzigzag, VarintReader, VarintWriter, zigzag } from './varint.js';

/** What is known of a block without opening it. */
export interface BlockSummary {
  /** The zone in which times that named none were read; null when no time depends on it. */
  zone: string | null;
  levels: LevelCounts;
  arrivals: Arrivals;
  /** Each line's time and level: see `forEachPoint`. */
  points: Uint8Array;
  tokenFilter: Uint8Array;
  /** The indexes of purged lines, which `levels` and `forEachPoint` leave out. */
  purged?: ReadonlySet<number>;
}

/**
 * Stored as varints: format; the zone's length and characters; a count for each level; the number of
 * arrivals and each one's step in index and time; the size of the points. Then the points and the filter.
 * The indexes of purged lines follow the last point, where an older release does not look.
 */
export function encodeSummary(
  lines: readonly MappedLine[],
  arrivals: Arrivals,
  zone: string | null,
  purged: readonly number[] = [],
): Uint8Array {
  const tokens = new TokenSet(lines.length);
  const points = new VarintWriter();
  const counts = LOG_LEVELS.map(() => 0);
  let previous = 0;
  lines.forEach((line, index) => {
    const time = line.time ?? arrivalAt(arrivals, index);
    const level = LOG_LEVELS.indexOf(line.level);
    points.write(zigzag(time - previous) * LOG_LEVELS.length + level);
    previous = time;
    counts[level] = (counts[level] ?? 0) + 1;
    tokens.addLine(line);
  });
  for (const index of purged) points.write(index);

  const header = new VarintWriter().write(SUMMARY_FORMAT).write(zone?.length ?? 0);
  for (const character of zone ?? '') header.write(character.charCodeAt(0));
  for (const count of counts) header.write(count);
  header.write(arrivals.length);
  arrivals.forEach(([index, arrivedAt], at) => {
    const [indexBefore, arrivalBefore] = arrivals[at - 1] ?? [0, 0];
    header.write(index - indexBefore).write(zigzag(arrivedAt - arrivalBefore));
  });
  header.write(points.length);
  return joinBytes([header.bytes(), points.bytes(), buildTokenFilter(tokens.tokens())]);
}

export function decodeSummary(stored: Uint8Array): BlockSummary {
  // A copy, so that a cached summary does not keep a whole network buffer alive.
  const reader = new VarintReader(new Uint8Array(stored));
  readFormat(reader, SUMMARY_FORMAT);
  const zone = String.fromCharCode(...Array.from({ length: reader.read() }, () => reader.read())) || null;
  const levels = { debug: reader.read(), info: reader.read(), warn: reader.read(), error: reader.read() };
  let [index, arrivedAt] = [0, 0];
  const arrivals = Array.from(
    { length: reader.read() },
    () => [(index += reader.read()), (arrivedAt += unzigzag(reader.read()))] as const,
  );
  return { zone, levels, arrivals, points: reader.take(reader.read()), tokenFilter: reader.take() };
}

/** Reads the indexes that follow the points of a block with purged lines. */
export function withoutPurged(summary: BlockSummary, lines: number, purgedLines: number): BlockSummary {
  const reader = new VarintReader(summary.points);
  for (let index = 0; index < lines; index++) reader.read();
  const purged = new Set(Array.from({ length: purgedLines }, () => reader.read()));
  const result = { ...summary, purged, levels: { debug: 0, info: 0, warn: 0, error: 0 } };
  forEachPoint(result, 0, lines, (_, level) => result.levels[level]++);
  return result;
}

/** After a change of zone, the times in an older summary no longer hold. */
export function timesHold(summary: BlockSummary, zone = 'UTC'): boolean {
  return summary.zone === null || summary.zone === zone;
}

/** Visits the lines from index `start` up to `end`. A point is a step in time, with the level in its low bits. */
export function forEachPoint(
  { points, purged }: BlockSummary,
  start: number,
  end: number,
  visit: (time: Millis, level: LogLevel, index: number) => void,
): void {
  const reader = new VarintReader(points);
  for (let index = 0, time = 0; index < end; index++) {
    const point = reader.read();
    const step = Math.floor(point / LOG_LEVELS.length);
    time += unzigzag(step);
    if (index >= start && !purged?.has(index))
      visit(time, LOG_LEVELS[point - step * LOG_LEVELS.length] ?? 'info', index);
  }
}
