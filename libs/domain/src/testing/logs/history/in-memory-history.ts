import {
  EVERY_LINE,
  HISTORY_PAGE_BYTES,
  type AggregateQuestion,
  type CopiedLine,
  type CopyBatch,
  type HistoryAggregate,
  type HistoryExtent,
  type HistoryPage,
  type HistoryStore,
  type LineOrder,
  type Partition,
  type RowRun,
  type RowSelection,
} from '../../../logs/index.js';
import { oracleAggregate, oracleMatches } from '../oracle.js';

type Row = CopiedLine & { generation: number; partition: Partition };

const keyOf = ({ project, number }: CopiedLine) => `${number} ${project}`;
const rangeOf = (rows: [Row, ...Row[]]) => ({ start: rows[0].number, end: (rows.at(-1)?.number ?? 0) + 1 });
const ownTimeOf = ({ mapped, arrivedAt }: CopiedLine) => mapped.time ?? arrivedAt;

export class InMemoryHistory implements HistoryStore {
  /** In the order of their numbers and generations. */
  stored: Row[] = [];
  /** While it is set, every method throws it. */
  failure: Error | null = null;

  private readonly batches = new Set<string>();

  async append(
    { id, day, keepDays, generation = 0 }: CopyBatch,
    runs: Parameters<HistoryStore['append']>[1],
  ): Promise<void> {
    const rows: Row[] = [];
    for await (const run of runs)
      rows.push(...run.map((line) => ({ ...line, generation, partition: { day, keepDays } })));
    const latest = new Map((await this.all()).map((row) => [keyOf(row), row.generation]));
    if (this.batches.has(id)) return;
    this.batches.add(id);
    const isWanted = (row: Row) =>
      generation === 0 ? !latest.has(keyOf(row)) : (latest.get(keyOf(row)) ?? Infinity) < generation;
    this.stored = [...this.stored, ...rows.filter(isWanted)].sort(
      (a, b) => a.number - b.number || a.generation - b.generation,
    );
  }

  async extents(): Promise<HistoryExtent[]> {
    return groupsOf(await this.all(), ({ project }) => project).map((lines) => ({
      project: lines[0].project,
      ...rangeOf(lines),
      readings: groupsOf(lines, ({ reading }) => reading).map((rows) => ({
        reading: rows[0].reading,
        ...rangeOf(rows),
      })),
      lines: lines.length,
      rawBytes: lines.reduce((total, { bytes }) => total + bytes.length, 0),
      firstArrival: Math.min(...lines.map(({ arrivedAt }) => arrivedAt)),
      lastArrival: Math.max(...lines.map(({ arrivedAt }) => arrivedAt)),
      mostAhead: Math.max(...lines.map((line) => ownTimeOf(line) - line.arrivedAt)),
    }));
  }

  async runs(projects: readonly string[]): Promise<RowRun[]> {
    const rows = (await this.all()).filter(({ project }) => projects.includes(project));
    return groupsOf(rows, ({ project, reading, partition }) =>
      JSON.stringify([project, reading, partition]),
    ).map((run) => {
      const { project, reading, partition } = run[0];
      return {
        project,
        reading,
        partition,
        ...rangeOf(run),
        generation: Math.max(...run.map(({ generation }) => generation)),
      };
    });
  }

  async lines(selection: RowSelection, order: LineOrder, limit: number): Promise<HistoryPage> {
    const rows = await this.selected(selection);
    const selected = rows.filter(
      ({ number }, at) => selection.reading !== undefined || number !== rows[at + 1]?.number,
    );
    const wanted = (order === 'newest-first' ? selected.reverse() : selected).slice(0, limit);
    let size = 0;
    const lines = wanted
      .filter(({ bytes }) => (size += bytes.length) - bytes.length < HISTORY_PAGE_BYTES)
      .map(({ number, arrivedAt, bytes, generation }) => ({ number, arrivedAt, bytes, generation }));
    return { lines, more: wanted.length === limit || lines.length < wanted.length };
  }

  async aggregate(
    selections: readonly RowSelection[],
    question: AggregateQuestion,
  ): Promise<HistoryAggregate> {
    const lines = await Promise.all(selections.map((selection) => this.selected(selection)));
    const { samples, ...partial } = oracleAggregate(
      lines.flat(),
      selections[0]?.filter ?? EVERY_LINE,
      question,
    );
    return { ...partial, newest: samples.map(({ project, number }) => ({ project, number })) };
  }

  async remove(selections: readonly RowSelection[]): Promise<void> {
    const removed = new Set((await Promise.all(selections.map((each) => this.selected(each)))).flat());
    this.stored = this.stored.filter((line) => !removed.has(line));
  }

  async diskBytes(): Promise<number> {
    return (await this.all()).reduce((total, { bytes }) => total + bytes.length, 0);
  }

  missingGrants(): Promise<string[]> {
    return this.all().then(() => []);
  }

  private all(): Promise<Row[]> {
    return this.failure ? Promise.reject(this.failure) : Promise.resolve(this.stored);
  }

  private async selected(selection: RowSelection): Promise<Row[]> {
    const { reading, partition, generationBelow = Infinity } = selection;
    const { project, ranges, filter, arrivedFrom = -Infinity, arrivedBefore = Infinity } = selection;
    return (await this.all()).filter(
      (line) =>
        line.project === project &&
        ranges.some(({ start, end }) => line.number >= start && line.number < end) &&
        line.arrivedAt >= arrivedFrom &&
        line.arrivedAt < arrivedBefore &&
        line.reading === (reading ?? line.reading) &&
        line.generation < generationBelow &&
        (!partition ||
          (line.partition.day === partition.day && line.partition.keepDays === partition.keepDays)) &&
        oracleMatches(line, filter),
    );
  }
}

function groupsOf(lines: Row[], keyOf: (line: Row) => string): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const line of lines) if (!groups.get(keyOf(line))?.push(line)) groups.set(keyOf(line), [line]);
  return [...groups.values()];
}
