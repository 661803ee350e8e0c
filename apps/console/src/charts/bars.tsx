import type { LogBucket, LogHistogram } from '@bls/protocol';
import { sum } from 'es-toolkit';
import { use } from 'react';
import type { Tone } from '../controls/index.js';
import { PlotContext } from './time-plot.js';

/** A single error among ten thousand lines must still be seen. */
const LEAST_HEIGHT = 2;

interface Props {
  /** Each bar has a count for each tone, stacked from the bottom. */
  bars: number[][];
  tones: Tone[];
  width: number;
  height: number;
  /** The top of the scale is at least this, so that a stray error does not fill the height. */
  leastTop?: number;
  /** The left edge of a bar. Without it, the bars share the width. */
  left?: (index: number) => number;
}

/** Stacked bars, drawn as one path for each tone however many bars there are. */
export function Bars({ bars, tones, width, height, leastTop = 0, ...placing }: Props) {
  const { left = (index: number) => (index * width) / bars.length } = placing;
  const top = Math.max(leastTop, ...bars.map(sum));
  const paths = tones.map(() => '');
  bars.forEach((counts, index) => {
    const x = left(index).toFixed(1);
    const thickness = Math.max(1, left(1) - left(0) - 1).toFixed(1);
    let base = height;
    counts.forEach((count, layer) => {
      if (count === 0) return;
      const rise = Math.max(LEAST_HEIGHT, (count / top) * height);
      paths[layer] += `M${x} ${base.toFixed(1)}v-${rise.toFixed(1)}h${thickness}v${rise.toFixed(1)}z`;
      base -= rise;
    });
  });
  return (
    <svg className="bars" width={width} height={height} aria-hidden>
      {tones.map((tone, layer) => (
        <path key={layer} data-tone={tone} d={paths[layer]} />
      ))}
    </svg>
  );
}

export function ErrorBars({ counts, ...bars }: { counts: number[] } & Pick<Props, 'height' | 'leastTop'>) {
  return <Bars bars={counts.map((count) => [count])} tones={['bad']} width={120} {...bars} />;
}

interface HistogramProps extends Pick<Props, 'tones' | 'height' | 'leastTop'> {
  of: LogHistogram | undefined;
  counts: (bucket: LogBucket) => number[];
}

/** A histogram on the time axis of its plot, with some room above its tallest bar. */
export function HistogramBars({ of, counts, leastTop = 0, ...props }: HistogramProps) {
  const { x, width } = use(PlotContext);
  const { buckets = [], step = 0 } = of ?? {};
  const bars = buckets.map(counts);
  const left = (index: number) => x((buckets[0]?.start ?? 0) + index * step);
  return (
    <Bars
      bars={bars}
      width={width}
      left={left}
      leastTop={1.1 * Math.max(leastTop, ...bars.map(sum))}
      {...props}
    />
  );
}
