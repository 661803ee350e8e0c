import type { LogRemovalCause } from '@bls/protocol';
import type { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { LogPush } from '../policy.js';

/** Indexes count from the oldest line, whichever end that is. */
export interface ListSpan {
  /** Past the end means the newest line. */
  at: number;
  /** How many lines on each side. Fewer come when they are long. */
  older: number;
  newer: number;
}

export interface ListWindow {
  now: Millis;
  length: number;
  /** The index of the first of `lines`. */
  start: number;
  /** Oldest first, each cut to the line limit. */
  lines: readonly Uint8Array[];
  /** What the store had to read for them, before they were cut. */
  bytesRead: number;
  /** Set when the key is not a list. */
  problem: Refusal | null;
}

export interface ListAppend {
  lines: readonly Uint8Array[];
  /** Lines that were already appended under this name are not appended again. */
  idempotencyKey: string | undefined;
  /** Nothing is appended to a list this long. */
  maxLength: number;
  /** Counts the lines for `trimShipped`. */
  shipped?: boolean;
}

/** How many of a list's lines shippers added, and an estimate of their size. */
export interface ShippedLines {
  lines: number;
  bytes: number;
  removed: number;
}

/** An entry as it was read, and its index then. */
export interface ListEntry {
  index: number;
  bytes: Uint8Array;
}

/** How far a trim may move entries between their reading and their removal. */
export const MAX_REMOVAL_SHIFT = 1000;

/** The producers' own lists. */
export interface LogLists {
  read(project: string, push: LogPush, span: ListSpan): Promise<ListWindow>;
  append(project: string, push: LogPush, batch: ListAppend): Promise<'appended' | 'repeated' | 'full'>;
  /** Removes a bounded number of the oldest lines past `keep`, and gives how many. */
  trimToCount(project: string, push: LogPush, keep: number): Promise<number>;
  /** Removes as many of the oldest lines as shippers have added past `keep`. Every removal lowers their count. */
  trimShipped(project: string, push: LogPush, keep: number, cause: LogRemovalCause): Promise<ShippedLines>;
  /** Removes the oldest lines for as long as they still are these bytes, and gives how many. */
  trimMatching(project: string, push: LogPush, oldest: readonly Uint8Array[]): Promise<number>;
  /** Removes all of these that no trim has taken. False, and no change, when they are not found as they were read. */
  remove(project: string, push: LogPush, entries: readonly ListEntry[]): Promise<boolean>;
  /** An estimate of what Redis holds for the list and for the lines claimed from it. */
  bytes(project: string): Promise<number>;
}

/** The producer's list, the lines claimed from it, and the events that intake keeps open. */
export type LogQueue = 'list' | 'staging' | 'open';

/** Watches many projects at little cost. */
export interface LogQueues {
  /** The length of each queue that has lines. A key that is not a list counts as -1. */
  lengths(projects: readonly string[], queue: LogQueue): Promise<Map<string, number>>;
}

/** The projects that have logs. */
export interface LogCatalog {
  /** Takes the lines that name no project. It always has room, and does not count towards the limit. */
  readonly defaultProject: string;
  /** By name. */
  names(): Promise<string[]>;
  /** False when the catalog is full, and some were left out. */
  add(projects: readonly string[]): Promise<boolean>;
  isFull(): Promise<boolean>;
  remove(project: string): Promise<void>;
  /** Scans the key space for projects that have a list, or stored lines. */
  discover(by: 'list' | 'stored'): AsyncIterable<string[]>;
  /** Scans the names of all keys but the console's own. */
  foreignKeys(): AsyncIterable<string[]>;
  /** For each of these projects that has a log list in another database of this Redis, that database's number. */
  databasesOf(projects: readonly string[]): Promise<Map<string, number>>;
}
