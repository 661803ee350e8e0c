import {
  UPTIME_BAR_LETTERS,
  type PastStatus,
  type ProjectHistory,
  type RemovedProjects,
  type Span,
  type StatusSpan,
  type TimelineEvent,
  type Uptime,
  type UptimeReport,
  type UptimeWindow,
} from '@bls/protocol';
import { inScope, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { compareText } from '../../text/index.js';
import { DAY, type Millis } from '../../time/index.js';
import { CLOCK_TOLERANCE } from '../intake/last-seen.js';
import { selectProjects } from '../snapshot/project-query.js';
import type { ProjectSnapshot } from '../snapshot/project-snapshot.js';
import type { StateRepository } from '../state/state-repository.js';
import type { StatusChange } from '../state/stored-values.js';
import { knownProject } from '../status/project-actions.js';
import { MAX_READ_PAUSE } from '../status/read-gaps.js';
import { historyOf } from './history.js';

const WORST_LAST: readonly PastStatus[] = ['unknown', 'idle', 'online', 'degraded', 'offline'];

type UnknownSpan = { from: Millis; to: Millis; cause?: 'redis' | 'console' | 'kubernetes' };

const WINDOWS: Record<UptimeWindow, Millis> = { '24h': DAY, '7d': 7 * DAY, '30d': 30 * DAY };

/** History is read from this replica's own copy, so 1,000 uptime bars cost Redis nothing. */
export class ProjectHistoryReader {
  constructor(
    private readonly repository: StateRepository,
    private readonly snapshot: ProjectSnapshot,
  ) {}

  async uptime(
    caller: Caller,
    names: string[] | undefined,
    window: UptimeWindow,
    slices: number,
  ): Promise<UptimeReport> {
    const version = await this.snapshot.current();
    const to = this.repository.now();
    const period = { from: to - WINDOWS[window], to };
    const blind = this.blindSpans(to);
    const projects = selectProjects(version, scopeOf(caller, 'projects:read'), { name: names }).map(
      ({ project: { projectName } }) => {
        const spans = statusSpans(
          historyOf(this.repository.state, projectName).changes,
          this.withStaleSpans(blind, projectName, to),
          lastMonth(to),
        );
        return { projectName, uptime: uptimeOf(spans, to), bar: uptimeBar(spans, period, slices) };
      },
    );
    return { ...period, projects };
  }

  async history(caller: Caller, projectName: string, window: UptimeWindow): Promise<ProjectHistory> {
    requireAccess(caller, 'projects:read', projectName);
    await this.snapshot.current();
    knownProject(this.repository.state, projectName);
    const { changes, events, eventsDroppedUpTo } = historyOf(this.repository.state, projectName);
    const to = this.repository.now();
    const from = to - WINDOWS[window];
    const blind = this.withStaleSpans(this.blindSpans(to), projectName, to);

    const timeline: TimelineEvent[] = [
      ...events,
      ...changes.map(([at, status], index) => {
        return { at, kind: 'status' as const, status, previous: changes[index - 1]?.[1] ?? null };
      }),
      ...blind
        .filter((span) => span.to > (changes[0]?.[0] ?? to))
        .map((span) => ({ at: span.from, kind: 'blind' as const, until: span.to, cause: span.cause })),
    ];
    return {
      projectName,
      from,
      to,
      uptime: uptimeOf(statusSpans(changes, blind, lastMonth(to)), to),
      spans: statusSpans(changes, blind, { from, to }),
      events: timeline
        .filter((event) => event.at >= from || (event.kind === 'crash-loop' && (event.until ?? to) >= from))
        .sort((a, b) => a.at - b.at)
        .reverse(),
      eventsDroppedUpTo,
    };
  }

  async removed(caller: Caller): Promise<RemovedProjects> {
    await this.snapshot.current();
    const scope = scopeOf(caller, 'projects:read');
    const projects = [...this.repository.state.removals.rows]
      .filter(([projectName]) => inScope(scope, projectName))
      .map(([projectName, { at, upTo }]) => ({
        projectName,
        upTo: upTo > at ? at - CLOCK_TOLERANCE - 1 : upTo,
      }));
    return { projects: projects.sort((a, b) => compareText(a.projectName, b.projectName)) };
  }

  /** Adds the times when the project's pods could not be watched. */
  private withStaleSpans(blind: UnknownSpan[], projectName: string, now: Millis): UnknownSpan[] {
    const { state } = this.repository;
    const { staleSpans = [] } = historyOf(state, projectName);
    const from = state.projects.get(projectName)?.pods?.staleSince;
    const stale = from === undefined ? staleSpans : [...staleSpans, { from, to: now }];
    if (stale.length === 0) return blind;
    return [...blind, ...stale.map((span) => ({ ...span, cause: 'kubernetes' as const }))].sort(
      (a, b) => a.from - b.from,
    );
  }

  /** With the span that we are in, if we are blind now. */
  private blindSpans(now: Millis): UnknownSpan[] {
    const spans = this.repository.state.read('blindSpans').map(({ from, to, redisAway }) => ({
      from,
      to,
      cause: redisAway ? ('redis' as const) : ('console' as const),
    }));
    const from = this.repository.state.read('watch').at;
    return now - from > MAX_READ_PAUSE ? [...spans, { from, to: now }] : spans;
  }
}

function lastMonth(to: Millis) {
  return { from: to - WINDOWS['30d'], to };
}

function uptimeOf(spans: StatusSpan[], now: Millis): Uptime {
  const over = (window: UptimeWindow) => uptimeSince(spans, now - WINDOWS[window]);
  return { '24h': over('24h'), '7d': over('7d'), '30d': over('30d') };
}

/** Covers a period without a hole. Both `changes` and `blind` are in order of time. */
function statusSpans(changes: readonly StatusChange[], blind: readonly Span[], period: Span): StatusSpan[] {
  const spans: StatusSpan[] = [];
  let reached = period.from;
  const extend = (until: Millis, status: PastStatus) => {
    const to = Math.min(until, period.to);
    if (to <= reached) return;
    const last = spans.at(-1);
    if (last?.status === status) last.to = to;
    else spans.push({ from: reached, to, status });
    reached = to;
  };

  let status: PastStatus = 'unknown';
  let next = 0;
  const followChanges = (until: Millis) => {
    for (let change = changes[next]; change && change[0] <= until; change = changes[++next]) {
      extend(change[0], status);
      status = change[1];
    }
    extend(until, status);
  };
  for (const { from, to } of blind) {
    followChanges(from);
    extend(to, 'unknown');
  }
  followChanges(period.to);
  return spans;
}

/** The share of known time since `from` that was not offline. */
function uptimeSince(spans: readonly StatusSpan[], from: Millis): number | null {
  let [known, up] = [0, 0];
  for (const span of spans) {
    if (span.status === 'unknown' || span.status === 'idle' || span.to <= from) continue;
    const length = span.to - Math.max(span.from, from);
    known += length;
    if (span.status !== 'offline') up += length;
  }
  // Rounded down, so that any outage at all shows.
  return known === 0 ? null : Math.floor((up / known) * 1e6) / 1e6;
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
