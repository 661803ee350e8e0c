import type { Millis } from '../../time/index.js';
import type { Span } from './ports.js';

export function overlaps(a: Span, b: Span): boolean {
  return a.to > b.from && a.from < b.to;
}

export function overlapLength(a: Span, b: Span): Millis {
  return Math.max(0, Math.min(a.to, b.to) - Math.max(a.from, b.from));
}

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** Infinity while it goes on. */
export function endOf({ at, until }: { at: Millis; until?: Millis | null }): Millis {
  return until === null ? Infinity : (until ?? at);
}
