import type { QueryNode, Span } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { COUNT } from '../query/aggregate/partial-aggregate.js';
import { logFilter } from '../query/filter/log-filter.js';
import type { QueryParts } from '../query/parts.js';
import type { PipedLine, Sampling } from '../query/pipeline/pipeline.js';
import { eachRow, type ProjectLog } from '../query/project-log.js';
import { PROJECTS_AT_ONCE } from '../query/project-logs.js';
import { LOKI_LIMITS, outOfTime, QueryBudget, tooMuch } from './limits.js';
import type { LogQuery } from './log-query.js';
import type { MetricQuery, RangeQuery } from './metric-query.js';
import { RangeSeries } from './range-series.js';
import { aggregate, combine, constantSeries, type Value } from './series.js';

/** `to` is left out. */
export interface LinesRequest {
  from: Millis;
  to: Millis;
  limit: number;
  direction: 'forward' | 'backward';
}

/** The times at which a metric is worked out. */
export interface Steps {
  start: Millis;
  step: Millis;
  count: number;
}

/** One request's reading. It gives a whole answer, or refuses. */
export class LokiReader {
  readonly budget: QueryBudget;

  private readonly opened = new Map<string | undefined, Promise<ProjectLog[]>>();

  constructor(
    private readonly parts: QueryParts,
    private readonly caller: Caller,
  ) {
    this.budget = new QueryBudget(parts.clock, parts.timeLimit);
  }

  /** Each project is opened once, so that both sides of a ratio count the same lines. */
  async open({ selector, stages }: LogQuery) {
    const named = selector.find(
      ({ name, operator, value }) => name === 'project' && operator === '=' && value,
    )?.value;
    const project = named === undefined ? undefined : [named];
    const opening = this.opened.get(named) ?? this.parts.projectLogs.openFor(this.caller, project);
    this.opened.set(named, opening);
    const logs = await opening;
    // A label's value is also the value of a field, unless it is worked out here.
    const implied = selector.flatMap(({ name, operator, value: text }): QueryNode[] => {
      const isDerived =
        /^(?:project|(?:detected_)?level)$/.test(name) ||
        (name === 'service_name' && logs.some((log) => log.project === text));
      return operator === '=' && text !== '' && !isDerived
        ? [{ kind: 'phrase', text, start: 0, end: 0 }]
        : [];
    });
    return { logs, project, pipeline: { selector, stages, implied } };
  }

  /** The first or the last lines by their own time, in that order. Lines of one time keep the order of their project. */
  async lines(query: LogQuery, { from, to, limit, direction }: LinesRequest): Promise<PipedLine[]> {
    const { logs, pipeline } = await this.open(query);
    if (from >= to) return [];
    const filter = logFilter({ from, to: to - 1, pipeline });
    const [{ budget }, sign] = [this, direction === 'forward' ? 1 : -1];
    let best: { line: PipedLine; rank: number }[] = [];
    const read = async (log: ProjectLog) => {
      const rank = logs.indexOf(log);
      const steps =
        direction === 'forward'
          ? log.oldestFirst(filter, budget)
          : log.newestFirst(filter, 'newest', limit, budget);
      for await (const step of steps) {
        if (budget.spent) throw outOfTime();
        if ('failure' in step && step.failure) throw step.failure;
        const found = Array.isArray(step) ? step : step.found;
        if (found.length === 0) continue;
        best = best
          .concat(found.map(({ piped }) => ({ line: piped as PipedLine, rank })))
          .sort((a, b) => sign * (a.line.time - b.line.time || a.rank - b.rank))
          .slice(0, limit);
        if (sumBy(best, ({ line }) => line.text.length + line.parsed.length) > LOKI_LIMITS.bytes)
          throw tooMuch('The lines are too large for one answer. Lower the limit.');
        // Lines are stored by arrival, so any block may hold a better one. The scans under way skip those that cannot.
        const worst = best[limit - 1]?.line.time;
        if (worst !== undefined) filter[direction === 'forward' ? 'to' : 'from'] = worst;
      }
    };
    const withLines = logs.filter(({ hasLines }) => hasLines);
    await inParallel(withLines, read, PROJECTS_AT_ONCE);
    requireWhole(logs);
    return best.map(({ line }) => line);
  }

  async value(query: MetricQuery, steps: Steps): Promise<Value> {
    switch (query.kind) {
      case 'scalar':
        return query.value;
      case 'vector':
        return constantSeries(query.value, steps.count);
      case 'range':
        return this.range(query, steps);
      case 'aggregation':
        return aggregate(query, await this.value(query.inner, steps), this.budget);
      case 'binary': {
        const [left, right] = [await this.value(query.left, steps), await this.value(query.right, steps)];
        return combine(query, left, right, this.budget);
      }
    }
  }

  /** The lines, or their bytes, of each series in a range of time. */
  totals(query: LogQuery, { from, to }: Span, grouping: Sampling['grouping'], value?: 'bytes') {
    const [measure, range] = [value ? 'sum' : 'count', Math.max(to - from, 1)] as const;
    const steps = { start: from + range - 1, step: range, count: 1 };
    return this.range({ ...query, measure, grouping, value, range, offset: 0 }, steps);
  }

  private async range(
    query: Omit<RangeQuery, 'kind' | 'grouping'> & Pick<Sampling, 'grouping'>,
    steps: Steps,
  ) {
    const { range, offset, grouping, value } = query;
    const { logs, pipeline } = await this.open(query);
    // A window has its end and not its start.
    const [start, count] = [steps.start - offset - range + 1, steps.count];
    const windows = { start, range, count, step: count === 1 ? range : steps.step };
    const series = new RangeSeries(query, windows);
    const to = start + (count - 1) * windows.step + range - 1;
    const sampling = { grouping, value, windows, isExact: query.measure === 'quantile' };
    const isFinished = await this.parts.projectLogs.aggregate(logs, {
      filter: logFilter({ from: start, to, pipeline: { ...pipeline, sampling } }),
      question: COUNT,
      budget: this.budget,
      merge: eachRow((row) => series.add(row)),
    });
    requireWhole(logs);
    if (!isFinished) throw outOfTime();
    return series.series(this.budget);
  }
}

function requireWhole(logs: readonly ProjectLog[]): void {
  for (const { project, lacks } of logs) {
    if (lacks.failure) throw lacks.failure;
    if (lacks.missingLines + lacks.undatedLines === 0) continue;
    const cause =
      lacks.missingLines > 0 ? 'are damaged or gone. Run diagnostics' : 'have no time. Use indexed storage';
    const message = `The answer would be partial: lines of ${project} ${cause}, or name another project in the selector.`;
    throw new Refusal('invalid', 'partial-answer', message);
  }
}
