import { formatCount, type Project } from '@bls/protocol';
import { navigate } from 'wouter/use-browser-location';
import { isCurrent, type ViewState } from '../api/index.js';
import { bucketAt, linesIn } from '../charts/buckets.js';
import { TimePlot, type Reading } from '../charts/time-plot.js';
import { changeParams } from '../navigation/address.js';
import { STATUS_TONES } from '../projects/status-badge.js';
import { words as projectWords } from '../projects/words.js';
import { rangeOf } from '../time/index.js';
import { ChangeMarks } from './change-marks.js';
import { CommandLane } from './command-lane.js';
import { logsAt } from './entry-description.js';
import { instancePeriods } from './instance-periods.js';
import { PresenceLanes } from './presence-lanes.js';
import type { TimelineData } from './timeline-data.js';
import { VolumeLanes } from './volume-lanes.js';
import { words } from './words.js';

interface Props {
  name: string;
  project: Project | undefined;
  data: TimelineData;
}

export function TimelineChart({ name, project, data }: Props) {
  const { view: span, history, logs, audit, statuses = [], commands, entries, step } = data;
  const histogram = logs.data;
  const instances = instancePeriods(
    { from: span.from, to: Math.min(span.to, data.knownUntil) },
    history.data?.events ?? [],
    history.data ? (project?.instances ?? []) : [],
  );
  const blankFor = ({ data, failure }: ViewState<unknown>) => !data && (failure ? words.unavailable : '…');

  const readingsAt = (at: number): Reading[] => {
    const bucket = histogram && bucketAt(histogram, at);
    const status = statuses.findLast(({ from }) => from <= at)?.status ?? 'unknown';
    const states = instances.flatMap(
      ({ periods }) => periods.find(({ from, to }) => from <= at && at <= to)?.state ?? [],
    );
    const beating = states.filter((state) => state === 'beating').length;
    return [
      { label: words.status, value: projectWords[status], tone: STATUS_TONES[status] },
      status !== 'unknown' && {
        label: words.instancesOnline,
        value: `${beating}/${states.length}`,
        tone: beating < states.length ? 'bad' : 'good',
      },
      bucket && { label: words.errors, value: formatCount(bucket.error), tone: 'bad' },
      bucket && { label: words.warnings, value: formatCount(bucket.warn), tone: 'warn' },
      bucket && { label: words.allLines, value: formatCount(linesIn(bucket)), tone: 'plain' },
    ].filter((reading) => !!reading);
  };

  return (
    <div className="lanes">
      <TimePlot
        label={words.timeline}
        hint={words.pointing}
        span={span}
        step={step}
        readingsAt={readingsAt}
        onPick={(at) => navigate(logsAt(name, at, step))}
        onZoom={(zoomed) => changeParams(rangeOf(zoomed))}
      >
        {(plot) => (
          <>
            <CommandLane
              plot={plot}
              commands={commands}
              blank={blankFor(audit)}
              current={isCurrent(audit) && !audit.data?.truncated}
            />
            <VolumeLanes
              plot={plot}
              histogram={histogram}
              surges={entries.filter((entry) => entry.kind === 'error-surge')}
              blank={blankFor(logs)}
              current={isCurrent(logs) && !logs.data?.unfinished}
            />
            <ChangeMarks plot={plot} changes={entries.filter((entry) => entry.kind === 'deploy')} />
            <PresenceLanes
              plot={plot}
              statuses={statuses}
              instances={instances}
              commands={commands}
              blank={data.noHeartbeat ? words.noHeartbeat : blankFor(history)}
            />
          </>
        )}
      </TimePlot>
      <footer className="row muted">
        <span>{words.pointing}</span>
        <span className="key push">
          <i className="delivery" />
          {words.gotCommand}
        </span>
        <span className="key">
          <i className="delivery" data-answered={false} />
          {words.mayHaveCommand}
        </span>
        <span className="key">
          <i className="instance-period" data-state="silent" />
          {words.silent}
        </span>
        <span className="key">
          <i className="dot" data-tone="warn" />
          {words.warnings}
        </span>
      </footer>
    </div>
  );
}
