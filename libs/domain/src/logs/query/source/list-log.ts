import { Refusal } from '../../../refusal/index.js';
import { type Millis, isoOrNull } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import { runsBackwards } from '../../storage/push-order.js';
import type { LogPolicies, LogPolicy } from '../../policy.js';
import type { BlockReader } from '../../storage/blocks/block-reader.js';
import type { LogLists } from '../../storage/ports.js';
import type { AggregateQuestion, PartialAggregate } from '../aggregate/partial-aggregate.js';
import { EVERY_LINE, passesEverything, type LogFilter } from '../filter/log-filter.js';
import type { BlockScanner } from '../ports.js';
import type { SearchBudget } from '../search-budget.js';
import { ListPage, type ListOrigin } from './list-page.js';
import { listAnchor, type ListPositions } from './list-position.js';
import { LIST_PAGE, ListReader, MAX_LIST_SHIFT, USUAL_SHIFT } from './list-reader.js';
import { ListRunReader } from './list-run-reader.js';
import { lineBefore, type Run } from './list-runs.js';
import { OldListParts, reaches, type CountedRun } from './old-list-part.js';
import {
  BEFORE_ANY_LINE,
  gapOnly,
  storageChanged,
  type ArrivalsCounted,
  type Followed,
  type FoundLine,
  type LineCounter,
  type LogSource,
  type LogUsage,
  type Place,
  type ProjectLog,
  type ReadStep,
  type LineContext,
  type ReadStart,
} from './project-log.js';
import { withoutRange, hasRange, RunMatcher } from './run-matcher.js';

/** A tail reads the end of an unchanged list at no more than this rate, however long the lines there are. */
const REREAD_BYTES_PER_MS = 4000;
const CHEAP_READ_BYTES = 400_000;

interface ListLogParts {
  lists: LogLists;
  blocks: BlockReader;
  scanner: BlockScanner;
  oldParts: OldListParts;
}

export function listLogs(
  lists: LogLists,
  blocks: BlockReader,
  scanner: BlockScanner,
  policies: LogPolicies,
): LogSource {
  const parts = { lists, blocks, scanner, oldParts: new OldListParts() };
  return {
    async open(project) {
      const policy = policies(project);
      const reader = new ListReader(lists, project, policy.push);
      return new ListLog(parts, reader, project, policy, await reader.readNewest());
    },
  };
}

class ListLog implements ProjectLog {
  readonly storage = 'list';
  readonly backlog = 0;
  readonly now: Millis;
  readonly problem: ProjectLog['problem'];
  readonly hasLines: boolean;
  missingLines = 0;

  private readonly length: number;
  private readonly origin: ListOrigin;
  private readonly runs: ListRunReader;
  private readonly matcher: RunMatcher;
  /** The index in `end` of the newest entry. */
  private readonly last: number;

  constructor(
    private readonly parts: ListLogParts,
    private readonly reader: ListReader,
    readonly project: string,
    private readonly policy: LogPolicy,
    private readonly end: ListPositions,
  ) {
    ({ now: this.now, problem: this.problem, length: this.length } = end.window);
    this.origin = { project, mapper: new LineMapper(policy), settings: policy, now: this.now };
    this.runs = new ListRunReader(reader, this.origin);
    this.matcher = new RunMatcher(this.origin);
    this.hasLines = this.length > 0;
    this.last = end.window.lines.ends.length - 1;
  }

  get undatedLines(): number {
    return this.matcher.undatedLines;
  }

  get tailPosition(): string {
    return this.hasLines ? this.end.tailPosition(this.last) : BEFORE_ANY_LINE;
  }

  async mayReuse(age: Millis): Promise<boolean> {
    const { bytesRead } = this.end.window;
    const isCostly = bytesRead > CHEAP_READ_BYTES && age < bytesRead / REREAD_BYTES_PER_MS;
    return isCostly && (await this.parts.lists.length(this.project)) === this.length;
  }

