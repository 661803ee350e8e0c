import { LRUCache } from 'lru-cache';

/** Remembers the latest results of a pure function. Error lines repeat the same templates and frames. */
export function memoized<Result extends object | string>(compute: (text: string) => Result) {
  const results = new LRUCache<string, Result>({ max: 2000, memoMethod: compute });
  // The key is a copy, because a slice of a line keeps the whole line in memory.
  return (text: string): Result => results.get(text) ?? results.memo(structuredClone(text));
}
