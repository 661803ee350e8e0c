import type { LogRemovalCause } from '@bls/protocol';
import type { Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import type { Block, LineNumber, SealedBlock } from './block.js';

/** A project's stored lines at one moment. Every line number is 0 while it has never stored any. */
export interface BlockState {
  now: Millis;
  /** Changes whenever a block is added or replaced. */
  revision: string;
  /** Changes whenever a block is replaced that may have been settled. */
  replaced: string;
  /** The number of its first line ever. */
  origin: LineNumber;
  /** Numbers skip ahead when another Redis server takes over. From this one on they have not. */
  runFrom: LineNumber;
  /** Lines before this one are removed, though a block may still hold them. */
  first: LineNumber;
  /** Blocks that start before this line will not be merged again. */
  settled: LineNumber;
  next: LineNumber;
  /** Names the last claim of lines, and says when it was made. */
  claim: string;
  claimedAt: Millis;
  /** Lines in the producer's list, and lines claimed but not yet stored. */
  listed: number;
  staged: number;
  /** Entries of events that intake keeps open for more lines, and when the oldest arrived; 0 when there are none. */
  openEntries: number;
  openSince: Millis;
  /** The ids of blocks that a reader found damaged. Some may have been removed since. */
  damaged: readonly string[];
  /** When the producer was last seen to trim lines that waited for intake; 0 when it never was. */
  trimmedAt: Millis;
  removed: Record<LogRemovalCause, number>;
  /** Set when the producer's key is not a list. */
  problem: Refusal | null;
}

export interface BlockListing {
  state: BlockState;
  /** `unchanged`: the revision is the known one. `after`: the blocks follow the known one. `start`: they do not. */
  from: 'unchanged' | 'after' | 'start';
  blocks: Block[];
  more: boolean;
  /** How many blocks the project has in all. */
  total: number;
}

export interface BlockStore {
  list(project: string, known: { revision?: string; block?: Block }): Promise<BlockListing>;
  /** Null for a block that was merged or removed meanwhile. */
  summaries(project: string, blocks: readonly Block[]): Promise<(Uint8Array | null)[]>;
  /** Some chunks of a block's data, by their numbers. A block of an older format is all in chunk 0. */
  data(project: string, block: Block, chunks: readonly number[]): Promise<(Uint8Array | null)[]>;
  /** Puts one block in the place of neighbours with the same lines. Null when one of those is gone. */
  replace(project: string, blocks: readonly Block[], sealed: SealedBlock): Promise<Block | null>;
  settle(project: string, through: Block): Promise<void>;
  /** Removes the lines before a number, and gives how many there were. */
  removeBefore(project: string, first: LineNumber, cause: LogRemovalCause): Promise<number>;
  /** Sets or clears the mark. Only the 100 blocks that were marked last stay marked. */
  markDamaged(project: string, block: Block, isDamaged: boolean): Promise<void>;
  /** Sets `trimmedAt` to now. */
  markTrimmed(project: string): Promise<void>;
  /** Deletes the counters of a project with no lines anywhere, if it has claimed none since. True when nothing is left. */
  forget(project: string, idleSince: Millis): Promise<boolean>;
}

/** All that a search thread needs of the store. */
export type BlockBytes = Pick<BlockStore, 'summaries' | 'data'>;
