import type { Millis } from '../../../time/index.js';
import { countWhile } from '../../storage/segments/arrivals.js';
import type { Segment, SegmentSummary } from '../../storage/segments/segment.js';
import type { Coded } from '../columns/group-rows.js';
import type { Rows } from '../columns/rows.js';

/** Rows with the same code are in the same step of time. */
export interface RowSteps extends Coded {
  /** By code. */
  starts: Millis[];
}

/** Neighbouring rows are mostly in one step. The earliest and latest time of this many say so without a look at each. */
const ZONE_ROWS = 256;

/** Only one segment is grouped at a time, and a new array for each would keep the garbage collector busy. */
const codes = new Uint16Array(2 ** 16);

export function isInOneStep({ earliest, latest }: SegmentSummary, step: Millis): boolean {
  return Math.floor(earliest / step) === Math.floor(latest / step);
}

export function arrivalTimes({ summary: { arrivals, count } }: Segment): Float64Array {
  const times = new Float64Array(count);
  arrivals.forEach(([first, time], run) => times.fill(time, first, arrivals[run + 1]?.[0]));
  return times;
}

/** The earliest and then the latest time of each zone. */
export function zonesOf(times: Float64Array): Float64Array {
  const zones = new Float64Array(2 * Math.ceil(times.length / ZONE_ROWS));
  for (let first = 0, at = 0; first < times.length; first += ZONE_ROWS) {
    let [earliest, latest] = [Infinity, -Infinity];
    for (let row = Math.min(first + ZONE_ROWS, times.length) - 1; row >= first; row--) {
      earliest = Math.min(earliest, times[row] as number);
      latest = Math.max(latest, times[row] as number);
    }
    zones[at++] = earliest;
    zones[at++] = latest;
  }
  return zones;
}

/** The result holds until the next call. */
export function stepsOf(rows: Rows, times: Float64Array, step: Millis, zones?: Float64Array): RowSteps {
  const known = new Map<Millis, number>();
  let [start, end, code] = [0, 0, 0];
  for (let at = 0; at < rows.length;) {
    const zone = Math.floor((rows[at] as number) / ZONE_ROWS);
    const next = (zone + 1) * ZONE_ROWS;
    const zoneEnd = countWhile(rows, (row) => row < next);
    if (zones && (zones[2 * zone] as number) >= start && (zones[2 * zone + 1] as number) < end) {
      codes.fill(code, rows[at], next);
      at = zoneEnd;
    }
    for (; at < zoneEnd; at++) {
      const row = rows[at] as number;
      const time = times[row] as number;
      if (time < start || time >= end) {
        start = Math.floor(time / step) * step;
        end = start + step;
        code = known.get(start) ?? known.set(start, known.size).size - 1;
      }
      codes[row] = code;
    }
  }
  return { codes, count: known.size - 1, starts: [...known.keys()] };
}
