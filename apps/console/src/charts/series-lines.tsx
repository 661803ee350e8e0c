import { scaleLinear } from 'd3-scale';
import { use } from 'react';
import { PlotContext } from './time-plot.js';

/** As many as charts.css has colours. */
export const MOST_SERIES = 8;

/** Pixels. */
const PICK_WITHIN = 12;

export interface Point {
  at: number;
  /** Null breaks the line. */
  value: number | null;
}

interface Props {
  series: Point[][];
  height: number;
  formatValue: (value: number) => string;
}

function scaleOf(series: Point[][], height: number) {
  const values = series.flat().flatMap(({ value }) => value ?? []);
  return scaleLinear([Math.min(0, ...values), Math.max(0, ...values) || 1], [height - 1, 16]).nice(4);
}

/** The index of the line that passes under a pointer, or -1. */
export function seriesUnder(series: Point[][], height: number, at: number, top: number): number {
  const y = scaleOf(series, height);
  const distances = series.map((points) => {
    const next = points.findIndex((point) => point.at >= at);
    const ends = (next < 0 ? points.slice(-1) : points.slice(Math.max(0, next - 1), next + 1)).filter(
      ({ value }) => value !== null,
    );
    const [first, last] = [ends[0], ends.at(-1)];
    if (!first || !last) return Infinity;
    const value = scaleLinear([first.at, last.at], [first.value ?? 0, last.value ?? 0])(at);
    return Math.abs(y(value) - top);
  });
  const nearest = Math.min(...distances);
  return nearest <= PICK_WITHIN ? distances.indexOf(nearest) : -1;
}

/** One line for each series, over a shared scale of values. */
export function SeriesLines({ series, height, formatValue }: Props) {
  const plot = use(PlotContext);
  const y = scaleOf(series, height);
  // Each run starts with a line of no length, so that a lone point is drawn as a dot.
  const pathOf = (points: Point[]) =>
    points
      .map(({ at, value }, index) => {
        if (value === null) return '';
        const place = `${plot.x(at).toFixed(1)} ${y(value).toFixed(1)}`;
        return (points[index - 1]?.value ?? null) === null ? `M${place}h0` : `L${place}`;
      })
      .join('');
  return (
    <svg className="series-lines" width={plot.width} height={height} aria-hidden>
      {y.ticks(4).map((tick) => (
        <line key={tick} x2={plot.width} y1={y(tick)} y2={y(tick)} />
      ))}
      {series
        .map((points, index) => <path key={index} data-tone={seriesTone(index)} d={pathOf(points)} />)
        .reverse()}
      {y.ticks(4).map((tick) => (
        <text key={tick} x={2} y={y(tick) - 4}>
          {formatValue(tick)}
        </text>
      ))}
    </svg>
  );
}

/** An index of -1 is a group that is not drawn. */
export function seriesTone(index: number): string {
  return index >= 0 && index < MOST_SERIES ? `series-${index}` : 'plain';
}
