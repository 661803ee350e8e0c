import {
  incidentQuestions,
  iso,
  MINUTE,
  someNames,
  type Overview,
  type Span,
  type TroubledProject,
} from '@bls/protocol';
import { scaleLinear } from 'd3-scale';
import { CircleCheck, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRangeRead, type ViewState } from '../api/index.js';
import { percent } from '../charts/index.js';
import { Disclosure, dotted, Loading, Panel, Reason, ScopeNote } from '../controls/index.js';
import { DifferenceList } from '../differences/difference-list.js';
import { address, useParams } from '../navigation/address.js';
import { useProjects } from '../projects/live-projects.js';
import { arrivalRange, format, Moment, serverNow, type TimeRange } from '../time/index.js';
import { describeEntry } from './entry-description.js';
import { words } from './overview-words.js';

const MOST_TROUBLED = 50;
const MOST_DIFFERENCES = 6;
const MOST_NAMES = 20;

/** The troubled projects in the order in which they broke, and what their lines share. */
export function OverviewPanel({ range, actions }: { range: TimeRange; actions: ReactNode }) {
  const [label, registry] = [useParams().getAll('label'), useProjects()];
  const { data, failure, loading, current } = useRangeRead(
    '/api/timeline',
    { label },
    range,
  ) as ViewState<Overview>;
  const isLive = current && !registry.stale && !registry.failure;
  return (
    <Panel title={range.to ? words.whatWasWrong : words.whatIsWrong} actions={actions}>
      <div className="overview columns panel-body">
        {loading ? <Loading /> : <Certainty {...data} isLive={isLive} failure={failure} />}
        {data && <Incident {...data} only={label.length > 0 ? data.projects : []} />}
      </div>
    </Panel>
  );
}

/** Says that all is calm only when every service has just answered in full, and says what could not be seen. */
function Certainty({
  isLive,
  failure,
  ...overview
}: Partial<Overview> & { isLive: boolean; failure?: Error | null }) {
  const {
    from = 0,
    incident,
    projects = [],
    events = [],
    unanswered = [],
    incomplete = [],
    caveats,
  } = overview;
  const isKnown = isLive && caveats && projects.length > 0;
  if (isKnown && incident?.[0]) return null;
  const byKind = Map.groupBy(caveats ?? [], ({ kind }) => kind);
  const newErrors = events.filter(({ kind }) => kind === 'new-error').length;
  const isClear = isKnown && byKind.size + newErrors === 0;
  const Icon = isClear ? CircleCheck : CircleHelp;
  const summary = (
    <>
      <Icon className="toned" data-tone={isClear ? 'good' : isKnown ? 'plain' : 'warn'} />{' '}
      {isKnown ? words.calm(projects.length) : words.unknown}{' '}
      {newErrors > 0 && `${words.newErrors(newErrors)}. `}
      {!isClear && <span className="muted">{words.notSeen}</span>}
    </>
  );
  return (
    <Disclosure className="" summary={summary}>
      {newErrors > 0 && (
        <Link href={address('/errors', { from: iso(from), new: 1 })}>{words.newErrors(newErrors)}</Link>
      )}
      {[failure, ...unanswered, ...incomplete].slice(0, MOST_NAMES).map((gap, index) => (
        <Reason key={index} block reason={gap?.message} />
      ))}
      {[...byKind].map(([kind, alike]) => (
        <p key={kind} className="muted breakable">
          {words[kind]} ({alike.length}):{' '}
          {someNames(
            alike.map(({ projectName }) => projectName),
            MOST_NAMES,
          )}
        </p>
      ))}
      <ScopeNote of="projects:read" />
    </Disclosure>
  );
}

function Incident({ only, ...overview }: Overview & { only: string[] }) {
  const questions = incidentQuestions(overview);
  if (!questions) return null;
  const { incident, from, to, unanswered } = overview;
  const { shared, risen } = questions;
  // A range that moved with every answer would empty the lists each time, so its start is rounded and its end open.
  const { to: end, ...start } = arrivalRange({ from: shared.from - (shared.from % MINUTE), to: shared.to });
  const range = shared.to < serverNow() - MINUTE ? { ...start, to: end } : start;
  const filter = { project: only, level: [], q: '', query: '' };
  const errors = { ...filter, level: shared.level, query: shared.query };
  const first = Math.min(shared.from, ...incident.map(({ at, after }) => after?.at ?? at));
  const axis = { from: Math.max(first, from), to };
  return (
    <>
      <div className="onsets">
        <div className="columns">
          <h3>{words.order}</h3>
          <span className="line muted">
            <Moment at={axis.from} /> <i className="grow" /> <Moment at={axis.to} />
          </span>
        </div>
        <ol aria-label={words.order}>
          {incident.slice(0, MOST_TROUBLED).map((entry) => onsetRow(entry, axis))}
        </ol>
        {incident.length > MOST_TROUBLED && <p>{words.moreTroubled(incident.length - MOST_TROUBLED)}</p>}
      </div>
      {unanswered.every(({ service }) => service !== 'logs') && (
        <>
          <section aria-label={words.shared}>
            <h3>{words.shared}</h3>
            <DifferenceList filter={errors} range={range} limit={MOST_DIFFERENCES} />
          </section>
          <section aria-label={words.risen}>
            <h3>{words.risen}</h3>
            <DifferenceList filter={filter} range={range} against={risen.against} field={risen.field} />
          </section>
        </>
      )}
      <p className="muted">{words.noCause}</p>
    </>
  );
}

function onsetRow(entry: TroubledProject, axis: Span) {
  const { projectName, at, after, troubleUntil: until } = entry;
  const { title, relation, detail, href } = describeEntry(projectName, entry);
  const place = scaleLinear([axis.from, axis.to], [0, 0.995]).clamp(true);
  const facts = dotted(title, relation, until && words.over(format.short(until)), detail);
  const trouble = { left: percent(place(at)), width: percent(place(until ?? axis.to) - place(at)) };
  return (
    <li key={projectName}>
      <Link className="columns clickable" href={href} title={facts}>
        <span className="clip">
          <Moment at={at} /> <strong>{projectName}</strong> {facts}
        </span>
        <span className="track">
          <i data-tone={until === null ? 'bad' : 'warn'} style={trouble} />
          {after && <i data-tone="command" style={{ left: percent(place(after.at)) }} />}
        </span>
      </Link>
    </li>
  );
}
