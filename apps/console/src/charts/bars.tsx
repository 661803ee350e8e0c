import type { LogBucket, LogHistogram } from '@bls/protocol';
import type { Tone } from '../controls/index.js';
import { sum } from './buckets.js';
import type { Plot } from './time-plot.js';

export interface Bar {
  x: number;
  width: number;
  /** One for each tone, stacked from the bottom. */
  counts: number[];
}

interface Props {
  bars: Bar[];
  tones: Tone[];
  width: number;
  height: number;
  /** The count that fills the height. */
  top: number;
}

/** A single error among ten thousand lines must still be seen. */
const LEAST_HEIGHT = 2;
const SMALL_WIDTH = 120;

/** Stacked bars, drawn as one path for each tone however many bars there are. */
export function Bars({ bars, tones, width, height, top }: Props) {
  const paths = tones.map(() => '');
  for (const bar of bars) {
    let base = height;
    bar.counts.forEach((count, layer) => {
      if (count === 0) return;
      const rise = Math.max(LEAST_HEIGHT, (count / top) * height);
      const thickness = Math.max(1, bar.width - 1).toFixed(1);
      paths[layer] +=
        `M${bar.x.toFixed(1)} ${base.toFixed(1)}v-${rise.toFixed(1)}h${thickness}v${rise.toFixed(1)}z`;
      base -= rise;
    });
  }
  return (
    <svg className="bars" width={width} height={height} aria-hidden>
      {tones.map((tone, layer) => (
        <path key={layer} data-tone={tone} d={paths[layer]} fill="var(--tone-fill)" />
      ))}
    </svg>
  );
}

interface ErrorBarsProps {
  counts: number[];
  height: number;
  leastTop?: number;
}

/** A small chart of errors over time. With `leastTop`, a stray error does not fill its height. */
export function ErrorBars({ counts, height, leastTop = 0 }: ErrorBarsProps) {
  const width = SMALL_WIDTH / counts.length;
  const bars = counts.map((count, index) => ({ x: index * width, width, counts: [count] }));
  const top = Math.max(leastTop, ...counts);
  return <Bars bars={bars} tones={['bad']} width={SMALL_WIDTH} height={height} top={top} />;
}

export function barsOf(
  { buckets, step }: LogHistogram,
  { x }: Plot,
  counts: (bucket: LogBucket) => number[],
): Bar[] {
  return buckets.map((bucket) => ({
    x: x(bucket.start),
    width: x(bucket.start + step) - x(bucket.start),
    counts: counts(bucket),
  }));
}

export function tallest(bars: Bar[]): number {
  return Math.max(0, ...bars.map(({ counts }) => sum(counts)));
}
