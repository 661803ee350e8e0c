import type { Service } from '../data/containers.js';

/** The stored lines' range of time, in whole seconds as milliseconds, and how many there are. */
export interface Stored {
  start: number;
  end: number;
  lines: number;
}

/** One request, for both systems. */
export interface Asked {
  /** The newest 100 lines, counts by level over time, or groups, which is the default. */
  answer?: 'lines' | 'histogram';
  /** Every project when absent. */
  project?: string;
  /** `to` is exclusive. */
  from?: number;
  to?: number;
  query?: string;
  /** The ways to write `query` in LogsQL. Each must give our answer, and the fastest is compared. */
  logsQl?: string[];
  by?: string[];
  stat?: string;
  stepSeconds?: number;
}

/** Gives another request on each turn, so that no cache of answers can help. */
export type Question = (turn: number, stored: Stored) => Asked;

export interface DataSet {
  services: Service[];
  questions: Record<string, Question>;
}

/** A figure for each group, bucket or line. A line's key is its time, which no other line has. */
export type Answer = Record<string, number>;

/** The least and the most that each figure may be. */
export type Bounds = Record<string, [number, number]>;

export const keyOf = (...parts: (string | number | null | undefined)[]): string =>
  parts.map((part) => part ?? '').join(' ');

/** The choice for a turn. */
export const nth = <T>(choices: readonly T[], turn: number): T => choices[turn % choices.length] as T;

/** Says how an answer leaves its bounds. Null when it does not. */
export function difference(answer: Answer, bounds: Bounds): string | null {
  for (const key of new Set([...Object.keys(answer), ...Object.keys(bounds)])) {
    const [figure = NaN, [least, most] = [NaN, NaN]] = [answer[key], bounds[key]];
    if (!(least <= figure && figure <= most)) return `"${key}" is ${figure}, not from ${least} to ${most}`;
  }
  return null;
}
