import type { HistoryGuard } from '../history/copy/history-guard.js';
import type { HistoryTier } from '../history/history-tier.js';
import type { HistoryLine } from '../history/ports.js';
import { LineMapper } from '../line/line-mapper.js';
import { StoredLine } from '../query/found-line.js';
import type { LineNumber, LineRange } from '../storage/blocks/block.js';
import type { PurgeHistory } from './ports.js';
import type { PurgeRule } from './purge-rule.js';

const PAGE_LINES = 1000;

/** For a replica without `CLICKHOUSE_URL`. If other replicas copy lines, its purges wait and never end as done. */
export function withoutHistory(guard: Pick<HistoryGuard, 'requireReach'>): PurgeHistory {
  return {
    projects: () => guard.requireReach().then(() => []),
    async *matching() {
      yield await guard.requireReach().then(() => []);
    },
    remove: () => guard.requireReach().then(() => 0),
  };
}

export class HistoryPurge implements PurgeHistory {
  constructor(private readonly tier: HistoryTier) {}

  async projects(): Promise<string[]> {
    const { extents } = this.tier;
    await extents.refresh();
    if (extents.failure) throw extents.failure;
    return extents.withProjects([]);
  }

  async *matching(
    project: string,
    rule: PurgeRule,
    ranges: readonly LineRange[],
  ): AsyncGenerator<LineNumber[]> {
    const [selection, takes] = [{ project, filter: rule.candidates, ranges }, this.testOf(project, rule)];
    for await (const { lines } of this.tier.history.steps(selection, 'oldest-first', PAGE_LINES))
      yield lines.filter(takes).map(({ number }) => number);
  }

  async remove(
    project: string,
    rule: PurgeRule,
    end: LineNumber,
    counted: readonly LineRange[],
  ): Promise<number> {
    const { history, copier, extents } = this.tier;
    await copier.finishPending(project);
    const [filter, all] = [rule.candidates, [{ start: 0, end }]];
    const takes = filter.terms.length > 0 ? this.testOf(project, rule) : undefined;
    let count = takes ? 0 : await history.count({ project, filter, ranges: counted });
    const counting = (line: HistoryLine) => {
      if (!takes?.(line)) return false;
      if (counted.some((range) => range.start <= line.number && line.number < range.end)) count++;
      return true;
    };
    await history.remove({ project, filter, ranges: all }, takes && counting);
    await extents.refresh();
    return count;
  }

  private testOf(project: string, rule: PurgeRule): (line: HistoryLine) => boolean {
    const origin = { project, mapper: new LineMapper(this.tier.parts.policies(project)) };
    return ({ bytes, arrivedAt, number }) =>
      rule.takes(new StoredLine(origin, origin.mapper.masked(bytes), arrivedAt, number));
  }
}
