import { SECOND, type Span, type TimelineEntry } from '@bls/protocol';
import { Link } from 'wouter';
import { Empty, Panel } from '../controls/index.js';
import { format, Moment } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import { words } from './words.js';

const MOST_SHOWN = 100;

interface Props {
  project: string;
  view: Span;
  entries: TimelineEntry[];
  /** Whether every service has answered in full. */
  complete: boolean;
}

/** The chart's content as a list, newest first. */
export function EntryList({ project, view, entries, complete }: Props) {
  const relation = ({ at, after }: TimelineEntry) => {
    if (!after) return undefined;
    const change = describeEntry(project, after).title;
    return at - after.at < SECOND
      ? words.rightAfter(change)
      : words.after(format.length(at - after.at), change);
  };
  return (
    <Panel title={words.whatHappened}>
      {entries.length === 0 && <Empty title={complete ? words.nothingHappened : words.notAllKnown} />}
      <ol className="entry-list">
        {entries
          .slice(-MOST_SHOWN)
          .reverse()
          .map((entry) => {
            const { icon: Icon, tone, title, detail, href } = describeEntry(project, entry);
            return (
              <li key={`${entry.at} ${title} ${href}`} data-tone={tone}>
                <Link className="clickable" href={href}>
                  <Moment at={entry.at} />
                  <span className="entry-icon">
                    <Icon />
                  </span>
                  <span className="entry-text">
                    <span className="breakable">
                      <strong>{title}</strong> <span className="relation">{relation(entry)}</span>{' '}
                      {entry.at < view.from && <span className="muted">{words.beganEarlier}</span>}
                    </span>
                    {detail && <span className="clip muted">{detail}</span>}
                  </span>
                </Link>
              </li>
            );
          })}
      </ol>
      {entries.length > MOST_SHOWN && (
        <p className="panel-body muted">{words.earlier(entries.length - MOST_SHOWN)}</p>
      )}
    </Panel>
  );
}
