import {
  LOG_LEVELS,
  type LogContext,
  type LogCounts,
  type LogFields,
  type LogHistogram,
  type LogLine,
  type LogsPage,
  type LogSparklines,
  type MissingLines,
} from '@bls/protocol';
import { requireAccess, type Caller } from '../../../access/index.js';
import { invalidField, Refusal } from '../../../refusal/index.js';
import type { Millis, MonotonicClock } from '../../../time/index.js';
import { inParallel } from '../../../concurrency/index.js';
import type { PlacedLine } from '../../line/mapped-line.js';
import { wireLine } from '../../line/wire-line.js';
import { EVERY_LINE, logFilter, type LogFilterRequest } from '../filter/log-filter.js';
import type { LineLookup } from '../../record-ports.js';
import { HistogramCounter, InstanceCounter, SparklineCounter } from '../aggregate/counters.js';
import { SearchBudget } from '../search-budget.js';
import { storedNumber } from '../../storage/blocks/position.js';
import { listAnchor } from '../source/list-position.js';
import type { ProjectLogs } from '../project-logs.js';
import { hintFor, hintOrBacklog } from './hint.js';
import { readPage } from './log-page.js';
import { missingIn, type FoundLine, type LineContext } from '../source/project-log.js';
import { countFields, SAMPLED_LINES } from '../aggregate/field-counts.js';

export interface LogSelection extends LogFilterRequest {
  project?: string[];
}

interface LinePlace {
  project: string;
  position: string;
}

export const PROJECTS_AT_ONCE = 4;

/** The questions that can be asked of logs, each within the search budget. */
export class LogQueries implements LineLookup {
  constructor(
    private readonly projectLogs: ProjectLogs,
    private readonly clock: MonotonicClock,
    private readonly timeLimit: Millis,
  ) {}

  async page(caller: Caller, request: LogSelection & { limit: number; cursor?: string }): Promise<LogsPage> {
    const filter = logFilter(request);
    const logs = await this.projectLogs.openFor(caller, request.project);
    const cursor = request.cursor || undefined;
    const page = await readPage(logs, { filter, limit: request.limit, cursor }, this.budget());
    return { ...page, hint: hintOrBacklog(request, logs, page.logs.length === 0 && !cursor) };
  }

  async fields(caller: Caller, request: LogSelection & { top: number }): Promise<LogFields> {
    const page = await this.page(caller, { ...request, limit: SAMPLED_LINES });
    const { fields, sampled } = countFields(page.logs, request.top);
    const unfinished = page.unfinished || page.gap;
    const partial = unfinished || page.nextCursor !== null || sampled < page.logs.length;
    return { fields, sampled, partial, unfinished, missing: page.missing };
  }

  async line(caller: Caller, { project, position }: LinePlace): Promise<LogLine> {
    requireAccess(caller, 'logs:read', project);
    return wireLine(await this.lineAt(project, position));
  }

  async context(caller: Caller, request: LinePlace & { before: number; after: number }): Promise<LogContext> {
    requireAccess(caller, 'logs:read', request.project);
    const { before, line, after, missing } = await this.around(request, request.before, request.after);
    const wire = (found: FoundLine) => wireLine(found.line);
    return { before: before.map(wire), line: wire(line), after: after.map(wire), missing };
  }

  async histogram(
    caller: Caller,
    request: LogSelection & { buckets: number; byArrival?: boolean },
  ): Promise<LogHistogram> {
    const filter = { ...logFilter(request), byArrival: request.byArrival };
    const logs = await this.projectLogs.openFor(caller, request.project);
    const counter = new HistogramCounter(request.buckets);
    for (const end of [request.from, request.to]) if (end !== undefined) counter.countsAsOne(end, end);

    const budget = this.budget();
    const finished = await inParallel(
      logs,
      async (log) => !log.hasLines || (!budget.spent && log.count(filter, counter, budget)),
      PROJECTS_AT_ONCE,
    );
    const buckets = counter.buckets();
    const total = buckets.reduce(
      (sum, bucket) => LOG_LEVELS.reduce((all, level) => all + bucket[level], sum),
      0,
    );
    const hint = hintFor(request, logs, total === 0);
    return {
      step: counter.step,
      buckets,
      total,
      unfinished: finished.includes(false),
      missing: missingIn(logs),
      hint,
    };
  }

  async sparklines(
    caller: Caller,
    request: { project?: string[]; window: Millis; buckets: number },
    now: Millis,
  ): Promise<LogSparklines> {
    const step = Math.ceil(request.window / request.buckets);
    const start = (Math.floor(now / step) + 1 - request.buckets) * step;
    const filter = { ...EVERY_LINE, from: start, to: start + request.buckets * step - 1 };
    const names = await this.projectLogs.namesFor(caller, request.project);
    const budget = this.budget();
    let left = names.length;

    const sparkline = async (project: string) => {
      const counter = new SparklineCounter(start, step, request.buckets);
      const share = budget.share(Math.ceil(left-- / PROJECTS_AT_ONCE));
      const finished =
        !budget.spent && (await (await this.projectLogs.open(project)).count(filter, counter, share));
      return { project, errors: counter.errors, totals: counter.totals, unfinished: !finished };
    };
    const projects = await inParallel(names, sparkline, PROJECTS_AT_ONCE);
    return {
      start,
      step,
      projects: projects.filter(({ totals, unfinished }) => unfinished || totals.some(Boolean)),
    };
  }

  async counts(
    caller: Caller,
    { project, from, to, after }: { project: string; from: Millis; to?: Millis; after?: string },
  ): Promise<LogCounts> {
    requireAccess(caller, 'logs:read', project);
    if (to !== undefined && from > to) throw invalidField('from', 'from is later than to. Swap them.');
    const log = await this.projectLogs.openNamed(project);
    const counter = new InstanceCounter();
    const counted = await log.countArrivals(from, to ?? log.now + 1, counter, this.budget(), after);
    return {
      project,
      storage: log.storage,
      ...counter.overall,
      instances: [...counter.instances.values()],
      ...counted,
    };
  }

  async recent(project: string, count: number): Promise<PlacedLine[]> {
    const log = await this.projectLogs.openNamed(project);
    const budget = this.budget();
    const lines: PlacedLine[] = [];
    for await (const { found } of log.newestFirst(EVERY_LINE, 'newest', count, budget)) {
      lines.push(...found.map(({ line }) => line));
      if (lines.length >= count || budget.spent) break;
    }
    return lines.slice(0, count);
  }

  async lineAt(project: string, position: string): Promise<PlacedLine> {
    return (await this.around({ project, position }, 0, 0)).line.line;
  }

  private async around(
    { project, position }: LinePlace,
    before: number,
    after: number,
  ): Promise<LineContext & { missing?: MissingLines[] }> {
    if (storedNumber(position) === null && listAnchor(position) === null)
      throw invalidField(
        'position',
        "position is not one that this service gave. Send a line's position as it came.",
      );
    const log = await this.projectLogs.openNamed(project, after > 0);
    const found = await log.around(position, before, after, this.budget());
    if (found) return { ...found, missing: missingIn([log]) };
    const message = `That line of ${project} is no longer kept: retention or its producer has removed it.`;
    throw new Refusal('gone', 'line-expired', message);
  }

  private budget(): SearchBudget {
    return new SearchBudget(this.clock, this.timeLimit);
  }
}
