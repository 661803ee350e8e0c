import type { Millis } from '../../time/index.js';

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Infinity while it goes on. */
export function endOf({ at, until }: { at: Millis; until?: Millis | null }): Millis {
  return until === null ? Infinity : (until ?? at);
}
