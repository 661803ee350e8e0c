import { caveatText, SECOND, type TimelineCaveat, type TimelineEntry } from '@bls/protocol';
import { ZoomIn } from 'lucide-react';
import { Link } from 'wouter';
import { Button, Notice } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { format, Moment, rangeUpToNow, reader, serverNow } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import type { TimelineData } from './timeline-data.js';
import { words } from './words.js';

/** The latest incident as a row of steps, with the time between them. */
export function IncidentSummary({ name, timeline, caveats }: TimelineData) {
  const steps = timeline.data?.incident ?? [];
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return caveats && <NoIncident caveats={caveats} />;
  const margin = Math.max(20 * SECOND, (last.at - first.at) / 3);
  const zoom = () =>
    changeParams(rangeUpToNow({ from: first.at - margin, to: last.at + margin }, serverNow()));
  const step = (entry: TimelineEntry, index: number) => {
    const { icon: Icon, tone, title, href } = describeEntry(name, entry);
    const wait = entry.at - (steps[index - 1]?.at ?? entry.at);
    return (
      <li key={index} className="line" data-tone={tone}>
        {index > 0 && (
          <span className="wait">{wait < SECOND ? words.atOnce : `+${format.length(wait)}`}</span>
        )}
        <Link className="line card" href={href}>
          <Icon />
          <span className="two-lines">
            <strong className="clip">{title}</strong>
            <Moment at={entry.at} />
          </span>
        </Link>
      </li>
    );
  };
  return (
    <div className="row incident">
      <ol className="row" aria-label={words.incident}>
        {steps.map(step)}
      </ol>
      <Button look="quiet push" icon={ZoomIn} label={words.zoomToIncident} onClick={zoom} />
    </div>
  );
}

function NoIncident({ caveats }: { caveats: TimelineCaveat[] }) {
  if (!caveats[0]) return <Notice tone="good">{words.allQuiet}</Notice>;
  const tone = ['down', 'errors'].includes(caveats[0].kind) ? 'warn' : 'plain';
  return <Notice tone={tone}>{caveats.map((caveat) => caveatText(caveat, reader())).join(' ')}</Notice>;
}
