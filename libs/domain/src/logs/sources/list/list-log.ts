import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { isoOrNull, type Millis } from '../../../time/index.js';
import { passesEverything, type LogFilter } from '../../query/filter/log-filter.js';
import {
  BEFORE_ANY_LINE,
  storageChanged,
  type Aggregation,
  type ArrivalsRead,
  type ArrivalWindow,
  type Followed,
  type FoundLine,
  type Lacks,
  type LineContext,
  type LogSource,
  type LogUsage,
  type Place,
  type ProjectLog,
  type ReadStart,
  type ReadStep,
} from '../../query/project-log.js';
import { PROJECTS_AT_ONCE } from '../../query/project-logs.js';
import type { SearchBudget } from '../../query/search-budget.js';
import { ListCounter } from './list-counter.js';
import { ListPage, type ListedLine } from './list-page.js';
import { listAnchor } from './list-position.js';
import { LIST_PAGE, ListReader, USUAL_SHIFT, type ListParts } from './list-reader.js';
import { findLine, lineBefore, runAfter, runDownFrom, scanRun } from './list-runs.js';
import { followList } from './list-tail.js';

/** A tail reads the end of an unchanged list at no more than this rate, however long the lines there are. */
const REREAD_BYTES_PER_MS = 4000;
const CHEAP_READ_BYTES = 400_000;

export function listLogs(parts: ListParts): LogSource<ListLog> {
  const counter = new ListCounter();
  return {
    open: async (project) => new ListLog(await ListReader.open(parts, project), counter),
    async aggregate(logs, aggregation) {
      const ask = ({ list }: ListLog) => counter.all(list, aggregation);
      return !(await inParallel(logs, ask, PROJECTS_AT_ONCE)).includes(false);
    },
  };
}

class ListLog implements ProjectLog {
  readonly storage = 'list';
  readonly isByArrival = false;
  readonly backlog = 0;
  readonly project: string;
  readonly now: Millis;
  readonly problem: ProjectLog['problem'];
  readonly hasLines: boolean;
  readonly lacks: Lacks;
  readonly tailPosition: string;

  constructor(
    readonly list: ListReader,
    private readonly counter: ListCounter,
  ) {
    ({ project: this.project, now: this.now, lacks: this.lacks, tailPosition: this.tailPosition } = list);
    this.problem = list.end.window.problem;
    this.hasLines = list.length > 0;
  }

  mayBeNew(wasAdded: boolean): boolean {
    return this.hasLines && !wasAdded;
  }

  async mayReuse(age: Millis): Promise<boolean> {
    const { end, parts, project, length } = this.list;
    const { bytesRead } = end.window;
    const isCostly = bytesRead > CHEAP_READ_BYTES && age < bytesRead / REREAD_BYTES_PER_MS;
    return isCostly && (await parts.queues.lengths([project], 'list')).get(project) === length;
  }

  async *newestFirst(
    filter: LogFilter,
    start: ReadStart,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep> {
    const { list } = this;
    const position = typeof start === 'object' && 'position' in start ? start.position : list.newest;
    // An older line can be the first to name a time, so the start's own time is not known yet.
    let rest: Place | null = position === undefined ? null : { position, sortTime: Infinity };
    yield { found: [], rest };
    for (let size = passesEverything(filter) ? limit : LIST_PAGE, isSplit = false; rest; size = LIST_PAGE) {
      const run = await runDownFrom(list, rest.position, size, isSplit);
      if (!run) {
        yield { found: [], rest: null, gap: true };
        return;
      }
      const { found, end } = await scanRun(list, run, { filter, limit, budget });
      isSplit = end === run.start;
      rest = lineBefore(run.page, end);
      yield { found, rest };
    }
  }

  async *oldestFirst(filter: LogFilter, budget: SearchBudget): AsyncGenerator<FoundLine[]> {
    for (let position = BEFORE_ANY_LINE, left = this.list.length; left > 0;) {
      const next = await runAfter(this.list, position);
      // The producer has trimmed past us. It is not known by how many lines.
      if (!next) this.lacks.missingLines++;
      const run = next ?? (await runAfter(this.list, BEFORE_ANY_LINE));
      if (!run || run.start === run.end) return;
      const { page } = run;
      const firstEntry = page.firstEntryOf(run.start);
      run.end = Math.min(run.end, page.linesBefore(firstEntry + left));
      left -= page.firstEntryOf(run.end) - firstEntry;
      position = page.found(run.end - 1).tailPosition;
      yield (await scanRun(this.list, run, { filter, budget })).found.reverse();
    }
  }

  async around(position: string, before: number, after: number): Promise<LineContext | null> {
    if (!listAnchor(position)) throw storageChanged(this);
    const found = await findLine(this.list, position, before + USUAL_SHIFT, after);
    if (!found) return null;
    if (found.isGuess) {
      const message = `The list of ${this.project} was trimmed, and that line can no longer be told from its copies.`;
      throw new Refusal('gone', 'line-repeated', message);
    }
    const page = new ListPage(this.list, found.positions);
    const line = page.lineHolding(found.index);
    return {
      before: page.foundBetween(Math.max(line - before, 0), line),
      line: page.found(line),
      after: page.foundBetween(line + 1, line + 1 + after),
    };
  }

  follow(position: string): Promise<Followed> {
    return followList(this.list, position);
  }

  /** A list does not know when lines arrived, so their own times stand in. */
  async aggregateArrivals(
    { from, to, after }: ArrivalWindow,
    aggregation: Aggregation,
  ): Promise<ArrivalsRead> {
    if (aggregation.question.stepsByArrival) {
      const message = `${this.project} has list storage, which does not know when lines arrived. Log alerts need LOG_STORAGE=indexed, or logStorage: indexed for the project.`;
      throw new Refusal('conflict', 'needs-indexed-storage', message);
    }
    const finished = await (after === undefined
      ? this.counter.all(this.list, { ...aggregation, filter: { ...aggregation.filter, from, to: to - 1 } })
      : this.counter.after(this.list, after, aggregation));
    return { position: this.tailPosition, finished, lostLines: false, behind: false };
  }

  /** Goes newest first, because a removal moves only the newer entries. */
  async *remove(
    filter: LogFilter,
    takes: (line: FoundLine) => boolean,
    budget: SearchBudget,
  ): AsyncGenerator<number> {
    const { parts, project, settings } = this.list;
    for await (const { found, gap } of this.newestFirst(filter, 'newest', LIST_PAGE, budget)) {
      const taken = found.filter(takes) as ListedLine[];
      const entries = taken.flatMap((line) => line.entries);
      const isRemoved = entries.length === 0 || (await parts.lists.remove(project, settings.push, entries));
      if (gap || !isRemoved) {
        const message = `The lines of ${this.project} moved in its list, so the purge reads it again. If that lasts, check logPush.`;
        throw new Refusal('unavailable', 'list-moved', message);
      }
      yield taken.length;
    }
  }

  async usage(): Promise<LogUsage> {
    const { parts, project, settings, length, end } = this.list;
    const [oldest, bytes, { removed }] = await Promise.all([
      this.list.read(0, 0, USUAL_SHIFT),
      parts.lists.bytes(project),
      parts.reader.directory(project),
    ]);
    const [oldestAt, newestAt] = [
      isoOrNull(new ListPage(this.list, oldest).times.at(0)),
      isoOrNull(new ListPage(this.list, end).times.at(-1)),
    ];
    const retention = { maxAge: settings.maxAge, maxLines: settings.maxLines, maxSize: null };
    return { retention, lines: length, bytes, rawBytes: null, backlog: 0, oldestAt, newestAt, removed };
  }
}
