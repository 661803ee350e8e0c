import type { Millis } from '../../../time/index.js';
import type { BlockDirectory } from '../../storage/blocks/block-reader.js';
import { endOf, type LineRange } from '../../storage/blocks/block.js';
import type { HistoryExtent } from '../ports.js';

export interface RecentRange extends LineRange {
  tier: 'recent';
}

export interface HistoryRange extends LineRange {
  tier: 'history';
  /** None of its lines arrived later. */
  arrivedUntil: Millis;
}

export type TierRange = RecentRange | HistoryRange;

/** `none` when history is known to hold nothing of the project; `unknown` when it has not answered yet. */
export type KnownExtent = HistoryExtent | 'none' | 'unknown';

/**
 * Divides a project's line numbers between the tiers, oldest first. Redis answers for every line that it holds, and
 * history for the numbers before, between and after those. Only a Redis that was restored lacks the last two kinds.
 */
export function tierRanges(directory: BlockDirectory, extent: KnownExtent, isCopied: boolean): TierRange[] {
  const { blocks, first, origin, next, now, claimedAt } = directory;
  // Lines may have been copied, and removed from Redis, since the extent was read.
  const start =
    typeof extent === 'object' ? extent.start : extent === 'unknown' ? 0 : isCopied ? origin : Infinity;
  const ranges: TierRange[] = [];
  let reached = start;
  for (const block of blocks) {
    const from = Math.max(block.first, first);
    const last = ranges.at(-1);
    if (last?.tier === 'recent' && last.end === from) last.end = endOf(block);
    else {
      const arrivedUntil = from > block.first ? block.lastArrival : block.firstArrival;
      if (reached < from) ranges.push({ tier: 'history', start: reached, end: from, arrivedUntil });
      ranges.push({ tier: 'recent', start: from, end: endOf(block) });
    }
    reached = Math.max(endOf(block), start);
  }

  const isWiped = next === 0 && extent !== 'none';
  const end = isWiped ? Number.MAX_SAFE_INTEGER : Math.max(next, typeof extent === 'object' ? extent.end : 0);
  const arrivedUntil =
    typeof extent === 'object' ? Math.max(extent.lastArrival, claimedAt) : claimedAt || now;
  if (reached < end) ranges.push({ tier: 'history', start: reached, end, arrivedUntil });
  return ranges;
}
