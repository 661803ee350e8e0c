import type { LogMeasure, LogMeasureSeries } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import { requireAccess, type Caller } from '../../../access/index.js';
import { DAY, MINUTE, type Millis } from '../../../time/index.js';
import { logFilter, type LogFilter } from '../filter/log-filter.js';
import type { Aggregation } from '../project-log.js';
import { budgetOf, type QueryParts } from '../parts.js';
import { SlicedMeasures } from './sliced-measures.js';

/** A window moves on in this many steps, so that only new lines need to be read. */
const SLICES_A_WINDOW = 100;
const MAX_KEPT_BYTES = 64 * 1024 * 1024;
const MAX_PAST_STEPS = 10_000;
const MAX_PAST_STEPS_A_WINDOW = 10;

export interface WindowRequest {
  project: string;
  query?: string;
  stat?: string;
  window: Millis;
}

/** What has been read for one question. */
interface Progress {
  slices: SlicedMeasures;
  position?: string;
  readAt: Millis;
  /** When lines were last found to be lost. A window that holds this time may lack lines. */
  lostAt: Millis;
}

/** Measures the lines that arrived in a moving window: what log alerts are judged on. */
export class WindowMeasurer {
  private readonly kept: LRUCache<string, Progress>;

  constructor(
    private readonly parts: QueryParts,
    maxSize = MAX_KEPT_BYTES,
  ) {
    this.kept = new LRUCache({ maxSize, sizeCalculation: ({ slices }, key) => slices.bytes + key.length });
  }

  /** Asking the same again reads only the lines that have arrived since. */
  async measure(caller: Caller, request: WindowRequest): Promise<LogMeasure> {
    const { project, query, stat, window } = request;
    requireAccess(caller, 'logs:read', project);
    const filter = logFilter({ query });
    const step = Math.ceil(window / SLICES_A_WINDOW);
    const empty = new SlicedMeasures(stat, step);
    // Taken out while it is in use, so that two requests at once cannot add the same lines twice.
    const key = JSON.stringify([project, query, stat, window]);
    const known = this.kept.get(key);
    this.kept.delete(key);
    const log = await this.parts.projectLogs.openNamed(project);

    const from = Math.floor((log.now - window) / step) * step;
    const progress: Progress =
      known && known.readAt >= from ? known : { slices: empty, readAt: 0, lostAt: -Infinity };
    const { slices, position: after } = progress;
    const read = await log.aggregateArrivals(
      { from, to: Infinity, after },
      this.aggregation(filter, slices, true),
    );
    slices.dropBefore(from);
    const lostAt = read.lostLines ? log.now : progress.lostAt;
    this.kept.set(key, { slices, position: read.position, readAt: log.now, lostAt });
    return {
      from,
      to: log.now,
      value: slices.valueOver(from, Infinity),
      incomplete: !read.finished || lostAt >= from,
      behind: read.behind,
    };
  }

  async past(caller: Caller, { project, query, stat, window }: WindowRequest): Promise<LogMeasureSeries> {
    requireAccess(caller, 'logs:read', project);
    const filter = logFilter({ query });
    const stepsAWindow = Math.min(Math.ceil(window / MINUTE), MAX_PAST_STEPS_A_WINDOW);
    const step = Math.ceil(window / stepsAWindow);
    const slices = new SlicedMeasures(stat, step);
    const log = await this.parts.projectLogs.openNamed(project);

    const { oldestAt, removed } = await log.usage();
    const oldest = oldestAt === null ? log.now : Date.parse(oldestAt);
    // After retention has removed lines, the step that holds the oldest line lacks some.
    const storedFrom = Object.values(removed).some(Boolean) ? oldest + step : oldest;
    const wanted = log.now - Math.min(DAY, MAX_PAST_STEPS * step) - window;
    const from = Math.floor(Math.max(wanted, storedFrom) / step) * step;
    const read = await log.aggregateArrivals({ from, to: Infinity }, this.aggregation(filter, slices, false));

    const length = stepsAWindow * step;
    const values = [];
    for (let end = from + length; end <= log.now; end += step)
      values.push(slices.valueOver(end - length, end));
    return { start: from + length, step, values, incomplete: !read.finished || log.lacks.missingLines > 0 };
  }

  private aggregation(filter: LogFilter, { question, merge }: SlicedMeasures, isJudge: boolean): Aggregation {
    return { filter, question, merge, budget: budgetOf(this.parts, { isJudge }) };
  }
}
