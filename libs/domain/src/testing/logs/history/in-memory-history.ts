import {
  selectLines,
  errorGroupOf,
  filterMatcher,
  instanceOf,
  MAX_HISTORY_ERROR_GROUPS,
  versionOf,
  type HistoryErrors,
  HISTORY_PAGE_BYTES,
  packLines,
  PLAIN_LINES,
  type AggregateQuestion,
  type CopiedLine,
  type CopyBatch,
  type HistoryCount,
  type HistoryExtent,
  type HistoryOrder,
  type HistoryPage,
  type HistorySelection,
  type LogHistory,
  type PartialAggregate,
} from '../../../logs/index.js';
import type { Millis } from '../../../time/index.js';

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

  async counts(selection: HistorySelection, step: Millis | null): Promise<HistoryCount[]> {
    const timeOf = selection.filter.byArrival ? ({ arrivedAt }: CopiedLine) => arrivedAt : ownTimeOf;
    const keyOf = (line: CopiedLine) => `${line.mapped.level} ${step && Math.floor(timeOf(line) / step)}`;
    return groupsOf(await this.selected(selection), keyOf).map((lines) => ({
      level: lines[0].mapped.level,
      count: lines.length,
      earliest: Math.min(...lines.map(timeOf)),
      latest: Math.max(...lines.map(timeOf)),
    }));
  }

  async aggregate(selection: HistorySelection, question: AggregateQuestion): Promise<PartialAggregate> {
    const runs = groupsOf(await this.selected(selection), ({ reading }) => JSON.stringify(reading));
    const partials = runs.map((lines) => {
      const settings = { ...PLAIN_LINES, ...lines[0].reading };
      const arrivals = lines.map(({ arrivedAt }, index) => [index, arrivedAt] as const);
      const all = { start: 0, end: lines.length, limit: Infinity };
      const asked = { ...all, gather: question, filter: selection.filter, settings, arrivals };
      return selectLines(packLines(lines.map(({ bytes }) => bytes)), asked).aggregate as PartialAggregate;
    });
    return {
      matched: partials.reduce((total, { matched }) => total + matched, 0),
      rows: partials.flatMap(({ rows }) => rows),
      truncated: partials.some(({ truncated }) => truncated),
    };
  }

  async errorGroups(selection: HistorySelection, step: Millis): Promise<HistoryErrors[]> {
    const idOf = ({ mapped }: CopiedLine) => errorGroupOf(mapped)?.id ?? '';
    const groups = groupsOf((await this.selected(selection)).filter(idOf), idOf).map((lines) => {
      const countsOf = <T>(valueOf: (line: CopiedLine) => T | null) =>
        groupsOf(lines, (line) => String(valueOf(line))).flatMap((same): [T, number][] => {
          const value = valueOf(same[0]);
          return value === null ? [] : [[value, same.length]];
        });
      return {
        id: idOf(lines[0]),
        count: lines.length,
        firstArrival: lines[0].arrivedAt,
        newest: lines.at(-1)?.number ?? 0,
        instances: countsOf(({ mapped }) => instanceOf(mapped.metadata)),
        versions: countsOf(({ mapped }) => versionOf(mapped.metadata)),
        steps: countsOf((line) => Math.floor(ownTimeOf(line) / step) * step),
      };
    });
    return groups.sort((a, b) => b.count - a.count).slice(0, MAX_HISTORY_ERROR_GROUPS + 1);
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
    const matches = filterMatcher(filter);
    return (await this.all()).filter(
      (line) =>
        line.project === project &&
        ranges.some(({ start, end }) => line.number >= start && line.number < end) &&
        line.arrivedAt >= arrivedFrom &&
        line.arrivedAt < arrivedBefore &&
        matches(line.mapped, filter.byArrival ? line.arrivedAt : ownTimeOf(line)),
    );
  }
}

function groupsOf(lines: CopiedLine[], keyOf: (line: CopiedLine) => string): [CopiedLine, ...CopiedLine[]][] {
  const groups = new Map<string, [CopiedLine, ...CopiedLine[]]>();
  for (const line of lines) if (!groups.get(keyOf(line))?.push(line)) groups.set(keyOf(line), [line]);
  return [...groups.values()];
}
