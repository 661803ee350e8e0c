import { SECOND, type LogAggregateQuery } from '@bls/protocol';
import { useRangeRead } from '../../api/index.js';
import type { Selection } from './search.js';

/** These questions read every matching line, so they are repeated less often than a histogram. */
export const SELDOM = { slowdown: 5 };

export function useFields({ filter, range }: Selection, enabled = true) {
  return useRangeRead('/api/logs/fields', filter, range, { ...SELDOM, staleTime: 5 * SECOND, enabled });
}

export function useGroups({ filter, range }: Selection, grouping: LogAggregateQuery, enabled = true) {
  return useRangeRead('/api/logs/aggregate', { ...filter, ...grouping }, range, { ...SELDOM, enabled });
}
