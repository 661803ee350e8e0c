import { SECOND, type Millis } from '../../../time/index.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import type { BlockDirectory, BlockReader } from '../../storage/blocks/block-reader.js';
import { endOf, type LineRange } from '../../storage/blocks/block.js';
import type { ArrivalWindow } from '../../query/project-log.js';
import { storedNumber } from '../../storage/blocks/position.js';

/** Intake polls more often than this, so a longer wait means that it is behind. */
const USUAL_WAIT = SECOND;

export interface ArrivalRange extends LineRange {
  /** False when some of the lines that arrived are no longer stored. */
  isWhole: boolean;
}

export async function arrivalRange(
  reader: BlockReader,
  directory: BlockDirectory,
  { from, to, after }: ArrivalWindow,
): Promise<ArrivalRange> {
  const { first, origin, next, claimedAt, trimmedAt, now } = directory;
  const wasTrimmed = trimmedAt > 0 && trimmedAt >= from;
  if (after !== undefined) {
    const range = rangeAfter(directory, after);
    return { ...range, isWhole: range.isWhole && !wasTrimmed };
  }
  const start = await reader.firstArrivedSince(directory, from);
  const end = to > now ? next : await reader.firstArrivedSince(directory, to);
  const lostSome = first > origin && start === first && claimedAt >= from;
  return { start, end, isWhole: !lostSome && !clockWentBack(directory) && !wasTrimmed };
}

function rangeAfter(
  { first, origin, runFrom, next, blocks }: BlockDirectory,
  position: string,
): ArrivalRange {
  const passed = storedNumber(position);
  if (passed === null) return { start: next, end: next, isWhole: false };
  const isKnown = passed === 0 || (passed >= origin - 1 && passed < next);
  // Redis went back to before that line, and has numbered its later lines from the clock.
  const wasUndone =
    passed >= first &&
    passed < runFrom - 1 &&
    !blocks.some((block) => block.first <= passed && passed < endOf(block));
  const lostSome = wasUndone || Math.max(passed + 1, origin) < first;
  return { start: passed + 1, end: next, isWhole: isKnown && !lostSome };
}

/** Arrival times never fall, so after Redis's clock was ahead they stand still until it has caught up. */
export function clockWentBack({ claimedAt, now }: BlockDirectory): boolean {
  return claimedAt > now;
}

/** Whether lines that were pushed before `to` may still wait for intake. */
export function isIntakeBehind(directory: BlockDirectory, to: Millis): boolean {
  const { claimedAt, staged, listed, openEntries, openSince, now } = directory;
  if (clockWentBack(directory)) return listed + staged + openEntries > 0;
  return (
    (staged > 0 && claimedAt < to) ||
    (openEntries > 0 && openSince < to) ||
    (listed > 0 && (claimedAt < to || now - claimedAt > USUAL_WAIT))
  );
}

/** When the directory's first line arrived. Undefined when it has none. */
export async function oldestArrival(
  reader: BlockReader,
  { project, blocks, first }: BlockDirectory,
): Promise<Millis | undefined> {
  const [oldest] = blocks;
  const [summary] = oldest && oldest.first < first ? await reader.summaries(project, [oldest]) : [];
  return oldest && summary ? arrivalAt(summary.arrivals, first - oldest.first) : oldest?.firstArrival;
}
