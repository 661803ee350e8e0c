import { SECOND, type Millis, type MonotonicClock } from '../../time/index.js';
import type { HistoryGuard } from '../history/copy/history-guard.js';
import type { HistoryTier } from '../history/history-tier.js';
import { countLines, removeLines } from '../history/line-removal.js';
import type { CopyProgress, LogHistory } from '../history/ports.js';
import { LineMapper } from '../line/line-mapper.js';
import type { LogPolicies } from '../policy.js';
import { EVERY_LINE } from '../query/filter/log-filter.js';
import { StoredLine } from '../query/found-line.js';
import type { LineNumber, LineRange } from '../storage/blocks/block.js';
import type { PurgeHistory } from './ports.js';
import type { PurgeRule } from './purge-rule.js';

/** Keeps a statement within the size that ClickHouse takes. */
const AT_ONCE = 1000;
/** After this long, the replica that began a copy is taken for dead, and the copy is finished here. */
const WAIT_FOR_COPY: Millis = 10 * SECOND;
const PAUSE: Millis = 100;

export interface HistoryPurgeParts {
  tier: Pick<HistoryTier, 'copier' | 'extents'>;
  history: LogHistory;
  progress: CopyProgress;
  policies: LogPolicies;
  clock: MonotonicClock;
}

/** For a replica without `CLICKHOUSE_URL`. If other replicas copy lines, its purges wait and never end as done. */
export function withoutHistory(guard: HistoryGuard): PurgeHistory {
  return {
    projects: () => guard.requireReach().then(() => []),
    async *matching() {
      yield await guard.requireReach().then(() => []);
    },
    remove: () => guard.requireReach().then(() => 0),
  };
}

export class HistoryPurge implements PurgeHistory {
  constructor(private readonly parts: HistoryPurgeParts) {}

  async projects(): Promise<string[]> {
    const { extents } = this.parts.tier;
    await extents.refresh();
    if (extents.failure) throw extents.failure;
    return extents.withProjects([]);
  }

  async *matching(
    project: string,
    rule: PurgeRule,
    ranges: readonly LineRange[],
  ): AsyncGenerator<LineNumber[]> {
    const origin = { project, mapper: new LineMapper(this.parts.policies(project)) };
    for (let left = ranges; left.length > 0;) {
      const selection = { project, filter: rule.candidates, ranges: left.slice(0, AT_ONCE) };
      const { lines, more } = await this.parts.history.lines(selection, 'oldest-first', AT_ONCE);
      yield lines
        .filter(({ bytes, arrivedAt, number }) =>
          rule.takes(new StoredLine(origin, origin.mapper.masked(bytes), arrivedAt, number)),
        )
        .map(({ number }) => number);
      const next = more ? (lines.at(-1)?.number ?? Infinity) + 1 : (selection.ranges.at(-1)?.end ?? Infinity);
      left = left.flatMap(({ start, end }) => (end > next ? { start: Math.max(start, next), end } : []));
    }
  }

  async remove(
    project: string,
    rule: PurgeRule,
    end: LineNumber,
    counted: readonly LineRange[],
  ): Promise<number> {
    const { tier, history } = this.parts;
    await this.waitForCopy();
    await tier.copier.finishPending();
    const [filter, all] = [rule.candidates, [{ start: 0, end }]];
    let count = 0;
    if (filter.terms.length === 0) {
      count = await countLines(history, { project, filter, ranges: counted });
      await removeLines(history, { project, filter, ranges: all });
    } else {
      const ranges: LineRange[] = [];
      const removeSome = () =>
        removeLines(history, { project, filter: EVERY_LINE, ranges: ranges.splice(0, AT_ONCE) });
      for await (const numbers of this.matching(project, rule, all)) {
        count += numbers.filter((at) => counted.some((range) => range.start <= at && at < range.end)).length;
        if (addRanges(ranges, numbers).length >= AT_ONCE) await removeSome();
      }
      await removeSome();
    }
    await tier.extents.refresh();
    return count;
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
export function addRanges(ranges: LineRange[], numbers: readonly LineNumber[]): LineRange[] {
  for (const number of numbers) {
    const start = ranges.at(-1)?.end === number ? ranges.pop()?.start : undefined;
    ranges.push({ start: start ?? number, end: number + 1 });
  }
  return ranges;
}
