import type { Millis } from '../../time/index.js';
import type { LogFilter } from '../query/filter/log-filter.js';
import type { FoundLine, Place, ReadStep } from '../query/project-log.js';
import type { SearchBudget } from '../query/search-budget.js';
import type { LineNumber } from '../storage/blocks/block.js';

/** An `indexed` project's lines by their numbers: those in Redis, or those in Redis and history together. */
export interface NumberedLines {
  readonly hasLines: boolean;
  /** How many lines retention took from under a reader, and no tier has. */
  countLost(): Promise<number>;
  /** The matches before `end`, newest first. */
  down(filter: LogFilter, end: LineNumber, limit: number, budget: SearchBudget): AsyncGenerator<ReadStep>;
  /** The matches from `start` on, oldest first. */
  up(filter: LogFilter, start: LineNumber, limit: number, budget: SearchBudget): AsyncGenerator<FoundLine[]>;
  /** The newest line before `end` that the filter's times may leave. Null when there is none. */
  placeBefore(end: LineNumber, filter: LogFilter): Place | null;
  /** The number that follows the last line which arrived before a time. */
  endOfArrivals(before: Millis, filter: LogFilter): Promise<LineNumber>;
}

/** Reads until it has `count` lines, or as many bytes as the budget allows in one step. */
export async function firstLines(
  steps: AsyncIterable<Omit<ReadStep, 'rest'> | FoundLine[]>,
  count: number,
  budget: SearchBudget,
): Promise<FoundLine[]> {
  const lines: FoundLine[] = [];
  if (count === 0) return lines;
  let bytes = 0;
  for await (const step of steps) {
    if ('failure' in step && step.failure) throw step.failure;
    const found = Array.isArray(step) ? step : step.found;
    lines.push(...found.slice(0, count - lines.length));
    bytes += found.reduce((total, line) => total + line.bytes.length + 1, 0);
    if (lines.length === count || bytes >= budget.scanLimits.maxBytes) break;
  }
  return lines;
}
