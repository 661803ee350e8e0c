import {
  DAY,
  HOUR,
  iso,
  MINUTE,
  type Overview,
  type ProjectHistory,
  type StatusSpan,
  type Timeline,
  type TimelineQuery,
  type UptimeWindow,
} from '@bls/protocol';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { call, isCurrent, problemOf, read, stateOf, useRead, type ViewState } from '../api/index.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { useMay } from '../session/identity.js';
import { refreshEvery, serverNow, spanOf, type TimeRange } from '../time/index.js';

const CHART_BUCKETS = 200;
const MOST_COMMANDS = 200;
/** A command that waited for approval, or was resumed, is sent long after it was created. */
const COMMAND_LOOKBACK = 7 * DAY;

export type TimelineData = ReturnType<typeof useTimelineData>;

const viewOf = (range: TimeRange, now: number) => spanOf(range, now, HOUR);

/** With no `project` in the question, the answer is an `Overview`. */
export function timelineQuery<Answer extends Timeline | Overview>(question: TimelineQuery, range: TimeRange) {
  return queryOptions({
    queryKey: ['/api/timeline', question, range],
    queryFn: ({ signal }) => {
      const { from, to } = viewOf(range, serverNow());
      const query = { ...question, from: iso(from), to: range.to && iso(to) };
      return call<Answer>('/api/timeline', { query, signal });
    },
  });
}

/** The events come from the registry. Each lane asks its own service, so that one being down empties only that lane. */
export function useTimelineData(name: string, range: TimeRange, now: number, registryIsCurrent: boolean) {
  const view = viewOf(range, now);
  const [{ state: registry }, project, may] = [useProjects(), useProject(name), useMay()];
  const isUnlisted = isCurrent(registry) && may('projects:read', name) && !project;
  const refetchInterval = refreshEvery(range, now);
  const timelineRead = useQuery({
    ...timelineQuery<Timeline>({ project: name }, range),
    // A range that has passed is asked for again only while a service is missing from the answer.
    refetchInterval: ({ state }) => refetchInterval || (!!state.data?.unanswered.length && 5000),
  });
  const historyRead = useRead(
    '/api/projects/history',
    { name, window: windowReaching(now - view.from) },
    { refetchInterval, enabled: registry.kind !== 'loading' && !isUnlisted },
  );
  const logsRead = useQuery({
    queryKey: ['timeline-logs', name, range],
    queryFn: ({ signal }) => {
      const query = {
        project: [name],
        ...viewOf(range, serverNow()),
        buckets: CHART_BUCKETS,
        byArrival: true,
      };
      return read('/api/logs/histogram', query, signal);
    },
    refetchInterval,
  });
  const auditRead = useQuery({
    queryKey: ['/api/commands', 'timeline', name, range],
    queryFn: ({ signal }) => readCommands(name, range, signal),
    refetchInterval,
  });
  const timeline = stateOf(timelineRead);
  const history: ViewState<ProjectHistory> = isUnlisted ? { kind: 'loading' } : stateOf(historyRead);
  const [logs, audit] = [stateOf(logsRead), stateOf(auditRead)];

  const isKnown = registryIsCurrent && isCurrent(history);
  const entries = timeline.data?.events ?? [];
  return {
    view,
    timeline,
    history,
    logs,
    audit,
    noHeartbeat: isUnlisted || problemOf(history.failure)?.status === 404,
    statuses: history.data && untilNow(history.data.spans, now, isKnown),
    /** Up to when the instances are known. */
    knownUntil: isKnown ? Infinity : (history.data?.to ?? 0),
    commands: audit.data?.commands ?? [],
    entries,
    step: logs.data?.step ?? (view.to - view.from) / CHART_BUCKETS,
    /** Null unless every service has just answered in full. An absent entry then proves nothing. */
    caveats: registryIsCurrent && isCurrent(timeline) ? (timeline.data?.caveats ?? null) : null,
  };
}

/** The latest status holds until the next answer, but only while answers come. */
function untilNow(spans: StatusSpan[], now: number, isKnown: boolean): StatusSpan[] {
  const last = spans.at(-1);
  if (!last || last.to >= now) return spans;
  return isKnown
    ? spans.with(-1, { ...last, to: now })
    : [...spans, { from: last.to, to: now, status: 'unknown' }];
}

function windowReaching(age: number): UptimeWindow {
  if (age <= DAY - MINUTE) return '24h';
  return age <= 7 * DAY - MINUTE ? '7d' : '30d';
}

async function readCommands(name: string, range: TimeRange, signal: AbortSignal) {
  const { from, to } = viewOf(range, serverNow());
  const { commands, nextCursor } = await read(
    '/api/commands',
    { project: [name], from: Math.max(0, from - COMMAND_LOOKBACK), to: range.to && to, limit: MOST_COMMANDS },
    signal,
  );
  return {
    commands: commands.filter((entry) => entry.kind === 'command').filter(({ refusal }) => !refusal),
    truncated: nextCursor !== null && commands.every(({ createdAt }) => createdAt >= from),
  };
}
