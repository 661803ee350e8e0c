import { Refusal } from '../../../refusal/index.js';
import { isoOrNull, SECOND, type Millis } from '../../../time/index.js';
import { DEFAULT_LOG_AGE, type LogPolicies } from '../../policy.js';
import { EVERY_LINE, type LogFilter } from '../../query/filter/log-filter.js';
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
  type ProjectLog,
  type ReadStart,
  type ReadStep,
} from '../../query/project-log.js';
import type { SearchBudget } from '../../query/search-budget.js';
import { bytesIn, damagedLinesIn, linesIn } from '../../storage/blocks/block-reader.js';
import type { LineNumber } from '../../storage/blocks/block.js';
import { storedNumber, storedPosition } from '../../storage/blocks/position.js';
import { firstLines, type NumberedLines } from '../numbered-lines.js';
import { arrivalRange, clockWentBack, isIntakeBehind, oldestArrival } from './arrival-range.js';
import { followBlocks, tailPositionOf } from './follow-blocks.js';
import { aggregateInRedis, RedisLines, type RedisLinesParts } from './redis-lines.js';

/** Intake keeps an event open for two seconds, in case more of its lines come. */
const OPEN_EVENT_WAIT = 3 * SECOND;

export function indexedLogs(
  parts: RedisLinesParts & { policies: LogPolicies },
): LogSource<IndexedLog<RedisLines>> {
  return {
    async open(project) {
      const recent = new RedisLines(parts, await parts.reader.directory(project), parts.policies(project));
      return new IndexedLog(recent, recent);
    },
    aggregate: (logs, aggregation) =>
      aggregateInRedis(
        logs.map(({ recent }) => recent),
        aggregation,
      ),
  };
}

/** A project in `indexed` storage. Tails and counts by arrival read only the lines in Redis. */
export class IndexedLog<Lines extends NumberedLines = NumberedLines> implements ProjectLog {
  readonly storage = 'indexed';
  readonly isByArrival = true;
  readonly project: string;
  readonly now: Millis;
  readonly problem: ProjectLog['problem'];
  readonly hasLines: boolean;
  readonly backlog: number;
  readonly tailPosition: string;
  readonly lacks: Lacks;

  constructor(
    readonly recent: RedisLines,
    readonly lines: Lines,
  ) {
    const { directory } = recent;
    ({ project: this.project, now: this.now, problem: this.problem } = directory);
    this.hasLines = lines.hasLines;
    this.backlog = directory.listed + directory.staged + directory.openEntries;
    this.tailPosition = tailPositionOf(directory);
    this.lacks = recent.lacks;
  }

  /** Redis may have been emptied since it was added. */
  mayBeNew(): boolean {
    return this.backlog > 0 && (!this.hasLines || this.tailPosition === BEFORE_ANY_LINE);
  }

  async *newestFirst(
    filter: LogFilter,
    start: ReadStart,
    limit: number,
    budget: SearchBudget,
  ): AsyncGenerator<ReadStep> {
    const end = await this.endFor(start, filter);
    // Asked for before the first step, so that history knows all of a page's projects before it reads one.
    const steps = this.lines.down(filter, end, limit, budget);
    const resumes = typeof start === 'object' && 'position' in start;
    yield {
      found: [],
      rest: this.lines.placeBefore(end, filter),
      gap: resumes && !this.lines.placeBefore(end, EVERY_LINE),
    };
    yield* steps;
  }

  async *oldestFirst(filter: LogFilter, budget: SearchBudget): AsyncGenerator<FoundLine[]> {
    yield* this.lines.up(filter, 0, Infinity, budget);
    // Retention has overtaken the reader, which leaves a hole among the lines that it got.
    this.lacks.missingLines += await this.lines.countLost();
  }

  async around(
    position: string,
    before: number,
    after: number,
    budget: SearchBudget,
  ): Promise<LineContext | null> {
    const number = storedNumber(position);
    if (number === null) throw storageChanged(this);
    const steps = this.lines.up(EVERY_LINE, number, after + 1, budget);
    const [line, ...newer] = await firstLines(steps, after + 1, budget);
    if (line?.position !== position) {
      if (!this.recent.isMissing(number)) return null;
      const message = `That line of ${this.project} is in a block that is damaged or missing in Redis. Run diagnostics.`;
      throw new Refusal('gone', 'line-damaged', message);
    }
    const older = await firstLines(this.lines.down(EVERY_LINE, number, before, budget), before, budget);
    return { before: older.reverse(), line, after: newer };
  }

  follow(position: string, budget: SearchBudget): Promise<Followed> {
    return followBlocks(this.recent, position, budget);
  }

  async aggregateArrivals(window: ArrivalWindow, { merge, ...scan }: Aggregation): Promise<ArrivalsRead> {
    const { directory, parts, removed } = this.recent;
    const { isWhole, ...range } = await arrivalRange(parts.reader, directory, window);
    let stoppedAt: LineNumber | undefined;
    const steps = this.recent.scan(range, { ...scan, order: 'oldest-first' });
    for await (const { partials, found, next } of steps) {
      merge(partials, found);
      stoppedAt = next?.start;
      if (scan.budget.spent) break;
    }
    return {
      position: stoppedAt === undefined ? this.tailPosition : storedPosition(stoppedAt - 1),
      finished: stoppedAt === undefined,
      lostLines:
        !isWhole ||
        removed.length > 0 ||
        this.lacks.missingLines > 0 ||
        (window.to === Infinity && clockWentBack(directory)),
      behind: isIntakeBehind(directory, window.to === Infinity ? this.now - OPEN_EVENT_WAIT : window.to),
    };
  }

  async usage(): Promise<LogUsage> {
    const { directory, parts } = this.recent;
    const { maxAge, maxLines, maxSize } = this.recent.settings;
    return {
      retention: { maxAge: maxAge ?? DEFAULT_LOG_AGE, maxLines, maxSize },
      lines: linesIn(directory),
      bytes: bytesIn(directory),
      rawBytes: directory.blocks.reduce((total, { rawBytes }) => total + rawBytes, 0),
      backlog: this.backlog,
      oldestAt: isoOrNull(await oldestArrival(parts.reader, directory)),
      newestAt: isoOrNull(directory.blocks.at(-1)?.lastArrival),
      removed: directory.removed,
      damagedLines: damagedLinesIn(directory) || undefined,
      trimmedBeforeIntakeAt: isoOrNull(directory.trimmedAt || null) ?? undefined,
    };
  }

  private async endFor(start: ReadStart, filter: LogFilter): Promise<LineNumber> {
    if (start === 'newest') return Infinity;
    if ('position' in start) return (storedNumber(start.position) ?? -1) + 1;
    return this.lines.endOfArrivals(start.arrivedBefore, filter);
  }
}
