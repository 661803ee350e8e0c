import { DAY, parseStat, type LogField, type LogGroup, type Span } from '@bls/protocol';
import type { Point } from '../../charts/series-lines.js';
import { lengthOf } from '../../time/time-range.js';

const NUMERIC_STATS = ['avg', 'p50', 'p95', 'p99', 'max', 'min', 'sum'];
const STEPS = ['1s', '2s', '5s', '10s', '30s', '1m', '2m', '5m', '10m', '30m', '1h', '3h', '6h', '12h', '1d'];
const MOST_POINTS = 100;

export function statChoices(fields: LogField[]): string[] {
  return [
    'count',
    ...fields
      .filter(({ numeric }) => numeric)
      .flatMap(({ name }) => NUMERIC_STATS.map((stat) => `${stat}(${name})`)),
    ...fields.map(({ name }) => `distinct(${name})`),
  ];
}

/** The shortest round step that gives a chart no more than its most points. */
export function stepFor({ from, to }: Span): { text: string; length: number } {
  const least = (to - from) / MOST_POINTS;
  const text = STEPS.find((step) => (lengthOf(step) as number) >= least) ?? `${Math.ceil(least / DAY)}d`;
  return { text, length: lengthOf(text) as number };
}

export function groupId({ key }: Pick<LogGroup, 'key'>): string {
  return JSON.stringify(Object.values(key));
}

interface SeriesRequest {
  stat: string;
  span: Span;
  step: number;
  /** Before this time every line was counted, so a step without the group had none of its lines. */
  countedUntil: number;
}

/** One group's value in each step of the span. */
export function seriesOf(
  id: string,
  steps: LogGroup[],
  { stat, span, step, countedUntil }: SeriesRequest,
): Point[] {
  const values = new Map(
    steps.filter((each) => groupId(each) === id).map(({ start, values }) => [start, values[stat]]),
  );
  const zeroWithoutLines = ['count', 'distinct'].includes(parseStat(stat)?.kind ?? '');
  const points: Point[] = [];
  for (let start = Math.floor(span.from / step) * step; start < span.to; start += step) {
    const at = Math.min(Math.max(start + step / 2, span.from), span.to);
    points.push({
      at,
      value: values.get(start) ?? (zeroWithoutLines && start + step <= countedUntil ? 0 : null),
    });
  }
  return points;
}

export function formatStat(value: number | null | undefined): string {
  if (value === null || value === undefined) return '–';
  return value.toLocaleString(
    'en',
    Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 1 },
  );
}
