import type { TimelineEntry } from '@bls/protocol';
import { Link } from 'wouter';
import { Empty, Panel } from '../controls/index.js';
import { Moment } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import type { TimelineData } from './timeline-data.js';
import { words } from './words.js';

const MOST_SHOWN = 100;

/** The chart's content as a list, newest first. */
export function EntryList({ name, view, entries, caveats }: TimelineData) {
  const item = (entry: TimelineEntry) => {
    const { icon: Icon, tone, title, relation, detail, href } = describeEntry(name, entry);
    return (
      <li key={`${entry.at} ${title} ${href}`} data-tone={tone}>
        <Link className="clickable" href={href}>
          <Moment at={entry.at} />
          <Icon />
          <span className="breakable">
            <strong>{title}</strong>{' '}
            <span className="toned" data-tone="command">
              {relation}
            </span>{' '}
            {entry.at < view.from && <small>{words.beganEarlier}</small>}
          </span>
          <small className="clip">{detail}</small>
        </Link>
      </li>
    );
  };
  const earlier = entries.length - MOST_SHOWN;
  return (
    <Panel title={words.whatHappened}>
      {entries.length === 0 && <Empty title={caveats ? words.nothingHappened : words.notAllKnown} />}
      <ol className="entry-list">{entries.slice(-MOST_SHOWN).reverse().map(item)}</ol>
      {earlier > 0 && <p className="panel-body muted">{words.earlier(earlier)}</p>}
    </Panel>
  );
}
