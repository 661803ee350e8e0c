import { deliveriesOf, overlaps, type LogBucket, type Span } from '@bls/protocol';
import { use, type ComponentProps, type PropsWithChildren } from 'react';
import type { ViewState } from '../api/index.js';
import { HistogramBars, linesIn, PlotContext } from '../charts/index.js';
import { STATUS_LOOKS } from '../projects/status-badge.js';
import { words as projectWords } from '../projects/words.js';
import { format } from '../time/index.js';
import type { InstancePeriods } from './instance-periods.js';
import type { TimelineData } from './timeline-data.js';
import { words } from './words.js';

const ERRORS_HEIGHT = 116;
const LINES_HEIGHT = 36;
const MOST_INSTANCES = 12;

interface Props extends PropsWithChildren {
  name: string;
  /** A second line under the name, such as the scale. */
  note?: string | false;
  /** Words in place of data. */
  blank?: string | false;
  kind: 'commands' | 'volume' | 'status' | 'instance';
  height?: number;
}

export function Lane({ name, note, blank, kind, height = 22, children }: Props) {
  return (
    <div className="lane" data-kind={kind}>
      <div className="lane-name" title={name}>
        <span className="clip">{name}</span>
        {note && <small>{note}</small>}
      </div>
      <div className="lane-track" style={{ height }}>
        {blank && <small>{blank}</small>}
        {children}
      </div>
    </div>
  );
}

export function blankFor({ data, failure }: ViewState<unknown>): string | false {
  return !data && (failure ? words.unavailable : '…');
}

/** A period of time in a lane, if it is in view. */
function Period({ of, ...attributes }: ComponentProps<'span'> & { of: Span }) {
  const { x, span } = use(PlotContext);
  const left = x(Math.max(of.from, span.from));
  const right = x(Math.min(of.to, span.to));
  return overlaps(of, span) && <span style={{ left, width: right - left }} {...attributes} />;
}

export function VolumeLanes({ logs, entries }: TimelineData) {
  const { buckets = [], step = 0, unfinished } = logs.data ?? {};
  const mostErrors = Math.max(...buckets.map(({ error }) => error));
  const mostLines = Math.max(...buckets.map(linesIn));
  const peak = (most: number) => most > 0 && words.peak(most, format.length(step));
  const none =
    logs.current && !unfinished && !peak(mostErrors) && (mostLines > 0 ? words.noErrors : words.noLines);
  const surges = entries.filter((entry) => entry.kind === 'error-surge');
  const byWarning = (bucket: LogBucket) => [linesIn(bucket) - bucket.warn, bucket.warn];
  return (
    <>
      <Lane
        kind="volume"
        name={words.errors}
        note={peak(mostErrors)}
        height={ERRORS_HEIGHT}
        blank={blankFor(logs) || none}
      >
        {surges.map((surge) => (
          <Period key={surge.from} of={surge} className="surge" data-tone="bad" />
        ))}
        <HistogramBars
          of={logs.data}
          counts={({ error }) => [error]}
          tones={['bad']}
          height={ERRORS_HEIGHT}
          leastTop={10}
        />
      </Lane>
      <Lane kind="volume" name={words.allLines} note={peak(mostLines)} height={LINES_HEIGHT}>
        <HistogramBars of={logs.data} counts={byWarning} tones={['plain', 'warn']} height={LINES_HEIGHT} />
      </Lane>
    </>
  );
}

export function PresenceLanes({ statuses, instances, commands, history, noHeartbeat }: TimelineData) {
  const { x, span } = use(PlotContext);
  const deliveries = commands.flatMap(deliveriesOf).filter(({ at }) => at >= span.from && at <= span.to);
  const unseen = statuses.filter(({ status }) => status === 'unknown');
  const instanceLane = ({ instanceId, periods }: InstancePeriods) => (
    <Lane key={instanceId} kind="instance" name={instanceId.replace(/^https?:\/\//, '')}>
      {periods.map((period) => (
        <Period
          key={period.from}
          of={period}
          className="instance-period"
          data-tone={period.state === 'silent' ? 'bad' : 'good'}
        />
      ))}
      {unseen.map((period) => (
        <Period key={period.from} of={period} className="unseen" />
      ))}
      {deliveries
        .filter((delivery) => delivery.instances.includes(instanceId))
        .map(({ at, answered }, index) => (
          <i
            key={index}
            className="delivery"
            data-tone="command"
            data-answered={answered}
            style={{ left: x(at) }}
          />
        ))}
    </Lane>
  );
  const more = instances.length - MOST_INSTANCES;
  return (
    <>
      <Lane
        kind="status"
        name={words.status}
        blank={noHeartbeat ? projectWords['no-heartbeat'] : blankFor(history)}
      >
        {statuses.map(({ status, ...period }) => (
          <Period key={period.from} of={period} className="period" data-tone={STATUS_LOOKS[status].tone}>
            <span>{projectWords[status]}</span>
          </Period>
        ))}
      </Lane>
      {instances.slice(0, MOST_INSTANCES).map(instanceLane)}
      {more > 0 && <Lane kind="instance" name={words.moreInstances(more)} />}
    </>
  );
}
