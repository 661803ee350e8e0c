import { SECOND, type Millis, type MonotonicClock } from '../../time/index.js';
import type { HistoryGuard } from '../history/copy/history-guard.js';
import type { HistoryTier } from '../history/history-tier.js';
import { countLines, removeLines } from '../history/line-removal.js';
import type { CopyProgress, LogHistory } from '../history/ports.js';
import { EVERY_LINE, type LogFilter } from '../query/filter/log-filter.js';
import type { BlockDirectory, BlockReader } from '../storage/blocks/block-reader.js';
import { endOf, type LineNumber, type LineRange } from '../storage/blocks/block.js';
import { PurgedLines } from './purged-lines.js';
import type { PurgeHistory } from './ports.js';

/** Keeps a statement within the size that ClickHouse takes. */
const RANGES_AT_ONCE = 1000;
/** After this long, the replica that began a copy is taken for dead, and the copy is finished here. */
const WAIT_FOR_COPY: Millis = 10 * SECOND;
const PAUSE: Millis = 100;

export interface HistoryPurgeParts {
  tier: Pick<HistoryTier, 'admin' | 'extents'>;
  history: LogHistory;
  progress: CopyProgress;
  reader: BlockReader;
  clock: MonotonicClock;
}

/** For a replica without `CLICKHOUSE_URL`. If other replicas copy lines, its purges wait and never end as done. */
export function withoutHistory(guard: HistoryGuard): PurgeHistory {
  return {
    count: () => guard.requireReach().then(() => 0),
    matching: () => guard.requireReach().then(() => []),
    remove: () => guard.requireReach(),
  };
}

export class HistoryPurge implements PurgeHistory {
  constructor(private readonly parts: HistoryPurgeParts) {}

  count(
    directory: BlockDirectory,
    filter: LogFilter,
    end: LineNumber,
    start = directory.first,
  ): Promise<number> {
    // Redis answers for its own lines, and for those that retention has taken since `start`.
    const held = directory.blocks.map((block) => ({
      start: Math.max(block.first, directory.first),
      end: endOf(block),
    }));
    const ranges: LineRange[] = [];
    let from = 0;
    for (const range of [{ start, end: directory.first }, ...held, { start: end, end }]) {
      if (from < Math.min(range.start, end)) ranges.push({ start: from, end: Math.min(range.start, end) });
      from = Math.max(from, range.end);
    }
    return countLines(this.parts.history, { project: directory.project, filter, ranges });
  }

  async matching(project: string, filter: LogFilter, numbers: readonly LineNumber[]): Promise<LineNumber[]> {
    const found: LineNumber[] = [];
    for (let left = numbers.toSorted((a, b) => a - b); left.length > 0;) {
      const asked = left.slice(0, RANGES_AT_ONCE);
      const selection = { project, filter, ranges: rangesOf(asked) };
      const { lines, more } = await this.parts.history.lines(selection, 'oldest-first', RANGES_AT_ONCE);
      found.push(...lines.map(({ number }) => number));
      const reached = (more ? lines.at(-1)?.number : asked.at(-1)) ?? Infinity;
      left = left.filter((number) => number > reached);
    }
    return found;
  }

  async remove(project: string, filter: LogFilter, end: LineNumber): Promise<void> {
    const { tier, history, reader } = this.parts;
    await this.waitForCopy();
    await tier.admin.removeMatching(project, filter, end);

    // A line that was masked when it was copied does not match there, so it is found by its number.
    const removeAll = (ranges: LineRange[]) => removeLines(history, { project, filter: EVERY_LINE, ranges });
    const ranges: LineRange[] = [];
    for await (const numbers of new PurgedLines(reader, await reader.directory(project), end).purged()) {
      rangesOf(numbers, ranges);
      if (ranges.length >= RANGES_AT_ONCE) await removeAll(ranges.splice(0));
    }
    await removeAll(ranges);
    await tier.extents.refresh();
  }

  /** A copy that is under way may have read its lines before they were purged. Any later one reads the markers. */
  private async waitForCopy(): Promise<void> {
    const { progress, clock } = this.parts;
    const [{ pending }, deadline] = [await progress.state(), clock.elapsed() + WAIT_FOR_COPY];
    while (pending && clock.elapsed() < deadline && (await progress.state()).pending?.id === pending.id)
      await clock.sleep(PAUSE);
  }
}

/** Adds rising numbers to `ranges`, with neighbours in one range. */
function rangesOf(numbers: readonly LineNumber[], ranges: LineRange[] = []): LineRange[] {
  for (const number of numbers) {
    const start = ranges.at(-1)?.end === number ? ranges.pop()?.start : undefined;
    ranges.push({ start: start ?? number, end: number + 1 });
  }
  return ranges;
}
