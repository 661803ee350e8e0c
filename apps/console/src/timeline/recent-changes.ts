import type { Timeline, TimelineChange } from '@bls/protocol';
import { useQueries } from '@tanstack/react-query';
import { failureOf } from '../api/index.js';
import { refreshEvery, serverNow, type TimeRange } from '../time/index.js';
import { timelineQuery } from './timeline-data.js';

/** Each project costs a request, and the marks of many would hide the chart. */
const MOST_PROJECTS = 5;

/** The deploys and commands of a few projects, oldest first. `lacking` says that some could not be read. */
export function useChanges(
  projects: string[],
  range: TimeRange,
): { changes: TimelineChange[]; lacking: boolean } {
  const reads = useQueries({
    queries: (projects.length > MOST_PROJECTS ? [] : projects).map((project) => ({
      ...timelineQuery<Timeline>({ project, kind: ['deploy', 'command'] }, range),
      refetchInterval: refreshEvery(range, serverNow(), 2),
    })),
  });
  return {
    changes: reads
      .flatMap(({ data }) => data?.events ?? [])
      .filter((entry) => entry.kind === 'deploy' || entry.kind === 'command')
      .sort((a, b) => a.at - b.at),
    lacking: reads.some(
      (each) =>
        failureOf(each) || (each.data && each.data.unanswered.length + each.data.incomplete.length > 0),
    ),
  };
}
