import type {
  Command,
  Overview,
  Span,
  Timeline,
  TimelineChange,
  TimelineGap,
  TimelineKind,
  TimelineQuery,
} from '@bls/protocol';
import { uniq, uniqBy } from 'es-toolkit';
import { requireAccess, type Caller, scopeOf, inScope } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { ifRefused, invalidField, type Refusal } from '../../refusal/index.js';
import {
  historyOf,
  projectLabels,
  projectMatcher,
  type ProjectSnapshot,
  type RegistryState,
  type StateRepository,
  projectHistory,
} from '../../registry/index.js';
import { HOUR, type Millis } from '../../time/index.js';
import { incidentsOf } from '../incident-state.js';
import { keyOfRule } from '../log-alerts/judgement.js';
import type { TimelineSources } from '../ports.js';
import { imageDeploys } from './image-deploys.js';
import { caveatsOf, latestIncident, troubleIn } from './incidents.js';
import { readLogFacts } from './log-facts.js';
import { isChange, RELATED_WITHIN, timelineEntries } from './timeline-entries.js';
import { withCommandsBefore } from './view-commands.js';
import { type ViewFacts, viewFacts } from './view-facts.js';

const MOST_EVENTS = 2000;
const PROJECTS_AT_ONCE = 16;
/** The other services are asked with the service token, so the caller's own rights are checked here. */
const NEEDED = ['projects:read', 'logs:read', 'commands:read'] as const;

type TimelineRequest = Partial<Span> & Pick<TimelineQuery, 'kind' | 'label'>;

/** Puts what the three services know of a project in one order of time. */
export class TimelineReader {
  constructor(
    private readonly parts: {
      repository: StateRepository;
      snapshot: ProjectSnapshot;
      sources: TimelineSources;
    },
  ) {}

  async read(
    caller: Caller,
    { project, ...request }: TimelineRequest & { project: string },
  ): Promise<Timeline> {
    for (const permission of NEEDED) requireAccess(caller, permission, project);
    return this.timelineOf(project, await this.factsOf(project, request), request.kind);
  }

  /** The timelines of all the projects that the caller may see, as one. */
  async overview(caller: Caller, request: TimelineRequest): Promise<Overview> {
    const { repository, snapshot } = this.parts;
    const matches = projectMatcher(['*'], { label: request.label });
    const facts = await this.factsOf(undefined, request);
    const unlisted: TimelineGap[] = [];
    const logging = (await orGap(unlisted, 'logs', facts.stats())) ?? [];
    const scopes = NEEDED.map((permission) => scopeOf(caller, permission));
    const maySee = (name: string) => scopes.every((scope) => inScope(scope, name));
    const projects = uniq([...snapshot.version.names, ...logging.map(({ project }) => project)])
      .filter(maySee)
      .filter((projectName) => matches({ projectName, labels: projectLabels(repository.state, projectName) }))
      .sort();
    const read = (project: string) => this.timelineOf(project, facts, request.kind);
    const timelines = await inParallel(projects, read, PROJECTS_AT_ONCE);
    const all = <T>(pick: (timeline: Timeline) => T[]) =>
      timelines.flatMap((each) => pick(each).map((item) => ({ ...item, projectName: each.project })));
    const events = all((each) => each.events).sort((a, b) => a.at - b.at);
    const unanswered = [...unlisted, ...timelines.flatMap((each) => each.unanswered)];
    const incomplete = [
      ...unseenPods(repository.state, maySee),
      ...all((each) => each.incomplete).map(({ service, message, projectName }) => ({
        service,
        message: `${projectName}: ${message}`,
      })),
    ];
    const isWhole = !request.kind && unanswered.length + incomplete.length === 0;
    return {
      ...facts.view,
      projects,
      events: events.slice(-MOST_EVENTS),
      omitted: Math.max(events.length - MOST_EVENTS, 0),
      incident: request.kind ? [] : timelines.flatMap(troubleIn).sort((a, b) => a.at - b.at),
      unanswered: uniqBy(unanswered, ({ service }) => service),
      incomplete,
      caveats: isWhole ? all((each) => each.caveats ?? []) : null,
    };
  }

  private async factsOf(only: string | undefined, range: Partial<Span>): Promise<ViewFacts> {
    await this.parts.snapshot.current();
    const now = this.parts.repository.now();
    const { to = Math.max(now, range.from ?? 0), from = Math.max(0, to - HOUR) } = range;
    if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
    return viewFacts(this.parts.sources, only, { from, to }, now);
  }

