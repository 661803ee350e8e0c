import { deliveriesOf, overlaps, type Command, type StatusSpan } from '@bls/protocol';
import type { Plot } from '../charts/time-plot.js';
import { STATUS_TONES } from '../projects/status-badge.js';
import { words as projectWords } from '../projects/words.js';
import type { InstancePeriods } from './instance-periods.js';
import { Lane, placed } from './lane.js';
import { words } from './words.js';

const MOST_INSTANCES = 12;
const ROOM_FOR_A_WORD = 70;

interface Props {
  plot: Plot;
  statuses: StatusSpan[];
  instances: InstancePeriods[];
  commands: Command[];
  blank: string | false;
}

export function PresenceLanes({ plot, statuses, instances, commands, blank }: Props) {
  const spans = statuses.filter((span) => overlaps(span, plot.span));
  const deliveries = commands
    .flatMap(deliveriesOf)
    .filter(({ at }) => at >= plot.span.from && at <= plot.span.to);
  return (
    <>
      <Lane kind="status" name={words.status} blank={blank}>
        {spans.map((span) => {
          const place = placed(plot, span);
          return (
            <span key={span.from} className="period" data-tone={STATUS_TONES[span.status]} style={place}>
              {place.width > ROOM_FOR_A_WORD && <span>{projectWords[span.status]}</span>}
            </span>
          );
        })}
      </Lane>
      {instances.slice(0, MOST_INSTANCES).map(({ instanceId, periods }) => (
        <Lane key={instanceId} kind="instance" name={instanceId.replace(/^https?:\/\//, '')}>
          {periods.map((period) => (
            <i
              key={period.from}
              className="instance-period"
              data-state={period.state}
              style={placed(plot, period)}
            />
          ))}
          {spans
            .filter(({ status }) => status === 'unknown')
            .map((span) => (
              <i key={span.from} className="unseen" style={placed(plot, span)} />
            ))}
          {deliveries
            .filter((delivery) => delivery.instances.includes(instanceId))
            .map(({ at, answered }, index) => (
              <i key={index} className="delivery" data-answered={answered} style={{ left: plot.x(at) }} />
            ))}
        </Lane>
      ))}
      {instances.length > MOST_INSTANCES && (
        <Lane kind="instance" name={words.moreInstances(instances.length - MOST_INSTANCES)} />
      )}
    </>
  );
}
