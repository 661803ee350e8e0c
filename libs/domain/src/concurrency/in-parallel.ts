import pMap from 'p-map';

/** Maps items in order, with a bounded number under way at once. */
export function inParallel<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  concurrency = 32,
): Promise<R[]> {
  return pMap(items, work, { concurrency });
}

/** Like `inParallel`. After a failure it starts no more, and waits for the work under way before it throws. */
export async function inParallelToEnd<T, R>(
  items: readonly T[],
  work: (item: T) => Promise<R>,
  concurrency?: number,
): Promise<R[]> {
  const started: Promise<R>[] = [];
  const start = (item: T) => (started[started.length] = work(item));
  return inParallel(items, start, concurrency).finally(() => Promise.allSettled(started));
}
