import { SECOND, type Millis } from '../../../time/index.js';
import type { Segment } from '../../storage/segments/segment.js';

/** Producers and shippers hold a line back for about this long. */
export const SEND_DELAY = 2 * SECOND;

/**
 * Estimates when each line was pushed: after the arrival before its own, and no later than its own arrival. The line's
 * time is used if it lies between the two. So a backlog is spread out, and a wrong clock is ignored.
 */
export function pushTimes(
  { summary: { arrivals, count }, data }: Segment,
  arrivalBefore: Millis,
): Float64Array {
  const own = data.times();
  let times = own;
  for (const [run, [first, arrival]] of arrivals.entries()) {
    const earliest = (arrivals[run - 1]?.[1] ?? arrivalBefore) - SEND_DELAY;
    for (let row = first, end = arrivals[run + 1]?.[0] ?? count; row < end; row++) {
      if ((own[row] as number) >= earliest && (own[row] as number) <= arrival) continue;
      if (times === own) times = own.slice();
      times[row] = arrival;
    }
  }
  return times;
}
