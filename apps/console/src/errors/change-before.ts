import {
  HOUR,
  iso,
  MINUTE,
  type ErrorGroup,
  type OfProject,
  type Overview,
  type TimelineChange,
} from '@bls/protocol';
import { call, useAnswer, type ViewState } from '../api/index.js';
import { refreshEvery, serverNow, spanOf, type TimeRange } from '../time/index.js';

const REACH_BACK = 24 * HOUR;
/** An instance can log an error at start-up this long before its first heartbeat tells of the deploy. */
const START_UP = 2 * MINUTE;

/** The deploys and commands from a day before the range to its end. */
export function useEarlierChanges(range: TimeRange): ViewState<Overview> {
  const load = (signal: AbortSignal) => {
    const { from, to } = spanOf(range, serverNow(), REACH_BACK);
    const span = { from: iso(Math.max(from - REACH_BACK, 0)), to: range.to && iso(to) };
    return call<Overview>('/api/timeline', { query: { ...span, kind: ['deploy', 'command'] }, signal });
  };
  const refetchInterval = () => Math.min(refreshEvery(range, serverNow(), 3) || Infinity, MINUTE / 2);
  return useAnswer(['/api/timeline', 'changes', range], load, { refetchInterval });
}

/** The last deploy or command before a project first saw a group. */
export function changeBefore({ firstSeenIn, versions, instances }: ErrorGroup, events: Overview['events']) {
  const names = [...versions, ...instances].map(({ name }) => name);
  return events.findLast((event): event is OfProject<TimelineChange> => {
    const seen = Date.parse(
      firstSeenIn.find(({ project }) => project === event.projectName)?.firstSeen ?? '',
    );
    // A command that reached no instance changed nothing.
    if (event.kind !== 'deploy')
      return event.kind === 'command' && event.instances.length > 0 && event.at <= seen;
    const isOwn = [event.version, ...event.instances].some((name) => names.includes(name));
    return event.at <= seen + (isOwn ? START_UP : 0);
  });
}
