import type { Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import type { LogFilter } from '../../query/filter/log-filter.js';
import type { Aggregation, FoundLine, LogSource, Place, ReadStep } from '../../query/project-log.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { NumberedLines } from '../../sources/numbered-lines.js';
import type { BlockScan } from '../../sources/redis/block-scan.js';
import { IndexedLog } from '../../sources/redis/indexed-log.js';
import { aggregateInRedis, RedisLines } from '../../sources/redis/redis-lines.js';
import type { LineNumber, LineRange } from '../../storage/blocks/block.js';
import { storedNumber, storedPosition } from '../../storage/blocks/position.js';
import { LogHistory, type MergeHistory } from '../log-history.js';
import type { HistoryParts } from '../parts.js';
import { isHistoryRefusal } from '../ports.js';
import { ProjectHistory } from './project-history.js';
import { tierRanges, type HistoryRange, type KnownExtent, type TierRange } from './tier-ranges.js';

export function joinedLogs(parts: HistoryParts): LogSource<IndexedLog<JoinedLines>> {
  return {
    async open(project) {
      await parts.extents.whenTried();
      // Read before the directory, so that history has newer lines than Redis only when Redis has lost them.
      const { known } = parts.extents;
      const extent = known ? (known.get(project) ?? 'none') : 'unknown';
      const recent = new RedisLines(parts, await parts.reader.directory(project), parts.policies(project));
      const maxAge = parts.ages(project);
      const keptFrom = recent.directory.now - (maxAge ?? Infinity);
      const hasExpired = keptFrom > (typeof extent === 'object' ? extent.firstArrival : 0);
      const history = new ProjectHistory(parts, project, recent.settings, hasExpired ? keptFrom : undefined);
      return new IndexedLog(recent, new JoinedLines(recent, history, extent, maxAge !== null));
    },
    async aggregate(logs, aggregation) {
      const [recent, joined] = [logs.map((log) => log.recent), logs.map((log) => log.lines)];
      const isFinished = await aggregateInRedis(recent, aggregation);
      return (await aggregateInHistory(new LogHistory(parts), joined, aggregation)) && isFinished;
    },
  };
}

/** One query for all the projects. */
async function aggregateInHistory(
  history: LogHistory,
  all: readonly JoinedLines[],
  { filter, question, merge, budget }: Aggregation,
): Promise<boolean> {
  const asked = all.filter((lines) => lines.historyRanges(filter).length > 0);
  if (asked.length === 0) return true;
  try {
    const selections = asked.map((lines) => lines.history.selection(lines.historyRanges(filter), filter));
    const owners = new Map(asked.map((lines) => [lines.history.project, lines.history]));
    const add: MergeHistory = (partials, samples) =>
      merge(
        partials,
        samples.flatMap((line) => owners.get(line.project)?.found(line) ?? []),
      );
    return await history.aggregate(selections, question, add, budget);
  } catch (error) {
    for (const lines of asked) lines.noted(error);
    return false;
  }
}

const numberOf = ({ position }: Place) => storedNumber(position) ?? 0;

/** Joins a project's lines in Redis with those that only history has. */
class JoinedLines implements NumberedLines {
  readonly hasLines: boolean;
  private readonly ranges: TierRange[];

  constructor(
    private readonly recent: RedisLines,
    readonly history: ProjectHistory,
    private readonly extent: KnownExtent,
    isCopied: boolean,
  ) {
    this.ranges = tierRanges(recent.directory, extent, isCopied);
    this.hasLines = this.ranges.length > 0;
  }

  down(filter: LogFilter, below: LineNumber, limit: number, budget: SearchBudget): AsyncGenerator<ReadStep> {
    const newest = this.rangesFor(filter).findLast(({ tier, start }) => tier === 'history' && start < below);
    if (newest)
      this.history.announce({ start: newest.start, end: Math.min(newest.end, below) }, filter, budget);
    return this.stepsDown(below, { filter, limit, budget, order: 'newest-first' });
  }

  private async *stepsDown(below: LineNumber, scan: BlockScan): AsyncGenerator<ReadStep> {
    const { filter } = scan;
    let rest = this.placeBefore(below, filter);
    const step = (found: FoundLine[], place: Place | null) => ({ found, rest: (rest = place) });
    try {
      for (const { tier, start, ...range } of this.rangesFor(filter).reverse()) {
        let end = Math.min(range.end, below);
        if (tier === 'recent') {
          for await (const { found, next } of this.recent.scan({ start, end }, scan)) {
            // Lines from here down were removed while they were being read, so history answers for them.
            const floor = Math.min(Math.max(this.removedBefore, start), end);
            end = Math.max(next?.end ?? start, floor);
            yield step(
              found.filter((line) => numberOf(line) >= floor),
              this.placeBefore(end, filter),
            );
            if (end === floor) break;
          }
          if (this.removedBefore <= start) {
            yield step([], this.placeBefore(Math.min(start, below), filter));
            continue;
          }
        }
        for await (const { found, reached } of this.history.search({ start, end }, scan))
          yield step(
            found,
            reached && reached.number > start
              ? { position: storedPosition(reached.number - 1), sortTime: reached.arrivedAt }
              : this.placeBefore(start, filter),
          );
      }
    } catch (error) {
      yield { found: [], rest, failure: this.noted(error) };
    }
  }

  async *up(
    filter: LogFilter,
    from: LineNumber,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<FoundLine[]> {
    const [{ history }, scan] = [this, { filter, limit, budget, order: 'oldest-first' } as const];
    async function* inHistory(range: LineRange) {
      for await (const { found } of history.search(range, scan)) yield found;
    }
    for (const { tier, end, ...range } of this.rangesFor(filter)) {
      let start = Math.max(range.start, from);
      if (tier === 'history') {
        yield* inHistory({ start, end });
        continue;
      }
      for await (const { found } of this.recent.scan({ start, end }, scan)) {
        const floor = Math.min(this.removedBefore, end);
        yield* inHistory({ start, end: floor });
        const kept = found.filter((line) => numberOf(line) >= floor);
        const last = kept.at(-1);
        start = Math.max(start, floor, last ? numberOf(last) + 1 : 0);
        yield kept;
      }
    }
  }

  async countLost(): Promise<number> {
    const removed = await this.recent.countLost();
    return removed && removed - (await this.history.count(this.recent.removed));
  }

  placeBefore(end: LineNumber, filter: LogFilter): Place | null {
    const range = this.rangesFor(filter).findLast(({ start }) => start < end);
    if (!range) return null;
    if (range.tier === 'recent') return this.recent.placeBefore(end);
    return { position: storedPosition(Math.min(end, range.end) - 1), sortTime: range.arrivedUntil };
  }

  async endOfArrivals(before: Millis, filter: LogFilter): Promise<LineNumber> {
    const inRedis = await this.recent.endOfArrivals(before);
    for (const range of this.rangesFor(filter).reverse()) {
      if (range.tier === 'recent') {
        if (inRedis > range.start) return Math.min(inRedis, range.end);
      } else {
        if (range.arrivedUntil < before) return range.end;
        const last = await this.history.edgeOf(range, 'newest-first', before);
        if (last) return last.number + 1;
      }
    }
    return 0;
  }

  /** History's own ranges, and the lines that retention took from under the search of Redis. */
  historyRanges(filter: LogFilter): LineRange[] {
    const own = this.rangesFor(filter).filter(({ tier }) => tier === 'history');
    return [...own, ...this.recent.removed].map(({ start, end }) => ({ start, end }));
  }

  noted(error: unknown): Refusal {
    if (!isHistoryRefusal(error)) throw error;
    return (this.recent.lacks.failure = error);
  }

  private get removedBefore(): LineNumber {
    return this.recent.removed.reduce((highest, { end }) => Math.max(highest, end), 0);
  }

  /** Without the ranges of history whose lines are all dated before the filter's range. */
  private rangesFor({ from, byArrival }: LogFilter): TierRange[] {
    const { extent } = this;
    const isTooOld = ({ end, arrivedUntil }: HistoryRange) =>
      typeof extent === 'object' &&
      (end <= extent.end || end === Number.MAX_SAFE_INTEGER) &&
      arrivedUntil + (byArrival ? 0 : this.history.mostAhead) < from;
    return this.ranges.filter((range) => range.tier === 'recent' || !isTooOld(range));
  }
}
