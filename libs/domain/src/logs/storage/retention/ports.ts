import type { LogRemovalCause } from '@bls/protocol';
import type { SteadyTime } from '../../../time/index.js';
import type { LogPush } from '../../policy.js';
import type { Block, LineNumber, SealedBlock } from '../blocks/block.js';
import type { StorageParts } from '../parts.js';

export interface ServerMemory {
  server: string;
  used: number;
  /** Null without `maxmemory`. */
  max: number | null;
}

export interface LogMemory {
  /** The primary, or each master of a cluster. */
  servers(): Promise<ServerMemory[]>;
  serverOf(project: string): Promise<string>;
}

/** A project's blocks, or the lines that shippers added to its list. */
export interface Holding {
  project: string;
  bytes: number;
  shrinkTo(bytes: number, cause: LogRemovalCause): Promise<Holding>;
}

export interface RetentionEvents {
  removed(project: string, lines: number, cause: LogRemovalCause): void;
  measured(bytes: number): void;
  failed(project: string, error: unknown): void;
}

/** Tells retention which lines history does not have yet. */
export interface CopyGuard {
  /** Infinity for a project that is not copied. */
  firstUncopied(project: string): Promise<LineNumber>;
  lost(project: string, lines: number): Promise<void>;
}

export interface RetentionParts extends StorageParts {
  memory: LogMemory;
  events: RetentionEvents;
  /** Bytes, over all projects. */
  budget: number;
  time: SteadyTime;
  isBeingPurged: (project: string) => Promise<boolean>;
  copy?: CopyGuard;
}

export interface BlockReturn {
  /** Nothing is returned if intake has claimed since this time. */
  claimedAt: number;
  block: Block;
  /** The entries of the block's last lines, oldest first. */
  lines: readonly Uint8Array[];
  /** The block's older lines, where those stay stored. */
  rest: SealedBlock | null;
}

/** Puts lines back at the oldest end of the producer's list. */
export interface LogReturns {
  /** Moves some of the newest claimed lines, and gives how many. */
  returnStaged(project: string, push: LogPush): Promise<number>;
  /** Moves the newest block's lines in one step. False when the store has changed meanwhile. */
  returnBlock(project: string, push: LogPush, step: BlockReturn): Promise<boolean>;
}
