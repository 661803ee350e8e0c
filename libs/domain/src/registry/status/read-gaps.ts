import { SECOND, type Millis } from '../../time/index.js';
import { withSpan } from '../history/history.js';
import type { RegistryState } from '../state/registry-state.js';

/** Status is unknown during a longer pause between two reads. Such a pause is stored as a blind span. */
export const MAX_READ_PAUSE = 2 * SECOND;
const MAX_BLIND_SPANS = 200;

/** Records that the lists are read to their ends as of `now`, and the blind span that this ends, if any. */
export function recordRead(state: RegistryState, now: Millis, replica: string, redisFailedAt: Millis): void {
  const from = state.read('watch').at;
  state.write('watch', { at: now, by: replica });
  const redisAway = redisFailedAt >= from;
  if (from === 0 || now <= from || (!redisAway && now - from <= MAX_READ_PAUSE)) return;

  const earlier = state.read('blindSpans').filter(({ to }) => to <= from);
  state.write('blindSpans', withSpan(earlier, { from, to: now, redisAway }, MAX_BLIND_SPANS));
}
