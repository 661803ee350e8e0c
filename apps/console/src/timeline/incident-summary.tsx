import { caveatText, SECOND, type TimelineCaveat, type TimelineEntry } from '@bls/protocol';
import { CircleCheck, CircleHelp, TriangleAlert, ZoomIn } from 'lucide-react';
import { Link } from 'wouter';
import { changeParams } from '../navigation/address.js';
import { format, Moment, rangeOf, reader, serverNow } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import { words } from './words.js';

interface Props {
  project: string;
  steps: TimelineEntry[];
  /** Null until every service has answered in full. */
  caveats: TimelineCaveat[] | null;
}

/** The latest incident as a row of steps, with the time between them. */
export function IncidentSummary({ project, steps, caveats }: Props) {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return caveats && <NoIncident caveats={caveats} />;

  const zoom = () => {
    const margin = Math.max(20 * SECOND, (last.at - first.at) / 3);
    const { from, to } = rangeOf({ from: first.at - margin, to: last.at + margin });
    changeParams({ from, to: Date.parse(to) < serverNow() ? to : null });
  };
  return (
    <div className="incident">
      <ol aria-label={words.incident}>
        {steps.map((entry, index) => {
          const { icon: Icon, tone, title, href } = describeEntry(project, entry);
          const wait = entry.at - (steps[index - 1]?.at ?? entry.at);
          return (
            <li key={index}>
              {index > 0 && (
                <span className="wait">{wait < SECOND ? words.atOnce : `+${format.length(wait)}`}</span>
              )}
              <Link href={href} data-tone={tone}>
                <Icon />
                <strong className="clip">{title}</strong>
                <Moment at={entry.at} />
              </Link>
            </li>
          );
        })}
      </ol>
      <button className="button quiet" onClick={zoom}>
        <ZoomIn />
        {words.zoomToIncident}
      </button>
    </div>
  );
}

function NoIncident({ caveats }: { caveats: TimelineCaveat[] }) {
  const worst = caveats[0]?.kind;
  const [tone, Icon] = !worst
    ? ['good', CircleCheck]
    : worst === 'down' || worst === 'errors'
      ? ['warn', TriangleAlert]
      : ['plain', CircleHelp];
  return (
    <p className="incident quiet muted" data-tone={tone}>
      <Icon className="toned" />
      {worst ? caveats.map((caveat) => caveatText(caveat, reader())).join(' ') : words.allQuiet}
    </p>
  );
}
