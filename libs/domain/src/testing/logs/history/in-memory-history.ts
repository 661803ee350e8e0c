import {
  EVERY_LINE,
  HISTORY_PAGE_BYTES,
  type AggregateQuestion,
  type CopiedLine,
  type CopyBatch,
  type HistoryAggregate,
  type HistoryExtent,
  type HistoryOrder,
  type HistoryPage,
  type HistorySelection,
  type LogHistory,
} from '../../../logs/index.js';
import { oracleAggregate, oracleMatches } from '../oracle.js';

const ownTimeOf = ({ mapped, arrivedAt }: CopiedLine) => mapped.time ?? arrivedAt;

export class InMemoryHistory implements LogHistory {
  /** In the order of their numbers. */
  stored: CopiedLine[] = [];
  /** While it is set, every method throws it. */
  failure: Error | null = null;

  private readonly batches = new Set<string>();

  async append({ id }: CopyBatch, runs: AsyncIterable<readonly CopiedLine[]>): Promise<void> {
    const lines: CopiedLine[] = [];
    for await (const run of runs) lines.push(...run);
    const keyOf = ({ project, number }: CopiedLine) => `${number} ${project}`;
    const there = new Set((await this.all()).map(keyOf));
    if (this.batches.has(id)) return;
    this.batches.add(id);
    this.stored = [...this.stored, ...lines.filter((line) => !there.has(keyOf(line)))];
    this.stored.sort((a, b) => a.number - b.number);
  }

  async extents(): Promise<HistoryExtent[]> {
    return groupsOf(await this.all(), ({ project }) => project).map((lines) => ({
      project: lines[0].project,
      start: lines[0].number,
      end: (lines.at(-1)?.number ?? 0) + 1,
      lines: lines.length,
      rawBytes: lines.reduce((total, { bytes }) => total + bytes.length, 0),
      firstArrival: Math.min(...lines.map(({ arrivedAt }) => arrivedAt)),
      lastArrival: Math.max(...lines.map(({ arrivedAt }) => arrivedAt)),
      mostAhead: Math.max(...lines.map((line) => ownTimeOf(line) - line.arrivedAt)),
    }));
  }

  async lines(selection: HistorySelection, order: HistoryOrder, limit: number): Promise<HistoryPage> {
    const selected = await this.selected(selection);
    const wanted = (order === 'newest-first' ? selected.reverse() : selected).slice(0, limit);
    let size = 0;
    const lines = wanted
      .filter(({ bytes }) => (size += bytes.length) - bytes.length < HISTORY_PAGE_BYTES)
      .map(({ number, arrivedAt, bytes, reading }) => ({ number, arrivedAt, bytes, reading }));
    return { lines, more: wanted.length === limit || lines.length < wanted.length };
  }

  async aggregate(
    selections: readonly HistorySelection[],
    question: AggregateQuestion,
  ): Promise<HistoryAggregate> {
    const lines = await Promise.all(selections.map((selection) => this.selected(selection)));
    return oracleAggregate(lines.flat(), selections[0]?.filter ?? EVERY_LINE, question);
  }

  async remove(selection: HistorySelection): Promise<void> {
    const removed = new Set(await this.selected(selection));
    this.stored = this.stored.filter((line) => !removed.has(line));
  }

  async diskBytes(): Promise<number> {
    return (await this.all()).reduce((total, { bytes }) => total + bytes.length, 0);
  }

  missingGrants(): Promise<string[]> {
    return this.all().then(() => []);
  }

  private all(): Promise<CopiedLine[]> {
    return this.failure ? Promise.reject(this.failure) : Promise.resolve(this.stored);
  }

  private async selected(selection: HistorySelection): Promise<CopiedLine[]> {
    const { project, ranges, filter, arrivedFrom = -Infinity, arrivedBefore = Infinity } = selection;
    return (await this.all()).filter(
      (line) =>
        line.project === project &&
        ranges.some(({ start, end }) => line.number >= start && line.number < end) &&
        line.arrivedAt >= arrivedFrom &&
        line.arrivedAt < arrivedBefore &&
        oracleMatches(line, filter),
    );
  }
}

function groupsOf(lines: CopiedLine[], keyOf: (line: CopiedLine) => string): [CopiedLine, ...CopiedLine[]][] {
  const groups = new Map<string, [CopiedLine, ...CopiedLine[]]>();
  for (const line of lines) if (!groups.get(keyOf(line))?.push(line)) groups.set(keyOf(line), [line]);
  return [...groups.values()];
}
