import { formatCount, iso, LOG_LEVELS, SECOND, type LogBucket } from '@bls/protocol';
import type { ViewState } from '../api/index.js';
import { bucketAt, chartSpan, HistogramBars, TimePlot, type Reading, type Volume } from '../charts/index.js';
import { changeParams } from '../navigation/address.js';
import { rangeOf, serverNow, useNow } from '../time/index.js';
import { ChangeMarks, useChanges } from '../timeline/change-marks.js';
import { leavesLinesOut } from './hints.js';
import { LEVEL_TONES } from './log-row.js';
import type { Selection } from './search/search.js';
import { words } from './words.js';

export const VOLUME_BUCKETS = 200;

export function LogVolume({ counts, range, filter }: Selection & { counts: ViewState<Volume> }) {
  const { data } = counts;
  const span = chartSpan(range, data, useNow(SECOND));
  const step = Math.max(data?.step ?? 0, (span.to - span.from) / VOLUME_BUCKETS);
  const firstLine = data?.total ? data.buckets[0]?.start : undefined;
  const from = range.from ?? (firstLine === undefined || firstLine > serverNow() ? '15m' : iso(firstLine));
  const { changes, lacking } = useChanges(filter.project, { from, to: range.to });
  const readingsAt = (at: number) => {
    const bucket = data && bucketAt(data, at);
    return LOG_LEVELS.toReversed().map((level): Reading => [
      words[level],
      bucket ? formatCount(bucket[level]) : '–',
      level === 'info' ? 'plain' : LEVEL_TONES[level],
    ]);
  };
  const onPick = (at: number) => changeParams(rangeOf({ from: at - 10 * step, to: at + step }));
  const byLevel = ({ error, warn, info, debug }: LogBucket) => [error, warn, info + debug];
  // A hint names another cause, and has its own notice.
  const timedOut = data?.unfinished && !data.missing && !data.hints?.some(leavesLinesOut);
  return (
    <div className="log-volume muted" data-current={counts.current}>
      <TimePlot label={words.volume} hint={words.pointing} {...{ span, step, readingsAt, onPick }}>
        <HistogramBars of={data} counts={byLevel} tones={['bad', 'warn', 'plain']} height={56} />
        <ChangeMarks changes={changes} />
      </TimePlot>
      {lacking && <p>{words.marksUnknown}</p>}
      {!!data?.strays && <p>{words.strays(data.strays)}</p>}
      {data?.missing && <p>{words.countsLackLines}</p>}
      {timedOut && <p>{words.countsUnfinished}</p>}
    </div>
  );
}
