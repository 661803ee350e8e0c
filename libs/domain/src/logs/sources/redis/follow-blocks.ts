import { countWhile } from '../../storage/segments/arrivals.js';
import type { BlockDirectory } from '../../storage/blocks/block-reader.js';
import { BLOCK_LINES, endOf } from '../../storage/blocks/block.js';
import { isPurged } from '../../line/purged-line.js';
import type { SearchBudget } from '../../query/search-budget.js';
import { storedNumber, storedPosition } from '../../storage/blocks/position.js';
import { gapOnly, type Followed } from '../../query/project-log.js';
import { EVERY_LINE } from '../../query/filter/log-filter.js';
import { firstLines } from '../numbered-lines.js';
import type { RedisLines } from './redis-lines.js';

export function tailPositionOf({ next }: BlockDirectory): string {
  return storedPosition(Math.max(next - 1, 0));
}

/** The stored lines after a tail's position, and the gap before them if lines were lost. */
export async function followBlocks(
  lines: RedisLines,
  position: string,
  budget: SearchBudget,
): Promise<Followed> {
  const { directory } = lines;
  const { origin, runFrom, next, blocks } = directory;
  const passed = storedNumber(position);
  if (passed === null) return gapOnly('storage-changed', tailPositionOf(directory));
  // An emptied Redis or a failover: the numbers say nothing of what was lost.
  if (passed > 0 && passed >= next) return gapOnly('expired', tailPositionOf(directory));
  if (passed > 0 && passed < origin - 1) return gapOnly('expired', storedPosition(directory.first - 1));

  const start = Math.max(passed + 1, origin);
  // A tail's filter takes the lines as one segment, so there must be no more than a block holds.
  const limit = BLOCK_LINES;
  const scan = { filter: EVERY_LINE, order: 'oldest-first', budget, limit, withPurged: true } as const;
  const read = await firstLines(lines.scan({ start }, scan), limit, budget);
  const first = read[0] ? (storedNumber(read[0].position) ?? start) : Math.max(next, start);
  const found = read.filter((line, at) => line.position === storedPosition(first + at));
  // Numbers that were skipped never named a line.
  const skipped = start < (blocks[countWhile(blocks, (block) => endOf(block) <= start)]?.first ?? next);
  const lost = first > start && (start < directory.first || !skipped);
  const count = start >= runFrom ? first - start : null;
  const reason = lines.isMissing(start) ? ('damaged' as const) : ('expired' as const);
  const gap = lost ? { count, reason, position: storedPosition(first - 1) } : null;
  const kept = found.filter(({ bytes }) => !isPurged(bytes));
  const purgedUpTo = kept.at(-1) === found.at(-1) ? undefined : found.at(-1)?.position;
  return { found: kept, gap, more: first + found.length < next, purgedUpTo };
}
