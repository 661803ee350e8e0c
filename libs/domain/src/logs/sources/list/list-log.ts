import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { type Millis, isoOrNull } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicies, LogPolicy } from '../../policy.js';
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
import type { Scanner } from '../../query/scan/ports.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { BlockReader } from '../../storage/blocks/block-reader.js';
import type { LogLists, LogQueues } from '../../storage/ports.js';
import { ListCounter, oldListParts, type OldListParts } from './list-counter.js';
import { ListPage, type ListedLine, type ListOrigin } from './list-page.js';
import { listAnchor, type ListPositions } from './list-position.js';
import { LIST_PAGE, ListReader, USUAL_SHIFT } from './list-reader.js';
import { lineBefore, ListRunReader } from './list-runs.js';
import { ListTail } from './list-tail.js';
import { RunScanner } from './run-scanner.js';

/** A tail reads the end of an unchanged list at no more than this rate, however long the lines there are. */
const REREAD_BYTES_PER_MS = 4000;
const CHEAP_READ_BYTES = 400_000;

interface ListLogParts {
  lists: LogLists;
  queues: LogQueues;
  reader: BlockReader;
  scanner: Scanner;
  policies: LogPolicies;
}

export function listLogs(parts: ListLogParts): LogSource<ListLog> {
  const oldParts = oldListParts();
  return {
    async open(project) {
      const policy = parts.policies(project);
      const reader = new ListReader(parts.lists, project, policy.push);
      return new ListLog(parts, oldParts, reader, project, policy, await reader.readNewest());
    },
    async aggregate(logs, aggregation) {
      const ask = async (log: ListLog) => !aggregation.budget.spent && log.counter.all(aggregation);
      return !(await inParallel(logs, ask, PROJECTS_AT_ONCE)).includes(false);
    },
  };
}

class ListLog implements ProjectLog {
  readonly storage = 'list';
  readonly isByArrival = false;
  readonly backlog = 0;
  readonly now: Millis;
  readonly problem: ProjectLog['problem'];
  readonly hasLines: boolean;
  readonly lacks: Lacks = { missingLines: 0, undatedLines: 0 };

  private readonly length: number;
  private readonly origin: ListOrigin;
  private readonly runs: ListRunReader;
  private readonly scanner: RunScanner;
  private readonly tail: ListTail;
  readonly counter: ListCounter;

  constructor(
    private readonly parts: ListLogParts,
    oldParts: OldListParts,
    private readonly reader: ListReader,
    readonly project: string,
    private readonly policy: LogPolicy,
    private readonly end: ListPositions,
  ) {
    ({ now: this.now, problem: this.problem, length: this.length } = end.window);
    this.origin = { project, mapper: new LineMapper(policy), settings: policy, now: this.now };
    this.runs = new ListRunReader(reader, this.origin);
    this.scanner = new RunScanner(parts.scanner, this.origin, this.lacks);
    this.hasLines = this.length > 0;
    this.tail = new ListTail(this.runs, end);
    this.counter = new ListCounter(this.runs, this.scanner, this.tail, oldParts);
  }

  get tailPosition(): string {
    return this.tail.position;
  }

  mayBeNew(wasAdded: boolean): boolean {
    return this.hasLines && !wasAdded;
  }

  async mayReuse(age: Millis): Promise<boolean> {
    const { bytesRead } = this.end.window;
    const isCostly = bytesRead > CHEAP_READ_BYTES && age < bytesRead / REREAD_BYTES_PER_MS;
    return (
      isCostly && (await this.parts.queues.lengths([this.project], 'list')).get(this.project) === this.length
    );
  }

