import { SECOND, type LogAggregateQuery } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { read, type ReadOptions, type Reads } from '../../api/index.js';
import { boundsOf, refreshEvery, serverNow } from '../../time/index.js';
import type { Selection } from './search.js';

/** These questions read every matching line, so they are repeated less often than a histogram. */
const SLOWDOWN = 5;

/** A selection as the routes take it, as of now. */
export function requestFor({ filter, range }: Selection) {
  return { ...filter, ...boundsOf(range, serverNow()) };
}

/** Asks a question about the selected lines, and asks again while their range is not over. */
export function useQuestion<Path extends `/api/logs/${'fields' | 'aggregate' | 'differences'}`>(
  path: Path,
  { filter, range }: Selection,
  question: Reads[Path][0],
  options?: ReadOptions<Reads[Path][1]>,
) {
  return useQuery({
    queryKey: [path, filter, range, question],
    queryFn: ({ signal }) => read(path, { ...requestFor({ filter, range }), ...question }, signal),
    refetchInterval: () => refreshEvery(range, serverNow(), SLOWDOWN),
    ...options,
  });
}

export function useFields(selection: Selection, enabled = true) {
  return useQuestion('/api/logs/fields', selection, {}, { staleTime: 5 * SECOND, enabled });
}

export function useGroups(selection: Selection, grouping: LogAggregateQuery, enabled = true) {
  return useQuestion('/api/logs/aggregate', selection, grouping, { enabled });
}
