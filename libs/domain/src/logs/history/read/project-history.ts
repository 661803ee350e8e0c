import type { Millis, MonotonicClock } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { EVERY_LINE, type LogFilter } from '../../query/filter/log-filter.js';
import { StoredLine, type LineOrigin } from '../../query/found-line.js';
import type { FoundLine } from '../../query/project-log.js';
import type { LineRange } from '../../storage/blocks/block.js';
import type { HistoryExtents } from '../history-extents.js';
import { type HistoryLine, type HistoryOrder, type HistorySelection, type LogHistory } from '../ports.js';

/** One query of a search covers this many line numbers, so that a long search can stop with a cursor. */
const FIRST_WINDOW = 16_000_000;
/** A window that was searched faster than this is followed by a wider one. */
const QUICK_SEARCH: Millis = 500;
const WINDOW_GROWTH = 4;
const MOST_LINES = 10_000;

export interface ProjectHistoryParts {
  history: LogHistory;
  extents: HistoryExtents;
  clock: MonotonicClock;
}

export interface HistoryStep {
  /** In the order asked for. */
  found: FoundLine[];
  /** The numbers that are still to be searched. Null at the end. */
  rest: (LineRange & { lastArrival: Millis }) | null;
}

/** Asks history about one project's lines, and leaves out those that are past their age but not deleted yet. */
export class ProjectHistory {
  private readonly origins = new Map<string, LineOrigin>();

  constructor(
    private readonly parts: ProjectHistoryParts,
    readonly project: string,
    private readonly settings: LineSettings,
    private readonly arrivedFrom: Millis | undefined,
  ) {}

  async *search(
    range: LineRange,
    filter: LogFilter,
    order: HistoryOrder,
    limit: number,
  ): AsyncGenerator<HistoryStep> {
    const { history, clock } = this.parts;
    const isDown = order === 'newest-first';
    let { start, end } = range;
    for (let width = FIRST_WINDOW; start < end;) {
      const window = isDown
        ? { start: Math.max(start, end - width), end }
        : { start, end: Math.min(end, start + width) };
      const startedAt = clock.elapsed();
      const { lines, more } = await history.lines(
        this.selection([window], filter),
        order,
        Math.min(limit, MOST_LINES),
      );
      if (!more && clock.elapsed() - startedAt < QUICK_SEARCH) width *= WINDOW_GROWTH;

      const last = more ? lines.at(-1) : undefined;
      if (isDown) end = last?.number ?? window.start;
      else start = last ? last.number + 1 : window.end;
      // Numbers skip far ahead after a restart of Redis, so the next window starts at a line that exists.
      const next = last ?? (start < end ? await this.edgeOf({ start, end }, order) : undefined);
      if (next && !last) [start, end] = isDown ? [start, next.number + 1] : [next.number, end];
      const rest = next && start < end ? { start, end, lastArrival: next.arrivedAt } : null;
      yield { found: lines.map((line) => this.found(line)), rest };
      if (!rest) return;
    }
  }

  /** The first line of a range in that order, among those that arrived before a time. */
  async edgeOf(
    range: LineRange,
    order: HistoryOrder,
    arrivedBefore?: Millis,
  ): Promise<HistoryLine | undefined> {
    const selection = { ...this.selection([range], EVERY_LINE), arrivedBefore };
    return (await this.parts.history.lines(selection, order, 1)).lines[0];
  }

  /** While history is known to be away, no question waits for it to time out. */
  selection(ranges: readonly LineRange[], filter: LogFilter): HistorySelection {
    if (this.parts.extents.failure) throw this.parts.extents.failure;
    return { project: this.project, ranges, filter, arrivedFrom: this.arrivedFrom };
  }

  found({ number, arrivedAt, bytes, reading }: HistoryLine): FoundLine {
    const key = JSON.stringify(reading);
    const origin = this.origins.get(key) ?? {
      project: this.project,
      mapper: new LineMapper({ ...this.settings, ...reading }),
    };
    this.origins.set(key, origin);
    return new StoredLine(origin, origin.mapper.masked(bytes), arrivedAt, number);
  }
}
