import {
  EVERY_LINE,
  HISTORY_PAGE_BYTES,
  type AggregateQuestion,
  addressesIn,
  arrivalAt,
  LineMapper,
  lineReader,
  mappingOf,
  messageField,
  searchableText,
  type CopiedLines,
  type HistoryLine,
  type CopyBatch,
  type HistoryAggregate,
  type HistoryExtent,
  type HistoryPage,
  type HistoryStore,
  type LineOrder,
  type Partition,
  type RowSelection,
} from '../../../logs/index.js';
import { oracleAggregate, oracleMatches, type OracleLine } from '../oracle.js';

type Row = HistoryLine & OracleLine & { reading: string; partition: Partition };

const keyOf = ({ project, number }: Row) => `${number} ${project}`;
const rangeOf = (rows: [Row, ...Row[]]) => ({ start: rows[0].number, end: (rows.at(-1)?.number ?? 0) + 1 });
const ownTimeOf = ({ mapped, arrivedAt }: Row) => mapped.time ?? arrivedAt;

function rowsOf({ project, settings, segment, rows, numberOf }: CopiedLines) {
  const [bytesAt, mapper] = [lineReader(segment), new LineMapper(settings)];
  const templates = messageField('template')?.read(segment, Uint16Array.from(rows));
  return rows.map((row) => {
    const [bytes, arrivedAt] = [bytesAt(row), arrivalAt(segment.summary.arrivals, row)];
    const mapped = mapper.mapPlain(bytes, arrivedAt);
    const fromMessage = new Map([
      ['template', templates?.textsAt(templates.codes[row] ?? 0) ?? []],
      ['address', addressesIn(searchableText(mapped.message))],
    ]);
    return {
      project,
      number: numberOf(row),
      arrivedAt,
      bytes,
      reading: mappingOf(settings),
      mapped,
      fromMessage,
    };
  });
}

function pageOf(rows: Row[], limit: number): HistoryPage {
  let size = 0;
  const lines = rows
    .slice(0, limit)
    .filter(({ bytes }) => (size += bytes.length) - bytes.length < HISTORY_PAGE_BYTES)
    .map(({ project, number, arrivedAt, bytes, generation }) => ({
      project,
      number,
      arrivedAt,
      bytes,
      generation,
    }));
  return { lines, more: lines.length === limit || size >= HISTORY_PAGE_BYTES };
}

export class InMemoryHistory implements HistoryStore {
  /** In the order of their numbers and generations. */
  stored: Row[] = [];
  /** While it is set, every method throws it. */
  failure: Error | null = null;

  private readonly batches = new Set<string>();

  constructor(private readonly clock = { time: Date.now() }) {}

  async append(
    { id, day, keepDays, generation = 0, deadline = Infinity }: CopyBatch,
    runs: Parameters<HistoryStore['append']>[1],
  ): Promise<void> {
    const rows: Row[] = [];
    for await (const run of runs)
      rows.push(...rowsOf(run).map((line) => ({ ...line, generation, partition: { day, keepDays } })));
    const latest = new Map((await this.all()).map((row) => [keyOf(row), row.generation]));
    if (this.clock.time > deadline) throw new Error('The insert came too late');
    if (this.batches.has(id)) return;
    this.batches.add(id);
    const isWanted = (row: Row) =>
      generation === 0 ? !latest.has(keyOf(row)) : (latest.get(keyOf(row)) ?? Infinity) < generation;
    this.stored = [...this.stored, ...rows.filter(isWanted)].sort(
      (a, b) => a.number - b.number || a.generation - b.generation,
    );
  }

  now(): Promise<number> {
    return this.all().then(() => this.clock.time);
  }

  async extents(): Promise<HistoryExtent[]> {
    return groupsOf(await this.all(), ({ project }) => project).map((lines) => ({
      project: lines[0].project,
      ...rangeOf(lines),
      readings: groupsOf(lines, ({ reading }) => reading).map((rows) => ({
        reading: rows[0].reading,
        ...rangeOf(rows),
        generation: Math.max(...rows.map(({ generation }) => generation)),
        newest: rows
          .map(({ partition }) => partition)
          .reduce((a, b) => ((a.day - b.day || a.keepDays - b.keepDays) > 0 ? a : b)),
      })),
      lines: lines.length,
      rawBytes: lines.reduce((total, { bytes }) => total + bytes.length, 0),
      firstArrival: Math.min(...lines.map(({ arrivedAt }) => arrivedAt)),
      lastArrival: Math.max(...lines.map(({ arrivedAt }) => arrivedAt)),
      mostAhead: Math.max(...lines.map((line) => ownTimeOf(line) - line.arrivedAt)),
    }));
  }

  async lines(selection: RowSelection, order: LineOrder, limit: number): Promise<HistoryPage> {
    const rows = await this.selected(selection);
    const selected = rows.filter(
      ({ number }, at) => selection.reading !== undefined || number !== rows[at + 1]?.number,
    );
    return pageOf(order === 'newest-first' ? selected.reverse() : selected, limit);
  }

  async anyLines(selections: readonly RowSelection[], limit: number): Promise<HistoryPage> {
    return pageOf((await Promise.all(selections.map((each) => this.selected(each)))).flat(), limit);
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
