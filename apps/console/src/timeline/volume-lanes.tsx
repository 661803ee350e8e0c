import { overlaps, type LogHistogram, type Span } from '@bls/protocol';
import { Bars, barsOf, tallest } from '../charts/bars.js';
import { linesIn } from '../charts/buckets.js';
import type { Plot } from '../charts/time-plot.js';
import { format } from '../time/index.js';
import { Lane, placed } from './lane.js';
import { words } from './words.js';

const ERRORS_HEIGHT = 116;
const LINES_HEIGHT = 36;
/** Keeps a stray error from filling the lane and looking like an incident. */
const LEAST_TOP = 10;

interface Props {
  plot: Plot;
  histogram: LogHistogram | undefined;
  surges: Span[];
  blank: string | false;
  /** Whether the logs service has just counted every line. */
  current: boolean;
}

export function VolumeLanes({ plot, histogram, surges, blank, current }: Props) {
  const errors = histogram ? barsOf(histogram, plot, ({ error }) => [error]) : [];
  const lines = histogram
    ? barsOf(histogram, plot, (bucket) => [linesIn(bucket) - bucket.warn, bucket.warn])
    : [];
  const [mostErrors, mostLines] = [tallest(errors), tallest(lines)];
  const scale = (most: number) =>
    histogram && most > 0 ? words.peak(most, format.length(histogram.step)) : undefined;
  return (
    <>
      <Lane
        kind="errors"
        name={words.errors}
        note={scale(mostErrors)}
        height={ERRORS_HEIGHT}
        blank={blank || (current && mostErrors === 0 && (mostLines > 0 ? words.noErrors : words.noLines))}
      >
        {surges
          .filter((surge) => overlaps(surge, plot.span))
          .map((surge) => (
            <i key={surge.from} className="surge" style={placed(plot, surge)} />
          ))}
        <Bars
          bars={errors}
          tones={['bad']}
          width={plot.width}
          height={ERRORS_HEIGHT}
          top={Math.max(LEAST_TOP, mostErrors) * 1.1}
        />
      </Lane>
      <Lane kind="lines" name={words.allLines} note={scale(mostLines)} height={LINES_HEIGHT}>
        <Bars
          bars={lines}
          tones={['plain', 'warn']}
          width={plot.width}
          height={LINES_HEIGHT}
          top={mostLines * 1.2}
        />
      </Lane>
    </>
  );
}