  async *newestFirst(
    filter: LogFilter,
    start: ReadStart,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep> {
    const position = typeof start === 'object' && 'position' in start ? start.position : this.tail.newest;
    // An older line can be the first to name a time, so the start's own time is not known yet.
    let rest: Place | null = position === undefined ? null : { position, sortTime: Infinity };
    yield { found: [], rest };
    for (let size = passesEverything(filter) ? limit : LIST_PAGE, isSplit = false; rest; size = LIST_PAGE) {
      const run = await this.runs.downFrom(rest.position, size, isSplit);
      if (!run) {
        yield { found: [], rest: null, gap: true };
        return;
      }
      const { found, end } = await this.scanner.read(run, { filter, limit, budget, order: 'newest-first' });
      isSplit = end === run.start;
      rest = lineBefore(run.page, end);
      yield { found, rest };
    }
  }

  async *oldestFirst(filter: LogFilter, budget: SearchBudget): AsyncGenerator<FoundLine[]> {
    for (let position = BEFORE_ANY_LINE, left = this.length; left > 0;) {
      const next = await this.runs.after(position);
      // The producer has trimmed past us. It is not known by how many lines.
      if (!next) this.lacks.missingLines++;
      const run = next ?? (await this.runs.after(BEFORE_ANY_LINE));
      if (!run || run.start === run.end) return;
      const { page } = run;
      const firstEntry = page.firstEntryOf(run.start);
      run.end = Math.min(run.end, page.linesBefore(firstEntry + left));
      left -= page.firstEntryOf(run.end) - firstEntry;
      position = page.found(run.end - 1).tailPosition;
      yield (await this.scanner.read(run, { filter, budget, order: 'oldest-first' })).found;
    }
  }

  async around(position: string, before: number, after: number): Promise<LineContext | null> {
    if (!listAnchor(position)) throw storageChanged(this);
    const found = await this.runs.find(position, before + USUAL_SHIFT, after);
    if (!found) return null;
    if (found.isGuess) {
      const message = `The list of ${this.project} was trimmed, and that line can no longer be told from its copies.`;
      throw new Refusal('gone', 'line-repeated', message);
    }
    const page = new ListPage(this.origin, found.positions);
    const line = page.lineHolding(found.index);
    return {
      before: page.foundBetween(Math.max(line - before, 0), line),
      line: page.found(line),
      after: page.foundBetween(line + 1, line + 1 + after),
    };
  }

  follow(position: string): Promise<Followed> {
    return this.tail.follow(position);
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
      ? this.counter.all({ ...aggregation, filter: { ...aggregation.filter, from, to: to - 1 } })
      : this.counter.after(after, aggregation));
    return { position: this.tailPosition, finished, lostLines: false, behind: false };
  }

  /** Goes newest first, because a removal moves only the newer entries. */
  async *remove(
    filter: LogFilter,
    takes: (line: FoundLine) => boolean,
    budget: SearchBudget,
  ): AsyncGenerator<number> {
    for await (const { found, gap } of this.newestFirst(filter, 'newest', LIST_PAGE, budget)) {
      const taken = found.filter(takes) as ListedLine[];
      const entries = taken.flatMap((line) => line.entries);
      const isRemoved =
        entries.length === 0 || (await this.parts.lists.remove(this.project, this.policy.push, entries));
      if (gap || !isRemoved) {
        const message = `The lines of ${this.project} moved in its list, so the purge reads it again. If that lasts, check logPush.`;
        throw new Refusal('unavailable', 'list-moved', message);
      }
      yield taken.length;
    }
  }

  async usage(): Promise<LogUsage> {
    const [oldest, bytes, { removed }] = await Promise.all([
      this.reader.read(0, 0, USUAL_SHIFT),
      this.parts.lists.bytes(this.project),
      this.parts.reader.directory(this.project),
    ]);
    const [first, last] = [new ListPage(this.origin, oldest), new ListPage(this.origin, this.end)];
    const oldestAt = isoOrNull(first.count > 0 ? first.timeOf(0) : null);
    const newestAt = isoOrNull(last.count > 0 ? last.timeOf(last.count - 1) : null);
    const retention = { maxAge: this.policy.maxAge, maxLines: this.policy.maxLines, maxSize: null };
    return { retention, lines: this.length, bytes, rawBytes: null, backlog: 0, oldestAt, newestAt, removed };
  }
}
