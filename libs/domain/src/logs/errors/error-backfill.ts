import { SECOND } from '@bls/protocol';
import { ERROR_LINES } from '../query/filter/log-filter.js';
import type { QueryParts } from '../query/parts.js';
import { SearchBudget } from '../query/search-budget.js';
import { RedisLines } from '../sources/redis/redis-lines.js';
import type { BlockDirectory } from '../storage/blocks/block-reader.js';
import type { LineNumber } from '../storage/blocks/block.js';
import { storedNumber } from '../storage/blocks/position.js';
import { EarlierGroups } from './earlier-groups.js';
import { groupsOf } from './error-recorder.js';
import {
  MAX_ERROR_GROUPS,
  type ErrorGroupStore,
  type GroupingProgress,
  type RecordedGroup,
} from './ports.js';

const TIME_PER_PASS = SECOND;

/** Groups stored lines that intake did not group by today's rules: those that an earlier release stored. */
export class ErrorBackfill {
  private readonly earlier: EarlierGroups;

  constructor(private readonly parts: QueryParts & { store: ErrorGroupStore }) {
    this.earlier = new EarlierGroups(parts.store);
  }

  /** A project that fails does not keep the others from their turn. */
  async runForAll(signal?: AbortSignal): Promise<void> {
    const { catalog, clock } = this.parts;
    const failures: unknown[] = [];
    for (const project of await catalog.names()) {
      try {
        do signal?.throwIfAborted();
        while ((await this.run(project, new SearchBudget(clock, TIME_PER_PASS))).end === null);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  /** `end` is where the stored lines end. It is null when the budget ran out; the next run goes on from there. */
  async run(project: string, budget: SearchBudget): Promise<GroupingProgress & { end: LineNumber | null }> {
    const { store, reader } = this.parts;
    const directory = await reader.directory(project);
    for (let isFirst = true; ; isFirst = false) {
      const progress = await store.progress(project);
      const { through, resumesAt } = progress;
      if (through >= directory.next || directory.blocks.length === 0) {
        if (through > 0) await this.earlier.handOver(project, directory.first, directory.next);
        return { ...progress, end: directory.next };
      }
      if (!isFirst && budget.spent) return { ...progress, end: null };
      await this.group(directory, through, Math.min(resumesAt ?? Infinity, directory.next), budget);
    }
  }

  private async group(directory: BlockDirectory, start: LineNumber, end: LineNumber, budget: SearchBudget) {
    const { store, policies } = this.parts;
    const { project, blocks, now } = directory;
    let from = start;
    const scan = { filter: ERROR_LINES, budget, limit: MAX_ERROR_GROUPS / 2, order: 'oldest-first' } as const;
    const record = async (to: LineNumber, groups: RecordedGroup[]) => {
      await store.record(project, { from, to, arrivedSince: blocks[0]?.firstArrival ?? now, groups });
      from = to;
    };
    const lines = new RedisLines(this.parts, directory, policies(project));
    for await (const { found, next } of lines.scan({ start, end }, scan)) {
      const groups = groupsOf(
        found.map(({ line }) => line),
        ({ position, arrivedAt }) => [storedNumber(position) ?? 0, arrivedAt],
      );
      await record(next?.start ?? end, groups);
      if (budget.spent) return;
    }
    if (from < end) await record(end, []);
  }
}
