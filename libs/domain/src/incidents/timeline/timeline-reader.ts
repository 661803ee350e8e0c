import type { Timeline, TimelineChange, TimelineGap, TimelineKind } from '@bls/protocol';
import { requireAccess, type Caller } from '../../access/index.js';
import { ifRefused, invalidField } from '../../refusal/index.js';
import { DAY, HOUR, type Millis } from '../../time/index.js';
import {
  historyOf,
  type ProjectHistoryReader,
  type RegistryPolicy,
  type ProjectSnapshot,
  type StateRepository,
} from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import { caveatsOf } from './caveats.js';
import { imageDeploys } from './image-deploys.js';
import { latestIncident } from './incidents.js';
import { readLogFacts } from './log-facts.js';
import type { TimelineSources } from './ports.js';
import { isChange, RELATED_WITHIN, timelineEntries } from './timeline-entries.js';

/** A command that waited for approval, or was resumed, is sent long after it was created. */
const COMMAND_LOOKBACK = 7 * DAY;
const MOST_NEW_ERRORS = 100;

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
  policy: RegistryPolicy;
  sources: TimelineSources;
}

/** Puts what the three services know of a project in one order of time. */
export class TimelineReader {
  constructor(private readonly parts: TimelineReaderParts) {}

  async read(caller: Caller, { project, kind: kinds, ...range }: TimelineRequest): Promise<Timeline> {
    // The other services are asked with the service token, so the caller's own rights are checked here.
    for (const permission of ['projects:read', 'logs:read', 'commands:read'] as const)
      requireAccess(caller, permission, project);
    const { repository, snapshot, history, policy, sources } = this.parts;
    const { byName } = await snapshot.current();
    const listed = byName.get(project)?.project;
    const past = listed && (await history.history(caller, project, '30d'));
    const now = past?.to ?? repository.now();
    const { to = Math.max(now, range.from ?? 0), from = Math.max(0, to - HOUR) } = range;
    if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
    const view = { from, to };

    const unanswered: TimelineGap[] = [];
    const ask = <T>(service: TimelineGap['service'], call: Promise<T>) =>
      call.catch(
        ifRefused(({ message }) => {
          if (!unanswered.some((gap) => gap.service === service)) unanswered.push({ service, message });
          return undefined;
        }),
      );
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
    const { offlineAfter } = policy.of(project);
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
    if (kinds)
      return {
        ...answer,
        events: events.filter(({ kind }) => kinds.includes(kind)),
        incident: [],
        caveats: null,
      };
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