  private async timelineOf(project: string, facts: ViewFacts, kinds?: TimelineKind[]): Promise<Timeline> {
    const { repository, snapshot, sources } = this.parts;
    const { view, now } = facts;
    const listed = snapshot.version.byName.get(project)?.project;
    const past = listed && projectHistory(repository.state, project, now, '30d');
    const statuses = past?.spans;
    const unanswered: TimelineGap[] = [];
    const wants = (...some: TimelineKind[]) => !kinds || some.some((kind) => kinds.includes(kind));
    const askLogs = <T>(needed: boolean, call: () => Promise<T>) =>
      needed ? orGap(unanswered, 'logs', call()) : undefined;
    const tellsVersions =
      listed?.kubernetes !== undefined || listed?.instances.some(({ version }) => version);
    const [logs, errors, ofImages, newest] = await Promise.all([
      askLogs(wants('error-surge', 'error-surge-ended'), () =>
        readLogFacts(sources, facts, project, statuses),
      ),
      askLogs(wants('new-error'), () => facts.newErrorsOf(project)),
      askLogs(wants('deploy') && !tellsVersions, async () =>
        (await facts.mayHaveNewImages(project)) ? imageDeploys(sources, project, view) : [],
      ),
      orGap(unanswered, 'commander', facts.commandsOf(project)),
    ]);

    const { state } = repository;
    const { offlineAfter } = state.policy.of(project);
    const entriesWith = (commands: Command[] = []) =>
      timelineEntries(view, {
        events: past?.events ?? historyOf(state, project).events,
        instanceIds: listed?.instances.map(({ instanceId }) => instanceId) ?? [],
        offlineAfter,
        now,
        commands,
        deploys: [...(state.versions.get(project)?.deploys ?? []), ...(ofImages ?? [])],
        surges: logs?.surges ?? [],
        surgesEndedBy: logs?.surgesEndedBy ?? 0,
        newErrors: errors?.groups ?? [],
        ruleChanges: incidentsOf(state).ruleChanges.get(project) ?? [],
        isFiring: (rule) => incidentsOf(state).logRules.get(keyOfRule({ project, rule }))?.firing ?? false,
      });
    const entries = entriesWith(newest?.commands);
    const audit =
      newest && (await orGap(unanswered, 'commander', withCommandsBefore(sources, project, entries, newest)));
    const events =
      audit && audit.commands.length > newest.commands.length ? entriesWith(audit.commands) : entries;

    const incomplete: TimelineGap[] = [];
    const lacks = (service: TimelineGap['service'], message: string) => incomplete.push({ service, message });
    if (logs?.unfinished) lacks('logs', 'Not every line was counted, so surges of errors may be missing.');
    if (ofImages === null) lacks('logs', 'Not every line was read, so deploys may be missing.');
    if (errors?.unknown) lacks('logs', errors.unknown);
    if (errors && errors.total > errors.groups.length)
      lacks('logs', `Only the first ${errors.groups.length} of ${errors.total} new errors are listed.`);
    if (audit?.lacksSome)
      lacks(
        'commander',
        'Only the newest commands were read, so the change before a problem may be missing.',
      );
    if ((past?.eventsDroppedUpTo ?? -1) >= view.from)
      lacks(
        'registry',
        'Only the newest events of instances are kept, and older ones of this range are gone.',
      );

    const answer = { project, ...view, unanswered, incomplete };
    const asked = kinds && events.filter(({ kind }) => kinds.includes(kind));
    if (asked) return { ...answer, events: asked, incident: [], caveats: null };
    const complete = logs && unanswered.length + incomplete.length === 0;
    const caveats = complete ? caveatsOf(view, { ...logs, statuses, offlineAfter }) : null;
    return { ...answer, events, incident: latestIncident(events, view), caveats };
  }

  /** The latest command or deploy shortly before a time. Undefined also when the commander does not answer. */
  async changeBefore(project: string, to: Millis): Promise<TimelineChange | undefined> {
    const facts = await this.factsOf(project, { from: to - RELATED_WITHIN, to });
    const { events, unanswered } = await this.timelineOf(project, facts, ['command', 'deploy']);
    return unanswered.length > 0 ? undefined : events.findLast(isChange);
  }
}

/** Pods that the registry has never stored belong to no project, so no project's timeline can say that they are missing. */
function unseenPods(state: RegistryState, maySee: (projectName: string) => boolean): TimelineGap[] {
  const { faults = [], leftOut = [] } = state.read('cluster') ?? {};
  if (faults.length === 0 && !leftOut.some(({ projectName }) => maySee(projectName))) return [];
  const message = 'Some pods are not watched, so their projects may be missing. The doctor says why.';
  return [{ service: 'registry', message }];
}

/** A service that does not answer is noted once in `gaps`, and the timeline goes on without it. */
function orGap<T>(gaps: TimelineGap[], service: TimelineGap['service'], call: Promise<T>) {
  const note = ({ message }: Refusal) => {
    if (!gaps.some((gap) => gap.service === service)) gaps.push({ service, message });
    return undefined;
  };
  return call.catch(ifRefused(note));
}
