import type { Overview, Span, Timeline, TimelineChange, TimelineGap, TimelineKind } from '@bls/protocol';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { ifRefused, invalidField } from '../../refusal/index.js';
import {
  historyOf,
  projectLabels,
  projectMatcher,
  type ProjectHistoryReader,
  type ProjectSnapshot,
  type StateRepository,
} from '../../registry/index.js';
import { DAY, HOUR, type Millis } from '../../time/index.js';
import { incidentsOf } from '../incident-state.js';
import { imageDeploys } from './image-deploys.js';
import { caveatsOf, latestIncident, troubleIn } from './incidents.js';
import { readLogFacts } from './log-facts.js';
import type { OverviewSources, TimelineSources } from './ports.js';
import { sharedSources } from './shared-sources.js';
import { isChange, RELATED_WITHIN, timelineEntries } from './timeline-entries.js';

/** A command that waited for approval, or was resumed, is sent long after it was created. */
const COMMAND_LOOKBACK = 7 * DAY;
const MOST_NEW_ERRORS = 100;
const MOST_EVENTS = 2000;
const PROJECTS_AT_ONCE = 16;
/** The other services are asked with the service token, so the caller's own rights are checked here. */
const NEEDED = ['projects:read', 'logs:read', 'commands:read'] as const;

export interface TimelineRequest {
  project: string;
  from?: Millis;
  to?: Millis;
  kind?: TimelineKind[];
}

export interface TimelineReaderParts {
  repository: StateRepository;
  snapshot: ProjectSnapshot;
  history: ProjectHistoryReader;
  sources: OverviewSources;
}

/** Puts what the three services know of a project in one order of time. */
export class TimelineReader {
  constructor(private readonly parts: TimelineReaderParts) {}

  async read(caller: Caller, request: TimelineRequest): Promise<Timeline> {
    for (const permission of NEEDED) requireAccess(caller, permission, request.project);
    await this.parts.snapshot.current();
    const now = this.parts.repository.now();
    return this.timelineOf(caller, { ...request, ...viewOf(request, now) }, now, this.parts.sources);
  }

  /** The timelines of all the projects that the caller may see, as one. */
  async overview(
    caller: Caller,
    request: Omit<TimelineRequest, 'project'> & { label?: string[] },
  ): Promise<Overview> {
    const { repository, snapshot, sources } = this.parts;
    const matches = projectMatcher(['*'], { label: request.label });
    const { names } = await snapshot.current();
    const now = repository.now();
    const view = viewOf(request, now);
    const stats = sources.allLogStats();
    const unlisted: TimelineGap[] = [];
    const logging = (await orGap(unlisted, 'logs', stats)) ?? [];
    const projects = [...new Set([...names, ...logging.map(({ project }) => project)])]
      .filter((name) => NEEDED.every((permission) => may(caller, permission, name)))
      .filter((projectName) => matches({ projectName, labels: projectLabels(repository.state, projectName) }))
      .sort();

    const shared = sharedSources(sources, view, now, stats);
    const read = (project: string) => this.timelineOf(caller, { ...request, ...view, project }, now, shared);
    const timelines = await inParallel(projects, read, PROJECTS_AT_ONCE);
    const all = <T>(pick: (timeline: Timeline) => T[]) =>
      timelines.flatMap((each) => pick(each).map((item) => ({ ...item, projectName: each.project })));
    const events = all((each) => each.events).sort((a, b) => a.at - b.at);
    const unanswered = [...unlisted, ...timelines.flatMap((each) => each.unanswered)];
    const isWhole = !request.kind && unanswered.length === 0 && timelines.every(({ caveats }) => caveats);
    return {
      ...view,
      projects,
      events: events.slice(-MOST_EVENTS),
      omitted: Math.max(events.length - MOST_EVENTS, 0),
      incident: request.kind ? [] : timelines.flatMap(troubleIn).sort((a, b) => a.at - b.at),
      unanswered: [...new Map(unanswered.map((gap) => [gap.service, gap])).values()],
      incomplete: all((each) => each.incomplete).map(({ service, message, projectName }) => ({
        service,
        message: `${projectName}: ${message}`,
      })),
      caveats: isWhole ? all((each) => each.caveats ?? []) : null,
    };
  }

