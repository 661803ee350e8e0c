import { SECOND } from '@bls/protocol';
import type { NumberSummary } from '../query/aggregate/number-summary.js';
import type { PartialRow } from '../query/aggregate/partial-aggregate.js';
import { FAILED } from '../query/pipeline/pipeline-plan.js';
import { slicesOf, type Labels, type Windows } from '../query/pipeline/pipeline.js';
import { invalidQuery } from '../query/pipeline/syntax.js';
import { countWhile } from '../storage/segments/arrivals.js';
import { LOKI_LIMITS, tooMuch, type QueryBudget } from './limits.js';
import type { RangeQuery } from './metric-query.js';
import type { Series } from './series.js';

type Measuring = Pick<RangeQuery, 'measure' | 'isRate' | 'quantile'>;

/** The lines of one series in one slice of time. */
type Slice = Pick<PartialRow, 'start' | 'count' | 'counts'> & Pick<NumberSummary, 'sum' | 'min' | 'max'>;

const MEASURES: Record<RangeQuery['measure'], (slices: Slice[], quantile: number) => number> = {
  count: (slices) => slices.reduce((total, { count }) => total + count, 0),
  sum: (slices) => slices.reduce((total, { sum }) => total + sum, 0),
  avg: (slices) => MEASURES.sum(slices, 0) / MEASURES.count(slices, 0),
  min: (slices) => slices.reduce((least, { min }) => Math.min(least, min), Infinity),
  max: (slices) => slices.reduce((most, { max }) => Math.max(most, max), -Infinity),
  quantile: quantileOf,
};

/** Gathers the rows of one aggregate, which are slices of time, and joins them into windows. */
export class RangeSeries {
  private readonly rowsBySeries = new Map<string, Slice[]>();
  private rows = 0;
  private bytes = 0;

  constructor(
    private readonly measuring: Measuring,
    private readonly windows: Windows,
  ) {}

  add({ key: [series], start, count, counts, numbers }: PartialRow): void {
    const key = series as string;
    const { sum = NaN, min = NaN, max = NaN } = numbers[0] ?? {};
    const row = { start, count, counts, sum, min, max };
    if (key[0] === FAILED)
      throw invalidQuery(
        `A line has the pipeline error ${key.slice(1)}. Add | __error__="" to leave such lines out.`,
      );
    const rows = this.rowsBySeries.get(key);
    if (rows) rows.push(row);
    else this.rowsBySeries.set(key, [row]);
    this.bytes += rows ? 0 : key.length;
    this.rows += counts?.size ?? 1;
    const values = Math.max(this.rows, this.rowsBySeries.size * this.windows.count);
    if (values > LOKI_LIMITS.values || this.bytes > LOKI_LIMITS.bytes)
      throw tooMuch(`The query needs more than ${LOKI_LIMITS.values} values, or too many labels.`);
  }

  async series(budget: QueryBudget): Promise<Series[]> {
    const { measure, isRate, quantile = NaN } = this.measuring;
    const seconds = isRate ? this.windows.range / SECOND : 1;
    const all: Series[] = [];
    await budget.each(
      this.eachWindow(all),
      ([{ points }, window, rows]) => (points[window] = MEASURES[measure](rows, quantile) / seconds),
    );
    return all;
  }

  private *eachWindow(all: Series[]): Generator<[Series, number, Slice[]]> {
    for (const [key, rows] of this.rowsBySeries) {
      const series = { labels: JSON.parse(key) as Labels, points: [] };
      all.push(series);
      rows.sort((a, b) => a.start - b.start);
      for (let window = 0; window < this.windows.count; window++) {
        const [first, last] = slicesOf(this.windows, window);
        const [from, to] = [
          countWhile(rows, ({ start }) => start < first),
          countWhile(rows, ({ start }) => start <= last),
        ];
        if (from < to) yield [series, window, rows.slice(from, to)];
      }
    }
  }
}

/** Between the two nearest ranks, as in Loki. */
function quantileOf(slices: Slice[], quantile: number): number {
  if (quantile > 1) return Infinity;
  const counts = new Map<number, number>();
  for (const slice of slices)
    slice.counts?.forEach((count, number) => counts.set(number, (counts.get(number) ?? 0) + count));
  const [numbers, rank] = [
    Float64Array.from(counts.keys()).sort(),
    quantile * (MEASURES.count(slices, 0) - 1),
  ];
  const numberAt = (index: number) => numbers.find((number) => (index -= counts.get(number) ?? 0) < 0) ?? NaN;
  return numberAt(Math.floor(rank)) * (1 - (rank % 1)) + numberAt(Math.ceil(rank)) * (rank % 1);
}
