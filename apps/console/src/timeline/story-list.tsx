import { Link } from 'wouter';
import { Empty, Panel } from '../controls/panel.js';
import { useClockFace } from '../time/clock-face.js';
import { SECOND } from '../time/durations.js';
import { Moment } from '../time/moment.js';
import { useWording } from './beat-wording.js';
import type { Beat } from './story.js';
import { useTimelineWords } from './words.js';

const MOST_SHOWN = 100;

/** The chart in words, newest first. */
export function StoryList({ project, story }: { project: string; story: Beat[] }) {
  const [words, face, wordingOf] = [useTimelineWords(), useClockFace(), useWording(project)];
  const relation = ({ at, after }: Beat) => {
    if (!after) return undefined;
    const change = wordingOf(after).title;
    return at - after.at < SECOND
      ? words.rightAfter(change)
      : words.after(face.length(at - after.at), change);
  };
  return (
    <Panel title={words.story}>
      {story.length === 0 && <Empty title={words.nothingHappened} />}
      <ol className="story">
        {story
          .slice(-MOST_SHOWN)
          .reverse()
          .map((beat) => {
            const { icon: Icon, tone, title, detail, href } = wordingOf(beat);
            return (
              <li key={`${beat.at} ${title} ${href}`} data-tone={tone}>
                <Link href={href}>
                  <Moment at={beat.at} />
                  <span className="emblem">
                    <Icon />
                  </span>
                  <span className="telling">
                    <span className="breakable">
                      <strong>{title}</strong> <span className="relation">{relation(beat)}</span>
                    </span>
                    {detail && <span className="clip muted">{detail}</span>}
                  </span>
                </Link>
              </li>
            );
          })}
      </ol>
      {story.length > MOST_SHOWN && (
        <p className="panel-body muted">{words.earlier(story.length - MOST_SHOWN)}</p>
      )}
    </Panel>
  );
}
