import type { Millis } from '../../../time/index.js';

/** When a run of lines arrived: from each index on, until the next entry. Both rise. */
export type Arrivals = readonly (readonly [index: number, arrivedAt: Millis])[];

export function arrivalAt(arrivals: Arrivals, index: number): Millis {
  return arrivals[countWhile(arrivals, ([from]) => from <= index) - 1]?.[1] ?? 0;
}

/** How many items at the start of a sorted list pass the test, by bisection. */
export function countWhile<T>(sorted: ArrayLike<T>, passes: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
