import {
  incidentQuestions,
  iso,
  MINUTE,
  type Overview,
  type Span,
  type TroubledProject,
} from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, CircleHelp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { stateOf } from '../api/index.js';
import { Loading, Panel, ScopeNote } from '../controls/index.js';
import { DifferenceList } from '../differences/difference-list.js';
import { address, useParams } from '../navigation/address.js';
import { useProjects } from '../projects/live-projects.js';
import { arrivalRange, format, Moment, refreshEvery, serverNow, type TimeRange } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import { words } from './overview-words.js';
import { timelineQuery } from './timeline-data.js';
import { words as timelineWords } from './words.js';
import './overview.css';

const MOST_TROUBLED = 50;
const MOST_DIFFERENCES = 6;
const MOST_NAMES = 20;

/** The troubled projects in the order in which they broke, and what their lines share. */
export function OverviewPanel({ range, actions }: { range: TimeRange; actions: ReactNode }) {
  const [label, registry] = [useParams().getAll('label'), useProjects()];
  const answer = useQuery({
    ...timelineQuery<Overview>({ label }, range),
    refetchInterval: () => refreshEvery(range, serverNow()),
  });
  // The list of projects is live, and the panel must not call things calm beside a project that has just gone down.
  const down = registry.projects.filter(({ status }) => status === 'offline' || status === 'degraded').length;
  const { refetch } = answer;
  useEffect(() => void refetch({ cancelRefetch: false }), [down, refetch]);
  const state = stateOf(answer);
  const { data, failure } = state;
  const isLive = state.kind === 'ready' && !registry.stale && !registry.failure;
  return (
    <Panel title={range.to ? words.whatWasWrong : words.whatIsWrong} actions={actions}>
      <div className="overview columns panel-body">
        {!data && !failure ? <Loading /> : <Certainty overview={data} isLive={isLive} failure={failure} />}
        {data && <Incident overview={data} only={label.length > 0 ? data.projects : []} />}
      </div>
    </Panel>
  );
}

interface CertaintyProps {
  overview?: Overview;
  isLive: boolean;
  failure?: Error | null;
}

/** Says that all is calm only when every service has just answered in full, and says what could not be seen. */
function Certainty({ overview, isLive, failure }: CertaintyProps) {
  const [isOpen, setOpen] = useState(false);
  const {
    incident = [],
    projects = [],
    events = [],
    unanswered = [],
    incomplete = [],
    caveats,
  } = overview ?? {};
  const isKnown = isLive && caveats && projects.length > 0;
  if (isKnown && incident.length > 0) return null;
  const kinds = [...new Set(caveats?.map(({ kind }) => kind))];
  const names = (kind: string) =>
    caveats?.flatMap((each) => (each.kind === kind ? each.projectName : [])) ?? [];
  const newErrors = events.filter(({ kind }) => kind === 'new-error').length;
  const isClear = isKnown && kinds.length + newErrors === 0;
  return (
    <details
      data-tone={isClear ? 'good' : isKnown ? 'plain' : 'warn'}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {isClear ? <CircleCheck className="toned" /> : <CircleHelp className="toned" />}{' '}
        {isKnown ? words.calm(projects.length) : words.unknown}{' '}
        {newErrors > 0 && `${words.newErrors(newErrors)}. `}
        {!isClear && <span className="muted">{words.notSeen}</span>}
      </summary>
      {isOpen && (
        <div className="muted breakable">
          {overview && newErrors > 0 && (
            <Link href={address('/errors', { from: iso(overview.from), new: 1 })}>
              {words.newErrors(newErrors)}
            </Link>
          )}
          {[...(failure ? [failure] : []), ...unanswered, ...incomplete]
            .slice(0, MOST_NAMES)
            .map(({ message }) => (
              <p key={message} lang="en">
                {message}
              </p>
            ))}
          {kinds.map((kind) => (
            <p key={kind}>
              {words[kind]} ({names(kind).length}): {names(kind).slice(0, MOST_NAMES).join(', ')}
            </p>
          ))}
          <ScopeNote of="projects:read" />
        </div>
      )}
    </details>
  );
}

function Incident({ overview, only }: { overview: Overview; only: string[] }) {
  const questions = incidentQuestions(overview);
  if (!questions) return null;
  const { incident, from, to, unanswered } = overview;
  const { shared, risen } = questions;
  // A range that moved with every answer would empty the lists each time, so its start is rounded and its end open.
  const { to: end, ...start } = arrivalRange({ from: shared.from - (shared.from % MINUTE), to: shared.to });
  const range = shared.to < serverNow() - MINUTE ? { ...start, to: end } : start;
  const filter = { project: only, level: [], q: '', query: '' };
  const first = Math.min(shared.from, ...incident.map(({ at, after }) => after?.at ?? at));
  const axis = { from: Math.max(first, from), to };
  return (
    <>
      <div className="onsets">
        <div className="axis columns">
          <h3>{words.order}</h3>
          <span className="muted">
            <Moment at={axis.from} />
            <Moment at={axis.to} />
          </span>
        </div>
        <ol aria-label={words.order}>
          {incident.slice(0, MOST_TROUBLED).map((entry) => (
            <Onset key={entry.projectName} entry={entry} axis={axis} />
          ))}
        </ol>
        {incident.length > MOST_TROUBLED && <p>{words.moreTroubled(incident.length - MOST_TROUBLED)}</p>}
      </div>
      {unanswered.every(({ service }) => service !== 'logs') && (
        <>
          <section aria-label={words.shared}>
            <h3>{words.shared}</h3>
            <DifferenceList
              selection={{ filter: { ...filter, level: shared.level, query: shared.query }, range }}
              limit={MOST_DIFFERENCES}
            />
          </section>
          <section aria-label={words.risen}>
            <h3>{words.risen}</h3>
            <DifferenceList selection={{ filter, range }} against={risen.against} field={risen.field} />
          </section>
        </>
      )}
      <p className="muted">{words.noCause}</p>
    </>
  );
}

function Onset({ entry, axis }: { entry: TroubledProject; axis: Span }) {
  const { projectName, at, after, troubleUntil } = entry;
  const { title, detail, href } = describeEntry(projectName, entry);
  const place = (time: number) =>
    Math.min(Math.max((100 * (time - axis.from)) / (axis.to - axis.from), 0), 99.5);
  const facts = [
    title,
    after && timelineWords.after(format.length(at - after.at), describeEntry(projectName, after).title),
    troubleUntil !== null && words.over(format.short(troubleUntil)),
    detail,
  ].filter(Boolean);
  const width = place(troubleUntil ?? axis.to) - place(at);
  return (
    <li>
      <Link className="columns clickable" href={href} title={facts.join('\n')}>
        <span className="clip">
          <Moment at={at} /> <strong>{projectName}</strong> {facts.join(' · ')}
        </span>
        <span className="track">
          <span
            data-tone={troubleUntil === null ? 'bad' : 'warn'}
            style={{ left: `${place(at)}%`, width: `${width}%` }}
          />
          {after && <span data-tone="command" style={{ left: `${place(after.at)}%` }} />}
        </span>
      </Link>
    </li>
  );
}
