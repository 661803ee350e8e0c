import type { QueryNode } from '@bls/protocol';
import type { Millis } from '../../../time/index.js';
import type { Syntax } from './syntax.js';

// What LogQL does to single lines, as plain data, so that it can be sent to another thread.

export const [ERROR, ERROR_DETAILS] = ['__error__', '__error_details__'];

/** Sorted by name. No value is empty. */
export type Labels = readonly (readonly [name: string, value: string])[];

export interface Matcher {
  name: string;
  operator: '=' | '!=' | '=~' | '!~';
  value: string;
}

export interface Grouping {
  names: string[];
  without: boolean;
}

/** `count` windows of time, `step` apart. The first is of the `range` milliseconds from `start` on. */
export interface Windows {
  start: Millis;
  range: Millis;
  step: Millis;
  count: number;
}

/** Puts each line in a series. */
export interface Sampling {
  /** `stream` takes the labels that a selector sees. */
  grouping: Grouping | 'stream';
  /** The number that a line stands for. Without it, lines are only counted. */
  value?: 'bytes' | 'unwrapped';

  /** Wants each row's `counts`, from which a quantile is exact. */
  isExact: boolean;
  windows: Windows;
}

/** For each line that a pipeline left, its series as JSON, and its number if the sampling takes one. */
export interface Samples {
  series: string[];
  numbers: number[];
}

export interface Pipeline {
  selector: Matcher[];
  stages: Syntax[];
  /** Terms that hold for every line of the selector. They rule out blocks, and rows of history, that need not be read. */
  implied: QueryNode[];
  sampling?: Sampling;
}

/** A line as a pipeline leaves it. */
export interface PipedLine {
  time: Millis;
  text: string;
  /** Each is `Labels` as JSON. */
  stream: string;
  structuredMetadata: string;
  parsed: string;
}

export const COMPARISONS: Partial<Record<string, (a: number, b: number) => boolean>> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function labelsOf(pairs: Iterable<readonly [string, string]>): Labels {
  return [...pairs].filter(([, value]) => value !== '').sort(([a], [b]) => (a < b ? -1 : 1));
}

export function grouped(labels: Labels, { names, without }: Grouping): Labels {
  return labels.filter(([name]) => names.includes(name) !== without);
}

// The starts and the ends of the windows cut each step in two slices, so every window is a run of whole slices.

/** -1 for a time between two windows. The slices that lie in all the windows are one. */
export function sliceOf({ start, range, step, count }: Windows, time: Millis): number {
  const isLate = (time - start) % step >= range % step;
  if (isLate && range < step) return -1;
  const slice = 2 * Math.floor((time - start) / step) + Number(isLate);
  return slice > 2 * count && slice < 2 * Math.floor(range / step) ? 2 * count : slice;
}

/** Both ends are included. */
export function slicesOf({ range, step }: Windows, window: number): [first: number, last: number] {
  return [2 * window, 2 * (window + Math.floor(range / step))];
}
