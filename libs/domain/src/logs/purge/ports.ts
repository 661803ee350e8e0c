import type { Explained, PurgeStage } from '@bls/protocol';
import type { Clock, Millis } from '../../time/index.js';
import type { Audit } from '../audit.js';
import type { ErrorGroupStore } from '../errors/ports.js';
import type { HistoryTier } from '../history/history-tier.js';
import type { MappedLine } from '../line/mapped-line.js';
import type { QueryParts } from '../query/parts.js';
import type { SearchBudget } from '../query/search-budget.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import type { LineNumber } from '../storage/blocks/block.js';
import type { PurgeQuery, PurgeRule } from './purge-rule.js';

export interface PurgeState {
  id: string;
  /** An erasure goes through its projects one by one. This is the present one, and empty between two. */
  project: string;
  /** The projects of an erasure: those that were named, or else all that match a pattern of `scope`. */
  erasure?: { scope: string[]; named?: string[] };
  requestedBy: string;
  requestedAt: Millis;
  status: 'running' | 'done' | 'failed';
  stage: PurgeStage;
  /** Which lines go. It is dropped before the purge ends, since a query can itself be personal data. */
  selection?: PurgeQuery & { userId?: string; projectsLeft?: string[]; removedBefore?: number };
  /** The first line that Redis held at the start, the next to look at, and the first that arrived later. */
  start: LineNumber;
  next: LineNumber;
  end: LineNumber;
  /** The project was in `list` mode at the start, so the lines in its list are covered too. */
  inList?: boolean;
  removed: number;
  removedRecords: number;
  /** Lines in damaged blocks, of which it is not known whether they match. */
  unreadable: number;
  /** Why a project could not be purged. */
  failure?: string;
  endedAt?: Millis;
  reason?: string;
  why?: Explained['why'];
}

export const MAX_RUNNING_PURGES = 20;
export const MAX_ENDED_PURGES = 100;

export interface PurgeStore {
  /** False when `MAX_RUNNING_PURGES` are running. */
  add(purge: PurgeState): Promise<boolean>;
  /** False, and no change, when the purge has ended. Only the `MAX_ENDED_PURGES` that ended last are kept. */
  save(purge: PurgeState): Promise<boolean>;
  running(): Promise<PurgeState[]>;
  all(): Promise<PurgeState[]>;
}

/** `unknown`: the line is no longer kept anywhere, so only the record itself can be judged. */
export type LinePurgeState = 'purged' | 'kept' | 'unknown';

export interface RecordSelection {
  project: string;
  requestedAt: Millis;
  statesOf(numbers: readonly LineNumber[]): Promise<LinePurgeState[]>;
  /** Judges a record that has no line, written as a line. */
  matches(line: MappedLine, time: Millis): boolean;
}

/** What a purge needs of operation records. */
export interface PurgedRecords {
  projects(): Promise<string[]>;
  userKeys(): Promise<string[]>;
  /** Knows a user's lines by the records that they made, and by the project's rules for records. */
  linesOf(project: string, userId: string): Promise<PurgeRule['takes']>;
  /** Each gives how many records it removed. */
  erase(project: string, userId: string): Promise<number>;
  remove(selection: RecordSelection): AsyncIterable<number>;
}

export interface PurgeParts extends QueryParts {
  store: PurgeStore;
  /** Null while there is no history. Throws when other replicas copy lines and this one cannot reach them. */
  history: () => Promise<HistoryTier | null>;
  records: PurgedRecords;
  errorGroups: Pick<ErrorGroupStore, 'removeTemplates'>;
  /** Has the store write its files again, without what was deleted. False when it does not allow that. */
  files: { rewrite(): Promise<boolean> };
  /** Stores some of a project's waiting lines now. */
  storeNext: (project: string) => Promise<void>;
  time: Clock;
  newId: () => string;
  /** Is never given the query, which may be the very data that was purged. */
  audit: Audit;
}

/** One step of a purge in its present project. The step changes `purge`, and the runner saves it. */
export interface PurgeStep {
  purge: PurgeState;
  rule: PurgeRule;
  directory: BlockDirectory;
  budget: SearchBudget;
  stop: { readonly aborted: boolean };
}
