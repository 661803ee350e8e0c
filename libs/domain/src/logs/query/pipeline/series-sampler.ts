import { addNumber, noNumbers, type NumberSummary } from '../aggregate/number-summary.js';
import type { PartialAggregate, PartialRow } from '../aggregate/partial-aggregate.js';
import type { Matches } from '../filter/filter-plan.js';
import { sliceOf, type Samples, type Sampling } from './pipeline.js';

/** Takes the place of `SegmentAggregator` for a pipeline. It gives a row for each series and slice of time. */
export class SeriesSampler {
  readonly partial: PartialAggregate = { matched: 0, rows: [], truncated: false };
  private readonly rowsBySeries = new Map<string, Map<number, PartialRow>>();

  constructor(private readonly sampling: Sampling) {}

  needs(): { columns: string[]; times: boolean } {
    return { columns: [], times: true };
  }

  add({ rows, times: readTimes, samples }: Matches): void {
    const [{ series, numbers }, times] = [samples as Samples, readTimes()];
    for (let at = 0; at < rows.length; at++) {
      const slice = sliceOf(this.sampling.windows, times[rows[at] as number] as number);
      if (slice < 0) continue;
      const row = this.rowOf(series[at] as string, slice);
      row.count++;
      if (!this.sampling.value) continue;
      const number = numbers[at] as number;
      addNumber(row.numbers[0] as NumberSummary, number);
      row.counts?.set(number, (row.counts.get(number) ?? 0) + 1);
    }
  }

  private rowOf(series: string, start: number): PartialRow {
    let rows = this.rowsBySeries.get(series);
    if (!rows) this.rowsBySeries.set(series, (rows = new Map<number, PartialRow>()));
    let row = rows.get(start);
    if (row) return row;
    const measures = { count: 0, numbers: this.sampling.value ? [noNumbers(false)] : [], distinct: [] };
    row = { key: [series], start, earliest: 0, latest: 0, firstArrival: 0, ...measures };
    if (this.sampling.isExact) row.counts = new Map();
    rows.set(start, row);
    this.partial.rows.push(row);
    return row;
  }
}