  private async timelineOf(
    caller: Caller,
    { project, kind: kinds, from, to }: TimelineRequest & Span,
    now: Millis,
    sources: TimelineSources,
  ): Promise<Timeline> {
    const { repository, snapshot, history } = this.parts;
    const listed = (await snapshot.current()).byName.get(project)?.project;
    const past = listed && (await history.history(caller, project, '30d'));
    const view = { from, to };

    const unanswered: TimelineGap[] = [];
    const ask = <T>(service: TimelineGap['service'], call: Promise<T>) => orGap(unanswered, service, call);
    const wants = (...some: TimelineKind[]) => !kinds || some.some((kind) => kinds.includes(kind));
    const statuses = past?.spans;
    const tellsVersions =
      listed?.kubernetes !== undefined || listed?.instances.some(({ version }) => version);
    const [logs, errors, audit, ofImages = []] = await Promise.all([
      wants('error-surge', 'error-surge-ended')
        ? ask('logs', readLogFacts(sources, project, { view, now, statuses }))
        : undefined,
      wants('new-error')
        ? ask('logs', sources.newErrors(project, { from, to: to + 1 }, MOST_NEW_ERRORS))
        : undefined,
      ask('commander', sources.commands(project, { from: Math.max(0, from - COMMAND_LOOKBACK), to })),
      wants('deploy') && !tellsVersions ? ask('logs', imageDeploys(sources, project, view)) : undefined,
    ]);

    const incomplete: TimelineGap[] = [];
    const lacks = (service: TimelineGap['service'], message: string) => incomplete.push({ service, message });
    if (logs?.unfinished) lacks('logs', 'Not every line was counted, so surges of errors may be missing.');
    if (errors?.unknown) lacks('logs', errors.unknown);
    if (errors && errors.total > errors.groups.length)
      lacks('logs', `Only the first ${errors.groups.length} of ${errors.total} new errors are listed.`);
    if (audit?.more && audit.commands.every(({ createdAt }) => createdAt >= from))
      lacks('commander', 'Only the newest commands of this range are listed.');
    if ((past?.eventsDroppedUpTo ?? -1) >= from)
      lacks(
        'registry',
        'Only the newest events of instances are kept, and older ones of this range are gone.',
      );

    const { state } = repository;
    const { offlineAfter } = state.policy.of(project);
    const events = timelineEntries(view, {
      events: past?.events ?? historyOf(state, project).events,
      instanceIds: listed?.instances.map(({ instanceId }) => instanceId) ?? [],
      offlineAfter,
      now,
      commands: audit?.commands.filter(({ refusal }) => !refusal) ?? [],
      deploys: [...(state.versions.get(project)?.deploys ?? []), ...ofImages],
      surges: logs?.surges ?? [],
      surgesEndedBy: logs?.surgesEndedBy ?? 0,
      newErrors: errors?.groups ?? [],
      ruleChanges: incidentsOf(state).ruleChanges.get(project) ?? [],
      firingRules: [...incidentsOf(state).logRules.values()].flatMap((record) =>
        record.project === project && record.firing ? record.rule.name : [],
      ),
    });
    const answer = { project, from, to, unanswered, incomplete };
    const asked = kinds && events.filter(({ kind }) => kinds.includes(kind));
    if (asked) return { ...answer, events: asked, incident: [], caveats: null };
    const complete = logs && unanswered.length + incomplete.length === 0;
    const caveats = complete ? caveatsOf(view, { ...logs, statuses, offlineAfter }) : null;
    return { ...answer, events, incident: latestIncident(events, view), caveats };
  }

  /** The latest command or deploy shortly before a time. Undefined also when the commander does not answer. */
  async changeBefore(project: string, to: Millis): Promise<TimelineChange | undefined> {
    const caller: Caller = { name: 'registry', via: 'token', grants: [{ role: 'service', projects: ['*'] }] };
    const request = { project, from: to - RELATED_WITHIN, to };
    const { events, unanswered } = await this.read(caller, { ...request, kind: ['command', 'deploy'] });
    return unanswered.length > 0 ? undefined : events.findLast(isChange);
  }
}

function viewOf(range: Partial<Span>, now: Millis): Span {
  const { to = Math.max(now, range.from ?? 0), from = Math.max(0, to - HOUR) } = range;
  if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
  return { from, to };
}

/** A service that does not answer is noted once in `gaps`, and the timeline goes on without it. */
function orGap<T>(
  gaps: TimelineGap[],
  service: TimelineGap['service'],
  call: Promise<T>,
): Promise<T | undefined> {
  return call.catch(
    ifRefused(({ message }) => {
      if (!gaps.some((gap) => gap.service === service)) gaps.push({ service, message });
      return undefined;
    }),
  );
}
