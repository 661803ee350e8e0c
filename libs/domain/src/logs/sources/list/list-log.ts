import { inParallel } from '../../../concurrency/index.js';
import { Refusal } from '../../../refusal/index.js';
import { type Millis, isoOrNull } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LogPolicies, LogPolicy } from '../../policy.js';
import { passesEverything, type LogFilter } from '../../query/filter/log-filter.js';
import {
  BEFORE_ANY_LINE,
  gapOnly,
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
import type { LogLists } from '../../storage/ports.js';
import { runsBackwards } from '../../storage/push-order.js';
import { ListPage, type ListedLine, type ListOrigin } from './list-page.js';
import { listAnchor, type ListPositions } from './list-position.js';
import { LIST_PAGE, ListReader, MAX_LIST_SHIFT, USUAL_SHIFT } from './list-reader.js';
import { ListRunReader } from './list-run-reader.js';
import { lineBefore } from './list-runs.js';
import { OldListParts, reaches, type CountedRun } from './old-list-part.js';
import { RunScanner } from './run-scanner.js';

/** A tail reads the end of an unchanged list at no more than this rate, however long the lines there are. */
const REREAD_BYTES_PER_MS = 4000;
const CHEAP_READ_BYTES = 400_000;

interface ListLogParts {
  lists: LogLists;
  reader: BlockReader;
  scanner: Scanner;
  policies: LogPolicies;
}

export function listLogs(parts: ListLogParts): LogSource<ListLog> {
  const oldParts = new OldListParts();
  return {
    async open(project) {
      const policy = parts.policies(project);
      const reader = new ListReader(parts.lists, project, policy.push);
      return new ListLog({ ...parts, oldParts }, reader, project, policy, await reader.readNewest());
    },
    async aggregate(logs, aggregation) {
      const ask = async (log: ListLog) => !aggregation.budget.spent && log.aggregate(aggregation);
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
  /** The index in `end` of the newest entry. */
  private readonly last: number;

  constructor(
    private readonly parts: ListLogParts & { oldParts: OldListParts },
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
    this.last = end.window.lines.ends.length - 1;
  }

  get tailPosition(): string {
    return this.hasLines ? this.end.tailPosition(this.last) : BEFORE_ANY_LINE;
  }

  mayBeNew(wasAdded: boolean): boolean {
    return this.hasLines && !wasAdded;
  }

  async mayReuse(age: Millis): Promise<boolean> {
    const { bytesRead } = this.end.window;
    const isCostly = bytesRead > CHEAP_READ_BYTES && age < bytesRead / REREAD_BYTES_PER_MS;
    return isCostly && (await this.parts.lists.length(this.project)) === this.length;
  }

  async *newestFirst(
    filter: LogFilter,
    start: ReadStart,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep> {
    const resumes = typeof start === 'object' && 'position' in start;
    // An older line can be the first to name a time, so the start's own time is not known yet.
    let rest: Place | null =
      resumes || this.hasLines
        ? { position: resumes ? start.position : this.end.position(this.last), sortTime: Infinity }
        : null;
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

  async follow(position: string): Promise<Followed> {
    const anchor = listAnchor(position);
    if (!anchor && position !== BEFORE_ANY_LINE) return gapOnly('storage-changed', this.tailPosition);
    const isAtEnd = anchor
      ? anchor.index === this.length - 1 && this.end.compare(this.last, anchor) === 'same'
      : !this.hasLines;
    if (isAtEnd) return { found: [], gap: null, more: false };

    const run = await this.runs.after(position);
    if (run) {
      const { page, start, end, more, isUnsure } = run;
      const gap = isUnsure ? gapOnly('trimmed', page.found(start - 1).tailPosition).gap : null;
      return { found: page.foundBetween(start, end), gap, more };
    }
    if ((anchor && (await this.reader.hasMovedUp(anchor))) || this.runsBackwards())
      return {
        found: [],
        gap: null,
        more: false,
        obstacle: { refusal: this.otherEnd(), position: this.tailPosition },
      };
    // When the whole list was searched, every line in it is newer than the lost one.
    const allNewer = (anchor?.index ?? 0) < MAX_LIST_SHIFT || this.length < MAX_LIST_SHIFT;
    return gapOnly('trimmed', allNewer ? BEFORE_ANY_LINE : this.tailPosition);
  }

  /** Lines' times need not be in order, so it reads to the oldest line, or to where it has found them all too old. */
  async aggregate(aggregation: Aggregation): Promise<boolean> {
    const [{ filter, budget }, { oldParts }] = [aggregation, this.parts];
    const list = `${this.policy.zone} ${this.project}`;
    const old = oldParts.before(list, filter.from, this.now);
    const runs: CountedRun[] = [];
    let reached = false;
    this.lacks.undatedLines = 0;
    for (let position = this.hasLines ? this.end.position(this.last) : undefined; position && !reached;) {
      const run = await this.runs.downFrom(position, LIST_PAGE, true);
      const latest = run && (await this.scanner.aggregate(run, aggregation));
      if (!run || latest === null) return false;
      runs.push({ position: run.page.found(run.end - 1).tailPosition, latest });
      reached = old !== null && reaches(run, old);
      position = lineBefore(run.page, run.start)?.position;
      if (position && !reached && budget.spent) return false;
    }
    oldParts.remember(list, runs, reached ? old : null, filter.from, this.now);
    return this.lacks.undatedLines === 0;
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
      ? this.aggregate({ ...aggregation, filter: { ...aggregation.filter, from, to: to - 1 } })
      : this.aggregateAfter(after, aggregation));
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

  /** When the place is lost, every line that is left came after it, and is counted. */
  private async aggregateAfter(after: string, aggregation: Aggregation): Promise<boolean> {
    if (after !== BEFORE_ANY_LINE && !listAnchor(after)) return false;
    let isWhole = true;
    for (let position = after; ;) {
      const run = await this.runs.after(position);
      if (!run && (position !== after || this.length >= MAX_LIST_SHIFT || this.runsBackwards())) return false;
      isWhole &&= run !== null && !run.isUnsure;
      if (run && (await this.scanner.aggregate(run, aggregation)) === null) return false;
      if (run && !run.more) return isWhole;
      if (aggregation.budget.spent) return false;
      position = run ? run.page.found(run.end - 1).tailPosition : BEFORE_ANY_LINE;
    }
  }

  private runsBackwards(): boolean {
    const page = new ListPage(this.origin, this.end);
    return runsBackwards(
      page
        .foundBetween(0, page.count)
        .map(({ line }) => line)
        .reverse(),
    );
  }

  private otherEnd(): Refusal {
    const used = this.policy.push === 'rpush' ? 'lpush' : 'rpush';
    const message = `Lines are being added at the oldest end of the list of ${this.project}. If its producer uses ${used.toUpperCase()}, set logPush: ${used} for the project.`;
    return new Refusal('conflict', 'log-push-order', message);
  }
}
