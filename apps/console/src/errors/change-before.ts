import { HOUR, iso, MINUTE, type ErrorGroup, type Overview, type TimelineChange } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { call } from '../api/index.js';
import { refreshEvery, serverNow, spanOf, type TimeRange } from '../time/index.js';

const SLOWDOWN = 3;
const REACH_BACK = 24 * HOUR;
/** An instance can log an error at start-up this long before its first heartbeat tells of the deploy. */
const START_UP = 2 * MINUTE;

/** Gives the last deploy or command before a project first saw a group. `isWhole` is false when some are not known. */
export function useChangeBefore(range: TimeRange) {
  const { data, failureReason } = useQuery({
    queryKey: ['/api/timeline', 'changes', range],
    queryFn({ signal }) {
      const { from, to } = spanOf(range, serverNow(), REACH_BACK);
      const span = { from: iso(Math.max(from - REACH_BACK, 0)), to: range.to && iso(to) };
      return call<Overview>('/api/timeline', { query: { ...span, kind: ['deploy', 'command'] }, signal });
    },
    refetchInterval: () => Math.min(refreshEvery(range, serverNow(), SLOWDOWN) || Infinity, MINUTE / 2),
  });
  const changeBefore = ({ firstSeenIn, versions, instances }: ErrorGroup) => {
    const names = [...versions, ...instances].map(({ name }) => name);
    return data?.events.findLast((event): event is TimelineChange & { projectName: string } => {
      const seen = Date.parse(
        firstSeenIn.find(({ project }) => project === event.projectName)?.firstSeen ?? '',
      );
      // A command that reached no instance changed nothing.
      if (event.kind !== 'deploy')
        return event.kind === 'command' && event.instances.length > 0 && event.at <= seen;
      const isOwn = [event.version, ...event.instances].some((name) => names.includes(name));
      return event.at <= seen + (isOwn ? START_UP : 0);
    });
  };
  const gaps = data ? data.unanswered.length + data.incomplete.length + data.omitted : 0;
  return { changeBefore, isWhole: !failureReason && gaps === 0 };
}
