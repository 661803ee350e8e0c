import { EVERY_LINE, type LogFilter } from '../filter/log-filter.js';
import { selectLines, type LinePoint, type LineSelection } from '../filter/select-lines.js';
import type { ListOrigin } from './list-page.js';
import type { Run } from './list-runs.js';

/** Stands in for the time of a line that names none, until its neighbours have been asked. */
const NO_TIME = -Number.MAX_SAFE_INTEGER;

/** Applies filters to runs of a list, where a line may have no time. */
export class RunMatcher {
  /** The matches that were left out so far, because nothing says when they were written. */
  undatedLines = 0;

  constructor(private readonly origin: ListOrigin) {}

  /** The newest `limit` matches, oldest first. */
  matchesIn(run: Run, filter: LogFilter, limit: number): number[] {
    if (!hasRange(filter)) return this.select(run, { filter, limit }).indexes;
    return this.pointsIn(run, filter)
      .map(({ line }) => line)
      .slice(-limit);
  }

  pointsIn(run: Run, filter: LogFilter): (LinePoint & { line: number })[] {
    const { indexes, points } = this.select(run, { filter: withoutRange(filter), gather: 'points' });
    return points.flatMap((point, at) => {
      const line = indexes[at] ?? 0;
      const time = point.time === NO_TIME ? run.page.timeOf(line) : point.time;
      if (time === null) this.undatedLines++;
      return time !== null && time >= filter.from && time <= filter.to ? { ...point, time, line } : [];
    });
  }

  select(run: Run, wanted: Partial<LineSelection>) {
    return selectLines(run.page.lines, this.selection(run, wanted));
  }

  selection({ start, end }: Run, wanted: Partial<LineSelection>): LineSelection {
    const all = { filter: EVERY_LINE, limit: Infinity, gather: 'lines', arrivals: [[0, NO_TIME]] } as const;
    return { ...all, start, end, settings: this.origin.settings, ...wanted };
  }
}

export function withoutRange(filter: LogFilter): LogFilter {
  return { ...filter, from: -Infinity, to: Infinity };
}

export function hasRange({ from, to }: LogFilter): boolean {
  return from > -Infinity || to < Infinity;
}
