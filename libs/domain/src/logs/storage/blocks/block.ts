import type { Millis } from '../../../time/index.js';
import { READING_VERSION, type LineSettings } from '../../line/line-settings.js';
import { projectTag } from '../project-tag.js';

/** A project's lines are numbered as they arrive. A number is never used twice, and merging keeps it. */
export type LineNumber = number;

/** From `start`, up to but not including `end`. */
export interface LineRange {
  start: LineNumber;
  end: LineNumber;
}

export interface BlockFacts {
  first: LineNumber;
  count: number;
  /** What Redis holds for it. */
  bytes: number;
  rawBytes: number;
  firstArrival: Millis;
  lastArrival: Millis;
  /** Bounds on its lines' times, as they were read under `mapping`. */
  earliest: Millis;
  latest: Millis;
  /** See `mappingOf`. Empty for a block of the first format. */
  mapping: string;
  /** How many of its lines were purged. `count` includes them. */
  purged?: number;
}

/** A segment as Redis holds it. What an id names never changes, so it can be cached for good. */
export interface Block extends BlockFacts {
  id: string;
}

export interface SealedBlock {
  facts: BlockFacts;
  data: Uint8Array;
  summary: Uint8Array;
}

/** What one read of a list grows to. A larger one would hold Redis up. */
export const READ_LINES = 1000;
export const READ_BYTES = 320 * 1024;

/** The most that intake puts in one block. */
export const BLOCK_LINES = 12_000;
export const BLOCK_BYTES = 8 * 1024 * 1024;

export function endOf({ first, count }: BlockFacts): LineNumber {
  return first + count;
}

/** Names the rules and settings that lines are read with. A block of another mapping has its columns built again. */
export function mappingOf({ zone, encoding, patterns, masks }: LineSettings): string {
  return `s${READING_VERSION}${projectTag(JSON.stringify([zone, encoding, patterns, masks]))}`;
}
