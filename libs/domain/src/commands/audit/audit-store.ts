import { shownPhase, type AuditEntry, type ShownPhase } from '@bls/protocol';
import { MINUTE, type Millis } from '../../time/index.js';

/** Entries are kept in the order of their start. Those that last longer than this are also listed apart. */
export const LONG_RUN = MINUTE;
const LAST_TIME = 10 ** 13 - 1;

/** An entry with the fields that replicas use to coordinate. Their names are part of the stored format. */
export interface AuditRecord<Entry extends AuditEntry = AuditEntry> {
  entry: Entry;
  /** New on every write. */
  revision: string;
  /** The id of the only run that may send this command. */
  driver?: string;
  /** The project's online instances when the command was asked for. */
  roster?: string[];
  /** Set by a replica that shut down cleanly, so that another continues. `seal` is a signature. */
  handOver?: { at: Millis; seal: string };
}

/** What a list is filtered by. Summaries of format 1 have no `finishedAt` until they are migrated. */
export type EntrySummary = ReturnType<typeof summaryOfEntry>;

/** An idempotency key and the request that it came with, both as digests. */
export interface KeyUse {
  key: string;
  fingerprint: string;
}

export interface FirstUse {
  fingerprint: string;
  commandId: string;
}

/** When recovery should look at a record: once its driver stops renewing it, at a time, or never. */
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
  | { kind: 'another-runs'; commandId: string };

/** Ids from `from` up to but not including `before`. A project or a phase may narrow the range, or not. */
export interface AuditRange {
  from?: string;
  before?: string;
  projectName?: string;
  phase?: ShownPhase;
  /** Narrows the range to the entries of which `isLongRunning` holds. It may let others through. */
  longRunning?: true;
}

export interface AuditUsage {
  entries: number;
  bytes: number;
  pendingApprovals: number;
  haltedRollouts: number;
}

export interface AuditStore {
  /** One atomic step. Refuses an entry that `runsAlone` while another of its project does. */
  write(write: AuditWrite): Promise<WriteOutcome>;
  read(commandId: string): Promise<AuditRecord | null>;
  revisionOf(commandId: string): Promise<string | null>;
  firstUse(key: string): Promise<FirstUse | null>;
  /** Forgets the idempotency keys of commands that were asked for before a time. Nothing else removes a key. */
  expireKeys(before: Millis, signal: AbortSignal): Promise<void>;
  /** Renews this replica's records. Returns some records that are due, and those of `own` that have ended. */
  renew(own: readonly string[]): Promise<{ due: string[]; closed: string[] }>;
  /** Newest first. `next` is the `before` that goes on, or null at the end. */
  scan(range: AuditRange, count: number): Promise<{ summaries: EntrySummary[]; next: string | null }>;
  /** Removes the oldest closed entries, those before an id and those past a size. Gives how many it removed. */
  trim(before: string, maxBytes: number, signal: AbortSignal): Promise<number>;
  /** Takes a record that has vanished off the list of open entries. */
  forget(commandId: string): Promise<void>;
  usage(): Promise<AuditUsage>;
}

export function isLongRunning({ createdAt, finishedAt }: AuditEntry): boolean {
  return finishedAt === undefined || finishedAt - createdAt > LONG_RUN;
}

/** A project has one running rollout at most. Migrations and clean-ups, which have no project, take turns too. */
export function runsAlone(entry: AuditEntry): boolean {
  return (entry.kind === 'command' ? entry.rollout?.state : entry.status) === 'running';
}

export function summaryOfEntry(entry: AuditEntry, bytes: number) {
  const { commandId, kind, status, requestedBy, finishedAt } = entry;
  // A filter takes the last of these.
  const phases = [...new Set([status, shownPhase(entry)])];
  return { commandId, kind, phases, projectName: projectOfEntry(entry), requestedBy, bytes, finishedAt };
}

export function projectOfEntry(entry: AuditEntry): string | null {
  return entry.kind === 'command' ? entry.projectName : null;
}

/** Ids sort by time as text, so an id serves as a cursor, and a prefix as the bound of a time range. */
export function entryIdPrefix(time: Millis): string {
  return `cmd-${String(Math.min(Math.max(Math.floor(time), 0), LAST_TIME)).padStart(13, '0')}-`;
}

export function newEntryId(time: Millis, ids: { unique(): string }): string {
  return entryIdPrefix(time) + ids.unique();
}

export function isEntryId(text: string): boolean {
  return /^cmd-\d{13}-[a-z\d]{1,32}$/.test(text);
}
