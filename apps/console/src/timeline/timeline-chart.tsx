import { formatCount } from '@bls/protocol';
import { navigate } from 'wouter/use-browser-location';
import { bucketAt, linesIn, TimePlot, type Reading } from '../charts/index.js';
import { STATUS_LOOKS } from '../projects/status-badge.js';
import { words as projectWords } from '../projects/words.js';
import { ChangeMarks } from './change-marks.js';
import { CommandLane } from './command-lane.js';
import { logsAt } from './entry-description.js';
import { PresenceLanes, VolumeLanes } from './lanes.js';
import type { TimelineData } from './timeline-data.js';
import { words } from './words.js';

export function TimelineChart(data: TimelineData) {
  const { name, view, logs, statuses, instances, entries, step } = data;
  const readingsAt = (at: number): Reading[] => {
    const bucket = logs.data && bucketAt(logs.data, at);
    const status = statuses.findLast(({ from }) => from <= at)?.status ?? 'unknown';
    const periods = instances.flatMap(
      ({ periods }) => periods.find(({ from, to }) => from <= at && at <= to) ?? [],
    );
    const beating = periods.filter(({ state }) => state === 'beating').length;
    const all = periods.length;
    const readings: (Reading | false | undefined)[] = [
      [words.status, projectWords[status], STATUS_LOOKS[status].tone],
      status !== 'unknown' && [words.instancesOnline, `${beating}/${all}`, beating < all ? 'bad' : 'good'],
      bucket && [words.errors, formatCount(bucket.error), 'bad'],
      bucket && [words.warnings, formatCount(bucket.warn), 'warn'],
      bucket && [words.allLines, formatCount(linesIn(bucket)), 'plain'],
    ];
    return readings.filter((reading) => !!reading);
  };
  const onPick = (at: number) => navigate(logsAt(name, at, step));
  return (
    <div className="lanes">
      <TimePlot label={words.timeline} hint={words.pointing} span={view} {...{ step, readingsAt, onPick }}>
        <CommandLane {...data} />
        <VolumeLanes {...data} />
        <ChangeMarks changes={entries.filter((entry) => entry.kind === 'deploy')} />
        <PresenceLanes {...data} />
      </TimePlot>
      <footer className="row muted small" data-tone="command">
        {words.pointing}
        <i className="delivery push" /> {words.gotCommand}
        <i className="delivery" data-answered={false} /> {words.mayHaveCommand}
        <i className="instance-period" data-tone="bad" /> {projectWords.silent}
        <i className="dot" data-tone="warn" /> {words.warnings}
      </footer>
    </div>
  );
}