  async *newestFirst(filter: LogFilter, start: ReadStart, limit: number): AsyncGenerator<ReadStep> {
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
      const matches = this.matcher.matchesIn(run, filter, limit);
      isSplit = matches.length < limit;
      rest = lineBefore(run.page, isSplit ? run.start : (matches[0] ?? 0));
      yield { found: matches.map((line) => run.page.found(line)).reverse(), rest };
    }
  }

  async *oldestFirst(filter: LogFilter): AsyncGenerator<FoundLine[]> {
    for (let position = BEFORE_ANY_LINE, left = this.length; left > 0;) {
      const next = await this.runs.after(position);
      // The producer has trimmed past us. It is not known by how many lines.
      if (!next) this.missingLines++;
      const run = next ?? (await this.runs.after(BEFORE_ANY_LINE));
      if (!run || run.start === run.end) return;
      const { page } = run;
      const firstEntry = page.firstEntryOf(run.start);
      run.end = Math.min(run.end, page.linesBefore(firstEntry + left));
      left -= page.firstEntryOf(run.end) - firstEntry;
      position = page.found(run.end - 1).tailPosition;
      yield this.matcher.matchesIn(run, filter, Infinity).map((line) => page.found(line));
    }
  }

  async around(position: string, before: number, after: number): Promise<LineContext | null> {
    if (!listAnchor(position)) throw storageChanged(this);
    const found = await this.runs.find(position, before + USUAL_SHIFT, after);
    if (!found) return null;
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

  async count(filter: LogFilter, counter: LineCounter, budget: SearchBudget): Promise<boolean> {
    const { oldParts } = this.parts;
    const list = `${this.policy.zone} ${this.project}`;
    const [old, anyTime] = [oldParts.before(list, filter.from, this.now), withoutRange(filter)];
    const runs: CountedRun[] = [];
    const visit = (run: Run) => {
      let latest = -Infinity;
      for (const { time, level, instance } of this.matcher.pointsIn(run, anyTime)) {
        latest = Math.max(latest, time);
        if (time >= filter.from && time <= filter.to) counter.add(time, level, 1, instance);
      }
      runs.push({ position: run.page.found(run.end - 1).tailPosition, latest });
    };
    let reached = false;
    const finished = await this.visitAll(
      budget,
      visit,
      (run) => (reached = old !== null && reaches(run, old)),
    );
    if (finished && passesEverything(anyTime))
      oldParts.remember(list, runs, reached ? old : null, filter.from, this.now);
    return finished;
  }

  aggregateArrivals(): Promise<never> {
    const message = `${this.project} has list storage, which does not know when lines arrived. Log alerts need LOG_STORAGE=indexed, or logStorage: indexed for the project.`;
    return Promise.reject(new Refusal('conflict', 'needs-indexed-storage', message));
  }

  aggregate(
    filter: LogFilter,
    question: AggregateQuestion,
    merge: (partial: PartialAggregate) => void,
    budget: SearchBudget,
  ): Promise<boolean> {
    return this.visitAll(budget, async (run) => {
      const needsTimes = hasRange(filter) || Boolean(question.step);
      const arrivals = needsTimes ? run.page.arrivals() : ([[0, this.now]] as const);
      // No line of the page names a time, so its matches are only counted as left out.
      if (!arrivals) return void this.matcher.pointsIn(run, filter);
      const wanted = { filter, arrivals, gather: question };
      const source = run.page.lines;
      const [selected] = budget.fitsMainThread(source.bytes.length)
        ? [this.matcher.select(run, wanted)]
        : await this.parts.scanner.scan([{ source, selection: this.matcher.selection(run, wanted) }], budget);
      if (selected?.aggregate) merge(selected.aggregate);
    });
  }

  async countArrivals(
    from: Millis,
    to: Millis,
    counter: LineCounter,
    budget: SearchBudget,
    after?: string,
  ): Promise<ArrivalsCounted> {
    const finished = await (after === undefined
      ? this.count({ ...EVERY_LINE, from, to: to - 1 }, counter, budget)
      : this.countAfter(after, counter, budget));
    return { incomplete: !finished, behind: false, position: this.tailPosition };
  }

  async usage(): Promise<LogUsage> {
    const [oldest, bytes, { removed }] = await Promise.all([
      this.reader.read(0, 0, USUAL_SHIFT),
      this.parts.lists.bytes(this.project),
      this.parts.blocks.directory(this.project),
    ]);
    const [first, last] = [new ListPage(this.origin, oldest), new ListPage(this.origin, this.end)];
    const oldestAt = isoOrNull(first.count > 0 ? first.timeOf(0) : null);
    const newestAt = isoOrNull(last.count > 0 ? last.timeOf(last.count - 1) : null);
    return { lines: this.length, bytes, rawBytes: null, backlog: 0, oldestAt, newestAt, removed };
  }

  /** Reads to the oldest line whatever the range, since lines' times need not be in order. */
  private async visitAll(
    budget: SearchBudget,
    visit: (run: Run) => void | Promise<void>,
    isLast?: (run: Run) => boolean,
  ): Promise<boolean> {
    for (let position = this.hasLines ? this.end.position(this.last) : undefined; position;) {
      const run = await this.runs.downFrom(position, LIST_PAGE, true);
      if (!run) return false;
      await visit(run);
      if (isLast?.(run)) break;
      position = lineBefore(run.page, run.start)?.position;
      if (position && budget.spent) return false;
    }
    return this.undatedLines === 0;
  }

  /** When the place is lost, every line that is left came after it, and is counted. */
  private async countAfter(after: string, counter: LineCounter, budget: SearchBudget): Promise<boolean> {
    if (after !== BEFORE_ANY_LINE && !listAnchor(after)) return false;
    let isWhole = true;
    for (let position = after; ;) {
      const run = await this.runs.after(position);
      if (!run && (position !== after || this.length >= MAX_LIST_SHIFT || this.runsBackwards())) return false;
      isWhole &&= run !== null && !run.isUnsure;
      if (run)
        for (const { level, instance } of this.matcher.select(run, { gather: 'points' }).points)
          counter.add(this.now, level, 1, instance);
      if (run && !run.more) return isWhole;
      if (budget.spent) return false;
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
