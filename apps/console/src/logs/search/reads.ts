import { SECOND, type LogAggregateQuery } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { read } from '../../api/reads.js';
import { serverNow } from '../../time/server-clock.js';
import { boundsOf, refreshEvery } from '../../time/time-range.js';
import type { Selection } from './search.js';

/** These questions read every matching line, so they are repeated less often than a histogram. */
const SLOWDOWN = 5;

/** A selection as the routes take it, as of now. */
export function requestFor({ filter, range }: Selection) {
  return { ...filter, ...boundsOf(range, serverNow()) };
}

export function useFields({ filter, range }: Selection, enabled = true) {
  return useQuery({
    queryKey: ['/api/logs/fields', filter, range],
    queryFn: ({ signal }) => read('/api/logs/fields', requestFor({ filter, range }), signal),
    refetchInterval: () => refreshEvery(range, serverNow(), SLOWDOWN),
    staleTime: 5 * SECOND,
    enabled,
  });
}

type Grouping = Pick<LogAggregateQuery, 'by' | 'stat' | 'step' | 'limit'>;

export function useGroups({ filter, range }: Selection, grouping: Grouping, enabled = true) {
  return useQuery({
    queryKey: ['/api/logs/aggregate', filter, range, grouping],
    queryFn: ({ signal }) =>
      read('/api/logs/aggregate', { ...requestFor({ filter, range }), ...grouping }, signal),
    refetchInterval: () => refreshEvery(range, serverNow(), SLOWDOWN),
    enabled,
  });
}
