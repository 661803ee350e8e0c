import { invalidField } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { planAggregate, type PlannedStat } from './aggregate-plan.js';
import { bytesOf, mergeMeasures } from './group-table.js';
import {
  noMeasures,
  type AggregateQuestion,
  type Measures,
  type PartialAggregate,
} from './partial-aggregate.js';

const EMPTY_BYTES = 1000;
const MAX_BYTES = 48 * 1024 * 1024;

/** What one stat needs of a project's lines, for each step of arrival time. */
export class SlicedMeasures {
  readonly question: AggregateQuestion;
  /** An estimate of what the heap spends. */
  bytes = EMPTY_BYTES;

  private readonly stat: PlannedStat;
  private readonly slices = new Map<Millis, Measures>();

  constructor(
    stat: string | undefined,
    private readonly step: Millis,
  ) {
    const { question, stats } = planAggregate({ stat: [stat ?? 'count'], step });
    this.question = { ...question, stepsByArrival: true };
    this.stat = stats[0] as PlannedStat;
  }

  readonly merge = (partials: readonly PartialAggregate[]): void => {
    for (const row of partials.flatMap(({ rows }) => rows)) {
      let slice = this.slices.get(row.start);
      if (!slice) {
        this.slices.set(row.start, (slice = noMeasures(this.question)));
        this.bytes += bytesOf(slice);
      }
      this.bytes += mergeMeasures(slice, row);
    }
    if (this.bytes > MAX_BYTES)
      throw invalidField('stat', 'stat needs too much memory over this many lines. Narrow the query.');
  };

  dropBefore(time: Millis): void {
    for (const [start, slice] of this.slices) {
      if (start >= time) continue;
      this.slices.delete(start);
      this.bytes -= bytesOf(slice);
    }
  }

  /** `from` is the start of a step. */
  valueOver(from: Millis, to: Millis): number | null {
    const total = noMeasures(this.question);
    const add = (slice: Measures | undefined) => slice && mergeMeasures(total, slice);
    if (to < Infinity) for (let start = from; start < to; start += this.step) add(this.slices.get(start));
    else for (const [start, slice] of this.slices) if (start >= from) add(slice);
    return this.stat.valueIn(total);
  }
}
