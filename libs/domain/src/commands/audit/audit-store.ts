import type { AuditEntry, AuditKind, CommandPhase } from '@bls/protocol';
import type { Millis } from '../../time/index.js';

/** An entry with what the replicas need to work on it together. */
export interface AuditRecord<Entry extends AuditEntry = AuditEntry> {
  entry: Entry;
  /** New on every write. */
  revision: string;
  /** The one run that may send for it. */
  driver?: string;
  /** The project's online instances when the command was asked for. */
  roster?: string[];
  /** Left by a replica that stopped in good order, for the next one. */
  handOver?: { at: Millis; seal: string };
}

/** What a list is filtered by. */
export interface EntryFacts {
  commandId: string;
  kind: AuditKind;
  /** Its status, and `halted` too where it is. */
  phases: CommandPhase[];
  projectName: string | null;
  requestedBy: string;
  bytes: number;
}

/** An idempotency key and the request that it came with, both as digests. */
export interface KeyUse {
  key: string;
  fingerprint: string;
}

export interface FirstUse {
  fingerprint: string;
  commandId: string;
}

/** When the patrol should look at a record: once its driver stops renewing it, at a time, or never. */
export type Due = 'unless-renewed' | Millis | 'never';

export interface AuditWrite {
  record: AuditRecord;
  /** The record that this one replaces; absent for a new one. */
  previous?: AuditRecord;
  due: Due;
  keyUse?: KeyUse;
}

export type WriteOutcome =
  | { kind: 'saved' }
  | { kind: 'changed-meanwhile' }
  | { kind: 'key-used'; first: FirstUse }
  | { kind: 'rollout-running'; commandId: string };

/** Ids from `from` up to but not including `before`. A project or a phase may narrow the range, or not. */
export interface AuditRange {
  from?: string;
  before?: string;
  projectName?: string;
  phase?: CommandPhase;
}

export interface AuditStore {
  /** One atomic step. A running rollout takes its project's one place, and gives it up when it stops running. */
  write(write: AuditWrite): Promise<WriteOutcome>;
  read(commandId: string): Promise<AuditRecord | null>;
  revisionOf(commandId: string): Promise<string | null>;
  firstUse(key: string): Promise<FirstUse | null>;
  /** Renews this replica's records. Gives some that are due, and those of its own that are open no more. */
  patrol(own: readonly string[]): Promise<{ due: string[]; closed: string[] }>;
  /** Newest first. `next` is the `before` that goes on, or null at the end. */
  scan(range: AuditRange, count: number): Promise<{ facts: EntryFacts[]; next: string | null }>;
  /** Removes the oldest closed entries, those before an id and those past a size. Gives how many it removed. */
  trim(before: string, maxBytes: number, signal: AbortSignal): Promise<number>;
  /** Takes a record that has vanished off the patrol's list. */
  forget(commandId: string): Promise<void>;
}
