import { iso, type LogHistogramQuery, type LogRangeQuery } from '@bls/protocol';
import { read, useAnswer } from '../api/index.js';
import { boundsOf, refreshEvery, serverNow, type TimeRange } from '../time/index.js';
import { mainSpan, type Volume } from './buckets.js';

/** Each round makes the step about as many times shorter as there are buckets. */
const MOST_ROUNDS = 4;

/** One line dated 1970 would squeeze all others into one bar, so an open end is closed around most of the lines. */
async function readVolume(query: LogHistogramQuery, signal: AbortSignal): Promise<Volume> {
  const whole = await read('/api/logs/histogram', query, signal);
  let charted = whole;
  for (let round = 0; round < MOST_ROUNDS && !(query.from && query.to); round++) {
    const { buckets, step } = charted;
    const [main, start = 0, last = 0] = [mainSpan(charted), buckets[0]?.start, buckets.at(-1)?.start];
    if (!main) break;
    const unused = (query.from ? 0 : main.from - start) + (query.to ? 0 : last + step - main.to);
    if (unused <= (buckets.length * step) / 2) break;
    const bounds = { from: query.from ?? iso(Math.max(0, main.from)), to: query.to ?? iso(main.to - 1) };
    charted = await read('/api/logs/histogram', { ...query, ...bounds }, signal);
  }
  const { step, buckets } = charted;
  const unfinished = whole.unfinished || charted.unfinished;
  return { ...whole, step, buckets, unfinished, strays: Math.max(0, whole.total - charted.total) };
}

/** An end that the range leaves open is where the stored lines end. */
export function useHistogram(filter: LogRangeQuery, range: TimeRange, buckets: number, enabled = true) {
  const load = (signal: AbortSignal) =>
    readVolume({ ...filter, ...boundsOf(range, serverNow()), buckets }, signal);
  return useAnswer(['/api/logs/histogram', filter, range, buckets], load, {
    // Counting matches reads the lines themselves, while counting levels reads only summaries.
    refetchInterval: ({ state }) => {
      const firstLine = state.data?.total ? state.data.buckets[0]?.start : undefined;
      const counted = { ...range, from: range.from ?? iso(firstLine ?? serverNow()) };
      return refreshEvery(counted, serverNow(), filter.q || filter.query || filter.errorGroup ? 4 : 1);
    },
    enabled,
  });
}
