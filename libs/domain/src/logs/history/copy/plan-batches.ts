import { DAY } from '../../../time/index.js';
import type { BlockReader } from '../../storage/blocks/block-reader.js';
import { endOf, type LineNumber } from '../../storage/blocks/block.js';
import type { CopyBatch } from '../ports.js';
import type { Uncopied } from './copy-backlog.js';

/** Of lines as they were pushed. A batch is held in memory, in about three times this size. */
const BATCH_BYTES = 8 * 1024 * 1024;
/** ClickHouse takes one while the next is written. */
export const BATCHES_AT_ONCE = 3;
const SMALL_BACKLOG = 5000;

export interface CopyPlan {
  batches: Omit<CopyBatch, 'id'>[];
  /** The batches hold every line that waited. */
  isWhole: boolean;
}

/** A batch is of one day and retention. Small backlogs come first, so that a large one cannot delay them. */
export async function planBatches(waiting: readonly Uncopied[], reader: BlockReader): Promise<CopyPlan> {
  const drafts: (Omit<CopyBatch, 'id'> & { bytes: number })[] = [];
  let isWhole = true;
  for (const uncopied of waiting.toSorted(smallThenOldest)) {
    const { project, first: start, blocks } = uncopied.directory;
    const [day, keepDays] = [Math.floor(uncopied.since / DAY), Math.ceil(uncopied.maxAge / DAY)];
    const alike = drafts.filter((each) => each.day === day && each.keepDays === keepDays);
    let draft = alike.find(({ bytes }) => bytes < BATCH_BYTES);
    if (!draft && alike.length < BATCHES_AT_ONCE)
      drafts.push((draft = { day, keepDays, ranges: [], bytes: 0 }));
    isWhole &&= draft !== undefined;
    if (!draft) continue;

    const { end, bytes } = await takeLines(uncopied, (day + 1) * DAY, BATCH_BYTES - draft.bytes, reader);
    isWhole &&= blocks.every((block) => endOf(block) <= end);
    draft.ranges.push({ project, start, end });
    draft.bytes += bytes;
  }
  return { batches: drafts.map(({ day, keepDays, ranges }) => ({ day, keepDays, ranges })), isWhole };
}

/** Oldest first among backlogs of a like size, so that each gets its turn. */
function smallThenOldest(a: Uncopied, b: Uncopied): number {
  const isLarge = ({ lines }: Uncopied) => Number(lines > SMALL_BACKLOG);
  return isLarge(a) - isLarge(b) || a.since - b.since;
}

async function takeLines({ directory }: Uncopied, dayEnd: number, room: number, reader: BlockReader) {
  let [end, bytes]: [LineNumber, number] = [directory.first, 0];
  for (const block of directory.blocks) {
    if (bytes >= room) break;
    bytes += (block.rawBytes * (endOf(block) - Math.max(block.first, end))) / block.count;
    if (block.lastArrival >= dayEnd) {
      const alone = { ...directory, blocks: [block], next: endOf(block) };
      const split = Math.min(await reader.firstArrivedSince(alone, dayEnd), endOf(block));
      // A damaged block tells no arrivals, and must not stop the copy.
      return { end: split > directory.first ? split : endOf(block), bytes };
    }
    end = endOf(block);
  }
  return { end, bytes };
}
