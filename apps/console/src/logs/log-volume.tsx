import { formatCount, iso, LOG_LEVELS, SECOND } from '@bls/protocol';
import type { ViewState } from '../api/index.js';
import { Bars, barsOf, tallest } from '../charts/bars.js';
import { bucketAt, chartSpan, type Volume } from '../charts/buckets.js';
import { TimePlot } from '../charts/time-plot.js';
import { changeParams } from '../navigation/address.js';
import { rangeOf, useNow, type TimeRange } from '../time/index.js';
import { ChangeMarks } from '../timeline/change-marks.js';
import { useChanges } from '../timeline/recent-changes.js';
import { words as timelineWords } from '../timeline/words.js';
import { leavesLinesOut } from './hints.js';
import { LEVEL_TONES } from './log-row.js';
import { words } from './words.js';

const HEIGHT = 56;
export const VOLUME_BUCKETS = 200;

interface Props {
  counts: ViewState<Volume>;
  range: TimeRange;
  /** Their deploys and commands are marked. */
  projects: string[];
}

export function LogVolume({ counts, range, projects }: Props) {
  const { data } = counts;
  const span = chartSpan(range, data, useNow(SECOND));
  const step = Math.max(data?.step ?? 0, (span.to - span.from) / VOLUME_BUCKETS);
  const firstLine = data?.total ? data.buckets[0]?.start : undefined;
  const from = range.from ?? (firstLine === undefined ? '15m' : iso(firstLine));
  const { changes, lacking } = useChanges(projects, { from, to: range.to });
  const readingsAt = (at: number) => {
    const bucket = data && bucketAt(data, at);
    return LOG_LEVELS.toReversed().map((level) => ({
      label: words[level],
      value: bucket ? formatCount(bucket[level]) : '–',
      tone: level === 'info' ? 'plain' : LEVEL_TONES[level],
    }));
  };
  return (
    <div className="log-volume" data-state={counts.kind}>
      <TimePlot
        label={words.volume}
        hint={words.pointing}
        span={span}
        step={step}
        readingsAt={readingsAt}
        onPick={(at) => changeParams(rangeOf({ from: at - 10 * step, to: at + step }))}
        onZoom={(zoomed) => changeParams(rangeOf(zoomed))}
      >
        {(plot) => {
          const bars = data
            ? barsOf(data, plot, ({ error, warn, info, debug }) => [error, warn, info + debug])
            : [];
          return (
            <>
              <Bars
                bars={bars}
                tones={['bad', 'warn', 'plain']}
                width={plot.width}
                height={HEIGHT}
                top={tallest(bars) * 1.1}
              />
              <ChangeMarks plot={plot} changes={changes} />
            </>
          );
        }}
      </TimePlot>
      {lacking && <p className="muted">{timelineWords.marksUnknown}</p>}
      {!!data?.strays && <p className="muted">{words.strays(data.strays)}</p>}
      {/* A hint names another cause, and has its own notice. */}
      {data?.unfinished && (data.missing || !data.hints?.some(leavesLinesOut)) && (
        <p className="muted">{data.missing ? words.countsLackLines : words.countsUnfinished}</p>
      )}
    </div>
  );
}
