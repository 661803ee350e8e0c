import {
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  type ProjectHistory,
  type StatusSpan,
  type Timeline,
  type UptimeWindow,
} from '@bls/protocol';
import {
  problemOf,
  read,
  useAnswer,
  useMay,
  useRangeRead,
  useRead,
  viewState,
  type ViewState,
} from '../api/index.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { refreshEvery, serverNow, spanOf, useNow, type TimeRange } from '../time/index.js';
import { instancePeriods } from './instance-periods.js';

const CHART_BUCKETS = 200;
const MOST_COMMANDS = 200;
/** A command that waited for approval, or was resumed, is sent long after it was created. */
const COMMAND_LOOKBACK = 7 * DAY;

export type TimelineData = ReturnType<typeof useTimelineData>;

/** The events come from the registry. Each lane asks its own service, so that one being down empties only that lane. */
export function useTimelineData(name: string, range: TimeRange) {
  const now = useNow(SECOND);
  const registry = useProjects();
  const project = useProject(name);
  const may = useMay();
  const view = spanOf(range, now, HOUR);
  const isUnlisted = registry.current && may('projects:read', name) && !project;
  const refetchInterval = refreshEvery(range, now);
  const timeline = useRangeRead('/api/timeline', { project: name }, range, {
    // A range that has passed is asked for again only while a service is missing from the answer.
    refetchInterval: ({ state }) => refetchInterval || (!!state.data?.unanswered.length && 5000),
  }) as ViewState<Timeline>;
  const historyQuery = { name, window: windowReaching(now - view.from) };
  const enabled = !registry.loading && !isUnlisted;
  const historyRead = useRead('/api/projects/history', historyQuery, { refetchInterval, enabled });
  const history = isUnlisted ? viewState<ProjectHistory>({}) : historyRead;
  const volume = { project: [name], buckets: CHART_BUCKETS, byArrival: true };
  const logs = useRangeRead('/api/logs/histogram', volume, range);
  const audit = useAnswer(['/api/commands', name, range], (signal) => readCommands(name, range, signal), {
    refetchInterval,
  });

  const isKnown = registry.current && history.current;
  const { spans = [], events = [], to: readUpTo = 0 } = history.data ?? {};
  const known = { from: view.from, to: Math.min(view.to, isKnown ? Infinity : readUpTo) };
  return {
    name,
    view,
    timeline,
    history,
    logs,
    audit,
    noHeartbeat: isUnlisted || problemOf(history.failure)?.status === 404,
    statuses: untilNow(spans, now, isKnown),
    instances: instancePeriods(known, events, project?.instances ?? []),
    commands: audit.data?.commands ?? [],
    entries: timeline.data?.events ?? [],
    step: logs.data?.step ?? (view.to - view.from) / CHART_BUCKETS,
    /** Null unless every service has just answered in full. An absent entry then proves nothing. */
    caveats: (registry.current && timeline.current && timeline.data?.caveats) || null,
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
  const { from, to } = spanOf(range, serverNow(), HOUR);
  const query = { project: [name], from: Math.max(0, from - COMMAND_LOOKBACK), to: range.to && to };
  const { commands, nextCursor } = await read('/api/commands', { ...query, limit: MOST_COMMANDS }, signal);
  return {
    commands: commands.filter((entry) => entry.kind === 'command').filter(({ refusal }) => !refusal),
    truncated: nextCursor !== null && commands.every(({ createdAt }) => createdAt >= from),
  };
}
