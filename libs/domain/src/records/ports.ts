import type { Refusal } from '../refusal/index.js';
import type { Millis } from '../time/index.js';
import type { UserRecord } from './record.js';

export interface RecordOwner {
  project: string;
  userId: string;
}

/** Both ends are included. */
export interface RecordPeriod {
  from?: Millis;
  to?: Millis;
}

export interface RecordBatch {
  project: string;
  records: readonly UserRecord[];
  keepPerUser: number;
  /** From when these users count as idle. */
  arrivedAt: Millis;
  /** Stores them also while Redis is full. */
  beyondMemory?: boolean;
}

/** What one project holds of one user. */
export interface UserHolding {
  inPeriod: number;
  total: number;
  /** The `startTime` of the oldest record; null with none. */
  oldest: Millis | null;
  /** Whether the cap has dropped older ones. Null where that was not recorded. */
  capped: boolean | null;
}

/** Users are named as they are stored, so some by a hash. `MaskedRecords` takes their own ids. */
export interface OperationRecords {
  /** Gives how many were new. Adding a record twice keeps one, so a batch may be repeated after a crash. */
  add(batch: RecordBatch): Promise<number>;
  countDropped(project: string, count: number): Promise<void>;
  holding(owner: RecordOwner, period: RecordPeriod): Promise<UserHolding>;
  /** Newest first. */
  read(owner: RecordOwner, period: RecordPeriod, take: number): Promise<UserRecord[]>;
  /** Gives how many records there were. */
  erase(owner: RecordOwner): Promise<number>;
  /** Every project that has records, or had them lately. */
  projects(): Promise<RecordedProject[]>;
  /** In small steps. A user can come more than once. */
  users(project: string): AsyncIterable<string[]>;
  /** Gives how many of these were there. */
  remove(owner: RecordOwner, records: readonly UserRecord[]): Promise<number>;
}

/** The keys for hashes of user ids, the same on every replica. */
export interface UserKeys {
  readonly current: string;
  /** Every key that a stored hash may have been made with. */
  all(): Promise<string[]>;
}

/** Log lines that made a record and then went back to their list. `identity` is the same for equal lines. */
export interface ReturnedLines {
  /** Remembering a line twice keeps it once. */
  remember(project: string, lines: readonly { identity: string; position: string }[]): Promise<void>;
  any(project: string): Promise<boolean>;
  /**
   * Says for each line whether it is a remembered one, of which each counts once. If so, and its first record
   * is still kept, that record gets the new position. Asking again about a position gives the same answer.
   */
  recognise(project: string, lines: readonly { identity: string; record: UserRecord }[]): Promise<boolean[]>;
}

export interface RecordedProject {
  project: string;
  writtenAt: Millis;
}

export interface RecordUsage {
  project: string;
  users: number;
  records: number;
  bytes: number;
  /** When the last record of the user who is idle longest arrived; null with no users. */
  idlestSince: Millis | null;
  cappedRecords: number;
  evictedUsers: number;
  evictedRecords: number;
  evictedIdleSince: Millis | null;
  evictedAt: Millis | null;
  droppedRecords: number;
  droppedAt: Millis | null;
}

export interface IdleUser {
  userId: string;
  since: Millis;
  bytes: number;
}

/** How much memory records take, and the removal of idle users. */
export interface RecordAccounting {
  usage(project: string): Promise<RecordUsage>;
  /** A few users, those idle longest first. */
  idlest(project: string): Promise<IdleUser[]>;
  /** Skips a user who has been active since, and returns how many were removed. */
  evict(project: string, users: readonly IdleUser[]): Promise<number>;
  /** Removes the totals of a project that has no users, unless it has been written to since. */
  forget(project: RecordedProject): Promise<void>;
  /** Of all of Redis. `max` is Infinity when it has no limit. */
  memory(): Promise<{ used: number; max: number }>;
}

export type EvictionCause = 'budget' | 'memory';

export interface RecordEvents {
  added(source: UserRecord['source'], count: number): void;
  dropped(project: string, count: number, cause: Refusal): void;
  evicted(users: number, cause: EvictionCause): void;
  measured(bytes: number): void;
}
