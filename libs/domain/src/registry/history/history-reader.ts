import {
  UPTIME_BAR_LETTERS,
  type PastStatus,
  type ProjectHistory,
  type RemovedProjects,
  type Span,
  type StatusSpan,
  type TimelineEvent,
  type Uptime,
  type UptimeWindow,
} from '@bls/protocol';
import { sortBy, mapValues, sumBy } from 'es-toolkit';
import { inScope, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { DAY, type Millis } from '../../time/index.js';
import { CLOCK_TOLERANCE } from '../intake/last-seen.js';
import { selectProjects } from '../snapshot/project-query.js';
import type { ProjectSnapshot } from '../snapshot/project-snapshot.js';
import type { RegistryState } from '../state/registry-state.js';
import type { StateRepository } from '../state/state-repository.js';
import { knownProject } from '../status/project-actions.js';
import { historyOf, MAX_READ_PAUSE } from './history.js';

const WORST_LAST: readonly PastStatus[] = ['unknown', 'idle', 'online', 'degraded', 'offline'];
const WINDOWS: Record<UptimeWindow, Millis> = { '24h': DAY, '7d': 7 * DAY, '30d': 30 * DAY };

type UnknownSpan = Span & { cause?: 'redis' | 'console' | 'kubernetes' };

/** History is read from this replica's own copy, so 1,000 uptime bars cost Redis nothing. */
export class ProjectHistoryReader {
  constructor(
    private readonly repository: StateRepository,
    private readonly snapshot: ProjectSnapshot,
  ) {}

  async uptime(caller: Caller, names: string[] | undefined, window: UptimeWindow, slices: number) {
    const version = await this.snapshot.current();
    const to = this.repository.now();
    const period = { from: to - WINDOWS[window], to };
    const listed = selectProjects(version, scopeOf(caller, 'projects:read'), { name: names });
    const projects = listed.map(({ project: { projectName } }) => {
      const spans = statusSpans(this.repository.state, projectName, to);
      return { projectName, uptime: uptimeOf(spans, to), bar: uptimeBar(spans, period, slices) };
    });
    return { ...period, projects };
  }

  async history(caller: Caller, projectName: string, window: UptimeWindow): Promise<ProjectHistory> {
    requireAccess(caller, 'projects:read', projectName);
    await this.snapshot.current();
    knownProject(this.repository.state, projectName);
    return projectHistory(this.repository.state, projectName, this.repository.now(), window);
  }

  async removed(caller: Caller): Promise<RemovedProjects> {
    await this.snapshot.current();
    const scope = scopeOf(caller, 'projects:read');
    const projects = [...this.repository.state.removals]
      .filter(([projectName]) => inScope(scope, projectName))
      .map(([projectName, { at, upTo }]) => ({
        projectName,
        upTo: upTo > at ? at - CLOCK_TOLERANCE - 1 : upTo,
      }));
    return { projects: sortBy(projects, ['projectName']) };
  }
}

export function projectHistory(state: RegistryState, projectName: string, to: Millis, window: UptimeWindow) {
  const { changes, events, eventsDroppedUpTo } = historyOf(state, projectName);
  const from = to - WINDOWS[window];
  const timeline: TimelineEvent[] = [
    ...events,
    ...changes.map(([at, status], index) => {
      return { at, kind: 'status' as const, status, previous: changes[index - 1]?.[1] ?? null };
    }),
    ...unknownSpans(state, projectName, to)
      .filter((span) => span.to > (changes[0]?.[0] ?? to))
      .map((span) => ({ at: span.from, kind: 'blind' as const, until: span.to, cause: span.cause })),
  ];
  const month = statusSpans(state, projectName, to);
  return {
    projectName,
    from,
    to,
    uptime: uptimeOf(month, to),
    spans: spansSince(month, from),
    events: timeline
      .filter((event) => event.at >= from || (event.kind === 'crash-loop' && (event.until ?? to) >= from))
      .sort((a, b) => a.at - b.at)
      .reverse(),
    eventsDroppedUpTo,
  };
}

/** When heartbeats could not be read, or the project's pods not watched. In order of time, up to one that goes on. */
function unknownSpans(state: RegistryState, projectName: string, now: Millis): UnknownSpan[] {
  const spans: UnknownSpan[] = [];
  for (const { from, to, redisAway } of state.read('blindSpans'))
    spans.push({ from, to, cause: redisAway ? 'redis' : 'console' });
  for (const span of historyOf(state, projectName).staleSpans ?? [])
    spans.push({ ...span, cause: 'kubernetes' });
  const [readAt, staleSince] = [state.read('watch').at, state.projects.get(projectName)?.pods?.staleSince];
  if (now - readAt > MAX_READ_PAUSE) spans.push({ from: readAt, to: now });
  if (staleSince !== undefined) spans.push({ from: staleSince, to: now, cause: 'kubernetes' });
  return spans.sort((a, b) => a.from - b.from);
}

/** Covers the last 30 days without a hole. */
function statusSpans(state: RegistryState, projectName: string, now: Millis): StatusSpan[] {
  const { changes } = historyOf(state, projectName);
  const spans: StatusSpan[] = [];
  let reached = now - WINDOWS['30d'];
  const extend = (until: Millis, status: PastStatus) => {
    const to = Math.min(until, now);
    if (to <= reached) return;
    const last = spans.at(-1);
    if (last?.status === status) last.to = to;
    else spans.push({ from: reached, to, status });
    reached = to;
  };
  let status: PastStatus = 'unknown';
  let next = 0;
  for (const { from, to } of [...unknownSpans(state, projectName, now), { from: now, to: now }]) {
    for (let change = changes[next]; change && change[0] <= from; change = changes[++next]) {
      extend(change[0], status);
      status = change[1];
    }
    extend(from, status);
    extend(to, 'unknown');
  }
  return spans;
}

function spansSince(spans: StatusSpan[], from: Millis): StatusSpan[] {
  return spans.filter(({ to }) => to > from).map((span) => ({ ...span, from: Math.max(span.from, from) }));
}

/** For each window, the share of known time that was not offline. */
function uptimeOf(spans: StatusSpan[], now: Millis): Uptime {
  return mapValues(WINDOWS, (length) => {
    const within = spansSince(spans, now - length);
    const timeAs = (...some: PastStatus[]) =>
      sumBy(within, ({ status, from, to }) => (some.includes(status) ? to - from : 0));
    const [up, down] = [timeAs('online', 'degraded'), timeAs('offline')];
    // Rounded down, so that any outage at all shows.
    return up + down === 0 ? null : Math.floor((up / (up + down)) * 1e6) / 1e6;
  });
}

function uptimeBar(spans: readonly StatusSpan[], { from, to }: Span, slices: number): string {
  const worst = new Array<PastStatus>(slices).fill('unknown');
  const sliceAt = (time: Millis) => ((time - from) * slices) / (to - from);
  for (const span of spans) {
    const rank = WORST_LAST.indexOf(span.status);
    for (let slice = Math.max(Math.floor(sliceAt(span.from)), 0); slice < sliceAt(span.to); slice++) {
      if (rank > WORST_LAST.indexOf(worst[slice] ?? 'offline')) worst[slice] = span.status;
    }
  }
  return worst.map((status) => UPTIME_BAR_LETTERS[status]).join('');
}
