import { Refusal } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { LineSettings } from '../line/line-settings.js';
import type { MappedLine } from '../line/mapped-line.js';
import type { AggregateQuestion, PartialAggregate } from '../query/aggregate/partial-aggregate.js';
import type { LogFilter } from '../query/filter/log-filter.js';
import type { LineNumber, LineRange } from '../storage/blocks/block.js';

/** How long history keeps a project's lines. Null when they are not copied. */
export type HistoryAges = (project: string) => Millis | null;

/** The settings that decide what a stored line says. History keeps those of the day of its copy. */
export type LineReading = Pick<LineSettings, 'zone' | 'encoding' | 'patterns'> & {
  /** See `masksTag`. */
  maskedBy?: string;
};

export interface HistoryLine {
  number: LineNumber;
  arrivedAt: Millis;
  bytes: Uint8Array;
  reading: LineReading;
}

export interface CopiedLine extends HistoryLine {
  project: string;
  mapped: MappedLine;
}

export interface ProjectRange extends LineRange {
  project: string;
}

/** Lines that are copied in one step. They arrived on one day and are kept equally long. */
export interface CopyBatch {
  id: string;
  /** Days since 1970. */
  day: number;
  keepDays: number;
  ranges: ProjectRange[];
}

/** What history holds of one project. */
export interface HistoryExtent extends ProjectRange {
  lines: number;
  rawBytes: number;
  firstArrival: Millis;
  lastArrival: Millis;
  /** The most that a line's own time is later than its arrival. */
  mostAhead: Millis;
}

export interface HistorySelection {
  project: string;
  /** At least one. */
  ranges: readonly LineRange[];
  filter: LogFilter;
  /** Inclusive. */
  arrivedFrom?: Millis;
  arrivedBefore?: Millis;
}

export type HistoryOrder = 'newest-first' | 'oldest-first';

export interface HistoryPage {
  lines: HistoryLine[];
  /** The page is full, by count or by size, so more lines may match. */
  more: boolean;
}

export interface HistoryAggregate extends PartialAggregate {
  samples?: (HistoryLine & { project: string })[];
}

/** A page takes no further line once it holds this much. */
export const HISTORY_PAGE_BYTES = 4 * 1024 * 1024;

/** The long-term store of lines. Every method throws `historyRefusal` when the store cannot answer. */
export interface LogHistory {
  /**
   * Stores all of the lines or none. A line that is there already is left out, and two calls with one batch id
   * store it once even when they overlap in time.
   */
  append(batch: CopyBatch, lines: AsyncIterable<readonly CopiedLine[]>): Promise<void>;
  extents(): Promise<HistoryExtent[]>;
  lines(selection: HistorySelection, order: HistoryOrder, limit: number): Promise<HistoryPage>;
  /** The selections are of different projects, and have one filter. */
  aggregate(selections: readonly HistorySelection[], question: AggregateQuestion): Promise<HistoryAggregate>;
  /** Resolves when the lines are gone from disk. */
  remove(selection: HistorySelection): Promise<void>;
  /** Null when the store does not tell. */
  diskBytes(): Promise<number | null>;
  /** The rights that the service needs and its account lacks, as an administrator would grant them. */
  missingGrants(): Promise<string[]>;
}

/** `history-limit` is about one question, `history-unavailable` about all. */
export function historyRefusal(
  code: 'history-unavailable' | 'history-limit',
  message: string,
  cause?: unknown,
): Refusal {
  return new Refusal('unavailable', code, message, { retryAfterMs: 5 * SECOND, cause });
}

export function isHistoryRefusal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.code.startsWith('history-');
}

export interface CopyState {
  /** Changes whenever a batch is begun. */
  revision: string;
  /** Begun and not finished. It may or may not be in history. */
  pending: CopyBatch | null;
}

export interface ProjectProgress {
  /** Every line before this one is copied, or lost. */
  copiedTo: LineNumber;
  lost: number;
}

/** How far the copy has come. All replicas share it. */
export interface CopyProgress {
  state(): Promise<CopyState>;
  /** Makes the batch the pending one, unless one is pending or the revision has changed. */
  begin(revision: string, batch: CopyBatch): Promise<boolean>;
  /** Marks the batch's lines as copied, if it is still the pending one. */
  finish(batch: CopyBatch): Promise<void>;
  all(): Promise<Map<string, ProjectProgress>>;
  copiedTo(project: string): Promise<LineNumber>;
  addLost(project: string, lines: number): Promise<void>;
  clearLost(project: string): Promise<void>;
  forget(projects: readonly string[]): Promise<void>;
  /** The number that each project's next stored line gets, at little cost for many projects. */
  storedEnds(projects: readonly string[]): Promise<LineNumber[]>;
}

export interface HistoryEvents {
  copied(lines: number): void;
  lost(project: string, lines: number): void;
}
