import type { Span } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { BEYOND_CHANCE, surprise } from '../query/differences/surprise.js';

export interface StepCount {
  count: number;
  earliest: Millis;
}

const LEAST_RISE = 2;
/** A group that is first seen in this leading share of the time may simply be as old as the logs. */
const LEAD = 0.1;

/**
 * When a group's lines began or rose within the time that was observed. Null for a group that went on as before.
 * `steps` are by their start, and `isNew` says that the group had no line before.
 */
export function onsetOf(
  steps: ReadonlyMap<Millis, StepCount>,
  step: Millis,
  observed: Span,
  isNew: boolean,
): Millis | null {
  const ordered = [...steps].sort(([a], [b]) => a - b);
  const first = ordered[0]?.[1].earliest ?? observed.from;
  const from = Math.min(observed.from, first);
  const rate = ordered.reduce((sum, [, { count }]) => sum + count, 0) / Math.max(observed.to - from, step);

  // The rise ends where the lines have run furthest ahead of their mean rate.
  let [lines, lowest, peak] = [0, 0, { lead: -Infinity, lines: 0, end: from }];
  for (const [start, { count }] of ordered) {
    lowest = Math.min(lowest, lines - rate * (start - from));
    lines += count;
    const lead = lines - rate * (start + step - from) - lowest;
    if (lead > peak.lead) peak = { lead, lines, end: start + step };
  }

  let [before, best, onset] = [0, BEYOND_CHANCE, null as Millis | null];
  for (const [start, { count, earliest }] of ordered.filter(([time]) => time < peak.end)) {
    const [since, share] = [peak.lines - before, (peak.end - Math.max(start, from)) / (peak.end - from)];
    const evidence =
      since * (1 - share) > LEAST_RISE * before * share ? surprise(since, peak.lines, share) : 0;
    if (evidence > best) [best, onset] = [evidence, earliest];
    before += count;
  }
  return onset ?? (isNew && first - from > LEAD * (observed.to - from) ? first : null);
}
