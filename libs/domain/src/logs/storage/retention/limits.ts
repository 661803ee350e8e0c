import { MINUTE } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import { bytesIn, type BlockDirectory } from '../blocks/block-reader.js';
import { endOf, type Block, type LineNumber } from '../blocks/block.js';

/** A time that is further ahead than this says nothing about when a line came. */
export const CLOCK_TOLERANCE: Millis = MINUTE;

/**
 * The oldest blocks, through the first that has a line which arrived at `keepFrom` or later. Arrivals are out of order
 * after Redis's clock has jumped, so a block from the future goes with the next expired one.
 */
export function blocksToExpire({ blocks, now }: BlockDirectory, keepFrom: Millis): readonly Block[] {
  const kept = blocks.findIndex(
    ({ lastArrival }) => lastArrival >= keepFrom && lastArrival < now + CLOCK_TOLERANCE,
  );
  const oldest = kept < 0 ? blocks : blocks.slice(0, kept + 1);
  return oldest.slice(0, oldest.findLastIndex(({ firstArrival }) => firstArrival < keepFrom) + 1);
}

/** Shares of a limit. Cutting a block means writing it again, so it is cut to below the limit. */
const LARGE_BLOCK = 1 / 4;
const SPARE_ROOM = 1 / 8;

/** The first line to keep so that at most `maxLines` stay. */
export function firstWithinLines({ blocks, first }: BlockDirectory, maxLines: number): LineNumber {
  let room = maxLines;
  for (const block of blocks.toReversed()) {
    if (block.count >= room) return Math.max(endOf(block) - room, first);
    room -= block.count;
  }
  return first;
}

/** The first line to keep so that at most `maxBytes` stay. Whole blocks go, but for one that is large beside the limit. */
export function firstWithinBytes(directory: BlockDirectory, maxBytes: number): LineNumber {
  let [held, first] = [bytesIn(directory), directory.first];
  for (const block of directory.blocks) {
    if (held <= maxBytes) break;
    const share = (held - maxBytes * (1 - SPARE_ROOM)) / block.bytes;
    if (share < 1 && block.bytes > maxBytes * LARGE_BLOCK)
      return Math.max(block.first + Math.ceil(block.count * share), first);
    held -= block.bytes;
    first = endOf(block);
  }
  return first;
}

/** The size to which the largest are cut so that all fit in `budget`; Infinity when they fit as they are. */
export function fairShare(holdings: readonly { bytes: number }[], budget: number): number {
  let room = budget;
  for (const [smaller, { bytes }] of holdings.toSorted((a, b) => a.bytes - b.bytes).entries()) {
    const share = room / (holdings.length - smaller);
    if (bytes > share) return share;
    room -= bytes;
  }
  return Infinity;
}
