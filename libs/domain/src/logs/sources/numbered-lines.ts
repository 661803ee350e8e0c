import type { Millis } from '../../time/index.js';
import type { LogFilter } from '../query/filter/log-filter.js';
import type { FoundLine, Place, ReadStep } from '../query/project-log.js';
import type { SearchBudget } from '../query/search-budget.js';
import type { LineNumber } from '../storage/blocks/block.js';

/** An `indexed` project's lines by their numbers: those in Redis, or those in Redis and history together. */
export interface NumberedLines {
  readonly hasLines: boolean;
  /** The matches before `end`, newest first. */
  down(filter: LogFilter, end: LineNumber, limit: number, budget: SearchBudget): AsyncGenerator<ReadStep>;
  /** The matches from `start` on, oldest first. */
  up(filter: LogFilter, start: LineNumber, limit: number, budget: SearchBudget): AsyncGenerator<FoundLine[]>;
  /** The newest line before `end` that the filter's times may leave. Null when there is none. */
  placeBefore(end: LineNumber, filter: LogFilter): Place | null;
  /** The number that follows the last line which arrived before a time. */
  endOfArrivals(before: Millis, filter: LogFilter): Promise<LineNumber>;
}
