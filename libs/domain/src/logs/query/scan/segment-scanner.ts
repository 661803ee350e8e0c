import { isEqual, sumBy } from 'es-toolkit';
import type { Millis, MonotonicClock } from '../../../time/index.js';
import { LineMapper } from '../../line/line-mapper.js';
import { withinSteps } from '../../line/pattern.js';
import type { BlockBytes } from '../../storage/blocks/ports.js';
import { arrivalAt } from '../../storage/segments/arrivals.js';
import { bytesOf } from '../aggregate/group-table.js';
import { LineSampler } from '../aggregate/line-sampler.js';
import { SegmentAggregator } from '../aggregate/segment-aggregator.js';
import { rowsBetween, type Rows } from '../columns/rows.js';
import { FilterPlan, type Matches } from '../filter/filter-plan.js';
import { hasRange, withoutRange } from '../filter/log-filter.js';
import { PrintedLines } from '../pipeline/printed-lines.js';
import { SeriesSampler } from '../pipeline/series-sampler.js';
import type { ScanResult, ScanRun, ScanSource, ScanTask } from './ports.js';
import { SegmentCache, type OpenSegment } from './segment-cache.js';

/** A scan lets the others on its thread run after this long. */
const TURN: Millis = 5;
/** A pattern starts with this many rows at a time, and is given more for as long as it is quick. */
const FIRST_SLICE = 1;
/** A slice that has grown on cheap rows can meet costly ones. It is then given up, and starts small again. */
const MAX_SLICE_STEPS = 50_000_000;
const [MOST_FETCHED_AT_ONCE, MOST_FETCHED_BYTES] = [256, 8 * 1024 * 1024];
/** The caller merges a larger answer before it asks for more, so that the memory stays bounded. */
const [MAX_PARTIAL_ROWS, MAX_PARTIAL_BYTES] = [20_000, 16 * 1024 * 1024];
const NO_BYTES = new Uint8Array();

/** The one evaluator. It runs filters and aggregates on segments. */
export class SegmentScanner {
  private readonly cache: SegmentCache;
  /** A page scans each project with the same filter, and a plan takes longer to make than to run. */
  private last: { of: unknown; plan: FilterPlan } | undefined;

  constructor(
    store: BlockBytes,
    private readonly clock: MonotonicClock,
    cacheBytes: number,
  ) {
    this.cache = new SegmentCache(store, clock, cacheBytes);
  }

  scan(task: ScanTask): Promise<ScanResult> {
    const { filter, withPurged } = task;
    if (!this.last || !isEqual(this.last.of, [filter, withPurged]))
      this.last = { of: [filter, withPurged], plan: new FilterPlan(filter, withPurged) };
    return new Scan(task, this.last.plan, this.cache, this.clock).run();
  }
}

/** `unmatched`: its summary or its words rule it out. */
type Prepared = OpenSegment | 'unmatched' | 'unreadable';

class Scan {
  private readonly aggregator: SegmentAggregator | SeriesSampler | undefined;
  private readonly sampler: LineSampler | undefined;
  private readonly askedAt: Millis;
  private readonly deadline: Millis;
  private turnEnds: Millis;
  private slice: number;
  private lines = 0;
  private bytes = 0;

  constructor(
    private readonly task: ScanTask,
    private readonly plan: FilterPlan,
    private readonly cache: SegmentCache,
    private readonly clock: MonotonicClock,
  ) {
    const sampling = task.filter.pipeline?.sampling;
    this.aggregator = sampling
      ? new SeriesSampler(sampling)
      : task.question && new SegmentAggregator(task.question);
    if (task.question?.samples) this.sampler = new LineSampler(task.question.by[0] ?? '');
    this.askedAt = clock.elapsed() - (task.age ?? 0);
    this.deadline = clock.elapsed() + task.timeLimit;
    this.turnEnds = clock.elapsed() + TURN;
    this.slice = this.plan.isCostly ? FIRST_SLICE : Infinity;
  }

  async run(): Promise<ScanResult> {
    const runs: ScanRun[] = [];
    for await (const [source, prepared] of this.prepareAll()) {
      const { start, end } = source;
      const run: ScanRun = { start, end: prepared === 'unmatched' ? start : end, found: [] };
      runs.push(run);
      if (typeof prepared === 'object') await this.read(source, prepared, run);
      if (prepared === 'unreadable') run.isUnreadable = true;
      // A reader from old to new goes on later from one position, so it must leave no hole behind it.
      if (this.isOver || (run.isUnreadable && this.task.order === 'oldest-first')) break;
    }
    return { runs, partials: this.aggregator ? [this.aggregator.partial] : [] };
  }

  /** Fetches for several segments at once. A scan for a few lines starts with one, so that it wastes little. */
  private async *prepareAll(): AsyncGenerator<[ScanSource, Prepared]> {
    const { sources } = this.task;
    for (let at = 0, width = this.aggregator ? MOST_FETCHED_AT_ONCE : 1; at < sources.length;) {
      const group = sources.slice(at, at + width);
      let bytes = 0;
      const isTooMuch = (source: ScanSource) =>
        'block' in source && (bytes += source.block.bytes) > MOST_FETCHED_BYTES;
      const costly = group.findIndex((source) => !this.cache.isStored(source) || isTooMuch(source));
      if (costly >= 0) group.length = Math.max(costly, 1);
      const prepared = await Promise.all(group.map((source) => this.prepare(source)));
      for (const [nth, source] of group.entries()) yield [source, prepared[nth] as Prepared];
      at += group.length;
      width = Math.min(4 * width, MOST_FETCHED_AT_ONCE);
    }
  }

