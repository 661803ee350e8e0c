import type {
  InstanceLogCounts,
  LogCounts,
  LogFields,
  LogHistogram,
  LogLevel,
  LogSparklines,
} from '@bls/protocol';
import { requireAccess, type Caller } from '../../../access/index.js';
import { inParallel } from '../../../concurrency/index.js';
import { invalidField } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { DERIVED } from '../columns/field-reader.js';
import { EVERY_LINE, logFilter, type LogSelection } from '../filter/log-filter.js';
import { eachRow, missingIn } from '../project-log.js';
import { PROJECTS_AT_ONCE } from '../project-logs.js';
import { budgetOf, type QueryParts } from '../parts.js';
import { hintsFor } from '../search/hint.js';
import { FieldTable, MAX_LISTED_FIELDS } from './field-table.js';
import { COUNT, type PartialRow } from './partial-aggregate.js';
import { TimeSteps } from './time-steps.js';

export const MAX_COUNTED_INSTANCES = 1000;

/** A project may take a quarter of the time that is left. An even share would cut a large one short with time to spare. */
const MOST_SHARES = 4;
const BY_LEVEL = { ...COUNT, by: ['level'] };

/** The counts that screens and gates ask for, each within the search budget. */
export class LogCounter {
  constructor(private readonly parts: QueryParts) {}

  async fields(caller: Caller, request: LogSelection & { top: number }): Promise<LogFields> {
    const filter = logFilter(request);
    const logs = await this.parts.projectLogs.openFor(caller, request.project);
    const table = new FieldTable();
    let sampled = 0;
    const finished = await this.parts.projectLogs.aggregate(logs, {
      filter,
      question: { ...COUNT, fields: true },
      budget: budgetOf(this.parts),
      merge(partials) {
        for (const { matched, fields, truncated } of partials) {
          sampled += matched;
          table.truncated ||= truncated;
          if (fields) table.merge(fields);
        }
      },
    });
    const partial = !finished || table.truncated || table.fields.size > MAX_LISTED_FIELDS;
    return {
      fields: table.list(request.top),
      sampled,
      partial,
      unfinished: !finished,
      missing: missingIn(logs),
    };
  }

  async histogram(caller: Caller, request: LogSelection & { buckets: number }): Promise<LogHistogram> {
    const filter = logFilter(request);
    const logs = await this.parts.projectLogs.openFor(caller, request.project);
    const steps = new TimeSteps(request.buckets, [request.from, request.to]);
    const rows: PartialRow[] = [];
    const merge = eachRow((row) => rows.push(row));
    const finished = await steps.aggregate(this.parts.projectLogs, logs, {
      filter,
      question: BY_LEVEL,
      budget: budgetOf(this.parts),
      merge,
    });

    const { start, step, count: length } = steps;
    const buckets = Array.from({ length }, (_, at) => ({
      start: start + at * step,
      debug: 0,
      info: 0,
      warn: 0,
      error: 0,
    }));
    let total = 0;
    for (const row of rows) {
      const bucket = buckets[steps.indexOf(row.start)];
      if (bucket) bucket[row.key[0] as LogLevel] += row.count;
      total += row.count;
    }
    return {
      step,
      buckets,
      total,
      unfinished: !finished,
      missing: missingIn(logs),
      ...(await hintsFor(request, logs, { isEmpty: total === 0 }, budgetOf(this.parts))),
    };
  }

  async sparklines(
    caller: Caller,
    request: { project?: string[]; window: Millis; buckets: number; byArrival?: boolean },
    now: Millis,
  ): Promise<LogSparklines> {
    const step = Math.ceil(request.window / request.buckets);
    const start = (Math.floor(now / step) + 1 - request.buckets) * step;
    const filter = {
      ...EVERY_LINE,
      byArrival: request.byArrival,
      from: start,
      to: start + request.buckets * step - 1,
    };
    const names = await this.parts.projectLogs.namesFor(caller, request.project);
    const whole = budgetOf(this.parts);
    let left = names.length;
    const sparkline = async (project: string) => {
      const totals = new Array<number>(request.buckets).fill(0);
      const errors = [...totals];
      const merge = eachRow((row) => {
        const at = (row.start - start) / step;
        for (const counts of row.key[0] === 'error' ? [totals, errors] : [totals])
          counts[at] = (counts[at] ?? 0) + row.count;
      });
      const aggregation = {
        filter,
        question: { ...BY_LEVEL, step },
        budget: whole.share(Math.min(Math.ceil(left-- / PROJECTS_AT_ONCE), MOST_SHARES)),
        merge,
      };
      const finished =
        !whole.spent &&
        (await this.parts.projectLogs.aggregate([await this.parts.projectLogs.open(project)], aggregation));
      return { project, errors, totals, unfinished: !finished };
    };
    const projects = await inParallel(names, sparkline, PROJECTS_AT_ONCE);
    return {
      start,
      step,
      projects: projects.filter(({ totals, unfinished }) => unfinished || totals.some(Boolean)),
    };
  }

  /** What a rollout's gate judges. */
  async counts(
    caller: Caller,
    { project, from, to, after }: { project: string; from: Millis; to?: Millis; after?: string },
  ): Promise<LogCounts> {
    requireAccess(caller, 'logs:read', project);
    if (to !== undefined && from > to) throw invalidField('from', 'from is later than to. Swap them.');
    const log = await this.parts.projectLogs.openNamed(project);
    const [overall, instances] = [{ total: 0, errors: 0 }, new Map<string, InstanceLogCounts>()];
    const merge = eachRow(({ key: [level, instance], count }) => {
      if (instance && !instances.has(instance) && instances.size < MAX_COUNTED_INSTANCES)
        instances.set(instance, { instance, total: 0, errors: 0 });
      for (const counts of [overall, instances.get(instance ?? '')]) {
        if (counts) counts.total += count;
        if (counts && level === 'error') counts.errors += count;
      }
    });
    const { finished, lostLines, behind } = await log.aggregateArrivals(
      { from, to: to ?? log.now + 1, after },
      {
        filter: EVERY_LINE,
        question: { ...COUNT, by: ['level', DERIVED.instance] },
        budget: budgetOf(this.parts, { isJudge: true }),
        merge,
      },
    );
    const { storage, tailPosition: position } = log;
    return {
      project,
      storage,
      ...overall,
      instances: [...instances.values()],
      incomplete: !finished || lostLines,
      behind,
      position,
    };
  }
}
