import type { LeftOutCause, LevelCounts } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { LineNumber, SealedBlock } from '../storage/blocks/block.js';
import type { LogPush } from '../policy.js';

/** An event that waits for more entries, such as a stack trace that is still being sent. */
export interface OpenEvent {
  entries: Uint8Array[];
  firstArrival: Millis;
  lastArrival: Millis;
}

/** A project's oldest waiting lines. Reading them removes nothing, and gives the same until they are committed. */
export interface IntakeClaim {
  /** Identifies this reading, for `commit`. */
  id: string;
  claimedAt: Millis;
  /** The number that the next stored line gets. */
  first: LineNumber;
  /** Empty when the claim is only for open events that have waited long enough. */
  lines: readonly Uint8Array[];
  /** Whether more lines that were claimed at the same time follow these. */
  more: boolean;
  open: OpenEvent[];
}

/** What became of a claim's lines and open events. */
export interface IntakeResult {
  block: SealedBlock | null;
  open: OpenEvent[];
}

export interface LogStaging {
  /** When staging is empty, first moves the producer's whole list there in one step. Null when nothing is due. */
  claim(project: string, push: LogPush): Promise<IntakeClaim | null>;
  /**
   * Stores the result and drops the claim's lines in one step. Gives the number of blocks that may yet be merged, or
   * null when another commit came first.
   */
  commit(project: string, claim: IntakeClaim, result: IntakeResult): Promise<number | null>;
}

export interface LeftOut {
  project: string;
  cause: LeftOutCause;
  lines: number;
}

/** Remembers which posted lines were not stored, for the doctor. It keeps the newest 200 kinds, for a day. */
export interface LeftOutLines {
  add(leftOut: readonly LeftOut[]): Promise<void>;
  /** Newest first. */
  recent(): Promise<(LeftOut & { lastAt: Millis })[]>;
}

/** The replicas that run intake. */
export interface IngestReplicas {
  /** Says that this replica is at work, and gives the names of all that are. */
  checkIn(replica: string): Promise<string[]>;
  checkOut(replica: string): Promise<void>;
  anyRunning(): Promise<boolean>;
}

export interface IntakeEvents {
  stored(project: string, levels: LevelCounts): void;
  leftOut(cause: LeftOutCause, lines: number): void;
  /** One project's intake failed. The other projects go on. */
  failed(project: string, error: unknown): void;
}
