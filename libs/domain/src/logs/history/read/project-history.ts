import type { Millis } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { EVERY_LINE, type LogFilter } from '../../query/filter/log-filter.js';
import { StoredLine, type LineOrigin } from '../../query/found-line.js';
import type { FoundLine } from '../../query/project-log.js';
import type { LineOrder } from '../../query/scan/ports.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { BlockScan } from '../../sources/redis/block-scan.js';
import type { LineRange } from '../../storage/blocks/block.js';
import { LogHistory } from '../log-history.js';
import type { HistoryParts } from '../parts.js';
import type { HistoryLine, HistorySelection } from '../ports.js';
import { FewMatches } from './few-matches.js';

/** One query of a search covers this many line numbers, so that a long search can stop with a cursor. */
const FIRST_WINDOW = 16_000_000;
/** A window that was searched faster than this is followed by a wider one. */
const QUICK_SEARCH: Millis = 500;
const WINDOW_GROWTH = 4;
const MOST_LINES = 10_000;

interface SearchStep {
  /** In the order asked for. */
  found: FoundLine[];
  /** The last line that was looked at, and that more may follow. Undefined at the end. */
  reached?: Pick<HistoryLine, 'number' | 'arrivedAt'>;
}

/** Asks history about one project's lines, and leaves out those that are past their age but not deleted yet. */
export class ProjectHistory {
  private readonly origin: LineOrigin;
  private readonly history: LogHistory;

  constructor(
    private readonly parts: HistoryParts,
    readonly project: string,
    settings: LineSettings,
    private readonly arrivedFrom: Millis | undefined,
  ) {
    this.origin = { project, mapper: new LineMapper(settings) };
    this.history = new LogHistory(parts);
  }

  get mostAhead(): Millis {
    return this.parts.extents.mostAhead(this.project);
  }

  /** Says that a search may come down to this range, so that one query can cover it with those of other projects. */
  announce({ start, end }: LineRange, filter: LogFilter, budget: SearchBudget): void {
    const { project, arrivedFrom, parts, history } = this;
    const ranges = [{ start: Math.max(start, end - FIRST_WINDOW), end }];
    for (const { selection, isStale } of history.split({ project, ranges, filter, arrivedFrom }))
      if (!isStale) FewMatches.of(parts.store, filter, budget).add(selection);
  }

  async *search({ start, end }: LineRange, scan: BlockScan): AsyncGenerator<SearchStep> {
    const { filter, order, limit = Infinity, budget } = scan;
    const { store, clock } = this.parts;
    const isDown = order === 'newest-first';
    for (let width = FIRST_WINDOW; start < end;) {
      const window = isDown
        ? { start: Math.max(start, end - width), end }
        : { start, end: Math.min(end, start + width) };
      const startedAt = clock.elapsed();
      const found: FoundLine[] = [];
      const selection = this.selection([window], filter);
      const few = isDown && (await FewMatches.of(store, filter, budget).linesIn(this.project, window));
      const steps = few
        ? [{ lines: few, reached: undefined }]
        : this.history.steps(selection, order, Math.min(limit, MOST_LINES), budget);
      for await (const { lines, reached } of steps) {
        found.push(...lines.map((line) => this.found(line)));
        if (reached) yield { found: found.splice(0), reached };
      }
      if (clock.elapsed() - startedAt < QUICK_SEARCH) width *= WINDOW_GROWTH;

      [start, end] = isDown ? [start, window.start] : [window.end, end];
      // Numbers skip far ahead after a restart of Redis, so the next window starts at a line that exists.
      const next = start < end ? await this.edgeOf({ start, end }, order) : undefined;
      yield {
        found,
        reached: next && { number: next.number + (isDown ? 1 : -1), arrivedAt: next.arrivedAt },
      };
      if (!next) return;
      [start, end] = isDown ? [start, next.number + 1] : [next.number, end];
    }
  }

  /** The first line of a range in that order, among those that arrived before a time. */
  async edgeOf(range: LineRange, order: LineOrder, arrivedBefore?: Millis): Promise<HistoryLine | undefined> {
    const selection = { ...this.selection([range], EVERY_LINE), arrivedBefore };
    return (await this.parts.store.lines(selection, order, 1)).lines[0];
  }

  count(ranges: readonly LineRange[]): Promise<number> {
    return this.history.count(this.selection(ranges, EVERY_LINE));
  }

  /** While history is known to be away, no question waits for it to time out. */
  selection(ranges: readonly LineRange[], filter: LogFilter): HistorySelection {
    if (this.parts.extents.failure) throw this.parts.extents.failure;
    return { project: this.project, ranges, filter, arrivedFrom: this.arrivedFrom };
  }

  found({ number, arrivedAt, bytes, piped }: HistoryLine): FoundLine {
    return new StoredLine(this.origin, this.origin.mapper.masked(bytes), arrivedAt, number, piped);
  }
}
