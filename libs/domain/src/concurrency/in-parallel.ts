import pMap from 'p-map';

/** Maps items in order, with a bounded number under way at once. */
export function inParallel<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  concurrency = 32,
): Promise<R[]> {
  return pMap(items, work, { concurrency });
}
