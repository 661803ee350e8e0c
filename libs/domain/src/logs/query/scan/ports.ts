import type { Millis } from '../../../time/index.js';
import type { LineSettings } from '../../line/line-settings.js';
import type { Block } from '../../storage/blocks/block.js';
import type { Arrivals } from '../../storage/segments/arrivals.js';
import type { AggregateQuestion, PartialAggregate } from '../aggregate/partial-aggregate.js';
import type { LogFilter } from '../filter/log-filter.js';
import type { PipedLine } from '../pipeline/pipeline.js';
import type { SearchBudget } from '../search-budget.js';

export type LineOrder = 'newest-first' | 'oldest-first';

/** Some rows of a block, or of lines that are in no block. */
export type ScanSource = {
  project: string;
  settings: LineSettings;
  /** From this row, up to but not including `end`. */
  start: number;
  end: number;
  arrivalBefore?: Millis;
} &
  /** `mapping` is that of `settings`. */
  (
    | { block: Block; mapping: string }
    | { lines: readonly Uint8Array[]; arrivals: Arrivals }
    /** A list keeps no arrivals. A line that names no time then takes that of its nearest neighbour. */
    | { lines: readonly Uint8Array[]; now: Millis }
  );

/** Plain data, so that it can be sent to another thread. */
export interface ScanTask {
  sources: readonly ScanSource[];
  filter: LogFilter;
  /** With a question, the matching lines are aggregated, and only samples are given. */
  question?: AggregateQuestion;
  order: LineOrder;
  /** It stops once it has this many lines or bytes, or when its time is up. It always reads some rows. */
  limit: number;
  maxBytes: number;
  timeLimit: Millis;
  /** How long ago its request began. */
  age?: Millis;
  withPurged?: boolean;
}

/** What was read of one source. */
export interface ScanRun {
  /** The block is gone or damaged. */
  isUnreadable?: boolean;
  /** The rows that are still to be read. */
  start: number;
  end: number;
  /** The lines found, in the task's order. Their bytes are masked. A pipeline gives `piped` in place of them. */
  found: { row: number; arrivedAt: Millis; bytes: Uint8Array; piped?: PipedLine }[];
  /** For lines with no arrivals: the latest time among them, and the matches that a time was needed of and is unknown. */
  latest?: Millis;
  undated?: number;
}

export interface ScanResult {
  /** In the order of the sources. There is none for a source that was not begun. */
  runs: (ScanRun | undefined)[];
  partials: PartialAggregate[];
}

/** Runs `SegmentScanner` away from the thread that serves requests. */
export interface Scanner {
  /** Refuses when too much is waiting, unless the budget must finish. The sources of a judge are read strictly in order. */
  scan(task: ScanTask, budget: SearchBudget): Promise<ScanResult>;
}