  private async prepare(source: ScanSource): Promise<Prepared> {
    const { plan, aggregator, cache } = this;
    const open = await cache.open(source);
    if (!open) return 'unreadable';
    const { summary } = open.segment;
    // Lines in no block are always read, so that the caller learns of their times.
    let mayMatch = !('block' in source) || plan.mayMatch(summary);
    if (mayMatch && plan.hasWords && open.mayHold) {
      if (!(await open.load({ words: true }))) return 'unreadable';
      mayMatch = plan.mayMatch(summary, open.mayHold);
    }
    if (!mayMatch) return (cache.keep(source, open, this.askedAt), 'unmatched');
    const [own, other] = [plan.needs(summary), aggregator?.needs(plan.summaryOf(summary))];
    const needs = { columns: own.columns.concat(other?.columns ?? []), times: own.times || other?.times };
    return (await open.load(needs)) ? open : 'unreadable';
  }

  /** Narrows `run` to the rows that are left. */
  private async read(source: ScanSource, open: OpenSegment, run: ScanRun): Promise<void> {
    const { task, clock, aggregator } = this;
    const { filter, question, order } = task;
    const asksTime = !question?.undatedAsNow && Boolean(question?.step ?? question?.times);
    const isUndated = !open.isDated && (hasRange(filter) || asksTime);
    const plan = isUndated ? new FilterPlan(withoutRange(filter)) : this.plan;
    const { project, settings, arrivalBefore = -Infinity } = source;
    if (plan.pipeline) {
      const printed = (open.printed ??= new PrintedLines(open.segment, new LineMapper(settings), project));
      if (plan.pipeline.needsLines(printed) && !(printed.bytesAt ??= await open.lineReader()))
        return void (run.isUnreadable = true);
    }
    const place = { project, arrivalBefore, printed: open.printed };
    if (!('block' in source)) run.latest = open.isDated ? open.segment.summary.latest : Infinity;

    do {
      const began = clock.elapsed();
      const size = Math.min(this.slice, run.end - run.start);
      const first = order === 'newest-first' ? run.end - size : run.start;
      const select = () => plan.select(open.segment, rowsBetween(first, first + size), place);
      const matches = withinSteps(plan.isCostly && size > 1 ? MAX_SLICE_STEPS : Infinity, select);
      if (!matches) {
        this.slice = FIRST_SLICE;
        continue;
      }
      const wanted = isUndated || matches.rows.length === 0 ? [] : this.linesWanted(matches, project);
      // This comes before the rows are counted, so that a block that was merged meanwhile is read again whole.
      const lineAt = wanted.length > 0 ? await open.lineReader() : () => NO_BYTES;
      if (!lineAt) return void (run.isUnreadable = true);
      if (isUndated) run.undated = (run.undated ?? 0) + matches.rows.length;
      else if (matches.rows.length > 0) aggregator?.add(matches, project, filter.byArrival);
      if (plan.isCostly)
        this.slice = clock.elapsed() - began < TURN ? Math.max(4 * size, this.slice) : Math.ceil(size / 2);

      let reached = order === 'newest-first' ? first : first + size;
      for (const row of wanted) {
        const piped =
          open.printed && plan.pipeline?.pipedLine(open.printed, row, matches.times()[row] as number);
        const bytes = piped ? NO_BYTES : lineAt(row);
        run.found.push({ row, arrivedAt: arrivalAt(open.segment.summary.arrivals, row), bytes, piped });
        this.lines++;
        this.bytes += (piped ? piped.text.length + piped.parsed.length : bytes.length) + 1;
        if (aggregator || !this.isFull) continue;
        reached = order === 'newest-first' ? row : row + 1;
        break;
      }
      run[order === 'newest-first' ? 'end' : 'start'] = reached;

      if (clock.elapsed() < this.turnEnds) continue;
      await clock.sleep(0);
      this.turnEnds = clock.elapsed() + TURN;
    } while (run.start < run.end && !this.isOver);
    this.cache.keep(source, open, this.askedAt);
  }

  private linesWanted(matches: Matches, project: string): Rows | number[] {
    if (this.aggregator) return this.sampler?.pick(matches, project) ?? [];
    return this.task.order === 'newest-first' ? matches.rows.toReversed() : matches.rows;
  }

  private get isFull(): boolean {
    return this.lines >= this.task.limit || this.bytes >= this.task.maxBytes;
  }

  /** A row of percentiles or of distinct values grows with its lines, so those are weighed too. */
  private get isLarge(): boolean {
    const rows = this.aggregator?.partial.rows ?? [];
    const { numbers = [], distinct = [] } = this.task.question ?? {};
    const canGrow = distinct.length > 0 || numbers.some(({ buckets }) => buckets);
    return rows.length > MAX_PARTIAL_ROWS || (canGrow && sumBy(rows, bytesOf) > MAX_PARTIAL_BYTES);
  }

  private get isOver(): boolean {
    return this.isFull || this.isLarge || this.clock.elapsed() >= this.deadline;
  }
}
