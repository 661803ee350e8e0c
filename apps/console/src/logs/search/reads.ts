import { SECOND, type LogAggregateQuery } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { rangeRead, stateOf, type ReadOptions, type Reads } from '../../api/index.js';
import type { Selection } from './search.js';

/** These questions read every matching line, so they are repeated less often than a histogram. */
const SLOWDOWN = 5;

/** Asks a question about the selected lines, and asks again while their range is not over. */
export function useQuestion<Path extends `/api/logs/${'fields' | 'aggregate' | 'differences'}`>(
  path: Path,
  { filter, range }: Selection,
  question: Reads[Path][0],
  options?: ReadOptions<Reads[Path][1]>,
) {
  return stateOf(useQuery({ ...rangeRead(path, { ...filter, ...question }, range, SLOWDOWN), ...options }));
}

export function useFields(selection: Selection, enabled = true) {
  return useQuestion('/api/logs/fields', selection, {}, { staleTime: 5 * SECOND, enabled });
}

export function useGroups(selection: Selection, grouping: LogAggregateQuery, enabled = true) {
  return useQuestion('/api/logs/aggregate', selection, grouping, { enabled });
}
