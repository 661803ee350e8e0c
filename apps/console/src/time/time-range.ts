import { DAY, HOUR, iso, MINUTE, SECOND, type Span } from '@bls/protocol';
import { clamp } from 'es-toolkit';

/** As a page's address carries it. `from` is a time or a length back from now (`15m`); no `to` means now. */
export interface TimeRange {
  from?: string;
  to?: string;
  /** On the Logs screen: the range is of when lines reached the console, and not of their own times. */
  byArrival?: true;
}

const UNITS: Partial<Record<string, number>> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** Reads the lengths that page addresses carry: `15m`, `24h`. */
export function lengthOf(written: string): number | null {
  const [, amount, letter = ''] = /^(\d{1,8})([smhd])$/i.exec(written) ?? [];
  return Number(amount) * (UNITS[letter.toLowerCase()] ?? 0) || null;
}

/** Writes a length for an address, in the largest unit that holds it exactly. */
export function lengthText(length: number): string {
  const letter = ['d', 'h', 'm'].find((unit) => length % (UNITS[unit] ?? 0) === 0) ?? 's';
  return `${Math.ceil(length / (UNITS[letter] ?? 0))}${letter}`;
}

export function rangeIn(params: URLSearchParams): TimeRange {
  const valid = (text: string | null) => (text && Date.parse(text) >= 0 ? text : undefined);
  const from = params.get('from');
  return { from: from && lengthOf(from) ? from : valid(from), to: valid(params.get('to')) };
}

export function startOf({ from, to }: TimeRange, now: number): number | undefined {
  if (from === undefined) return undefined;
  const length = lengthOf(from);
  return length === null ? Date.parse(from) : Math.max(0, (to ? Date.parse(to) : now) - length);
}

/** The span that a chart draws. A range with no start gets `usualLength`. */
export function spanOf(range: TimeRange, now: number, usualLength: number): Span {
  const to = range.to ? Date.parse(range.to) : now;
  return { from: Math.min(startOf(range, now) ?? to - usualLength, to - SECOND), to };
}

/** Whole seconds, so that the address stays readable. */
export function rangeOf({ from, to }: Span): { from: string; to: string } {
  const text = (seconds: number) => iso(Math.max(0, seconds) * SECOND).replace('.000', '');
  return { from: text(Math.floor(from / SECOND)), to: text(Math.ceil(to / SECOND)) };
}

/** For a link to lines that were counted by arrival, which a producer's wrong clock cannot move. */
export function arrivalRange(span: Span): Required<TimeRange> {
  return { ...rangeOf(span), byArrival: true };
}

/** A range that reaches the present has no end. */
export function rangeUpToNow(span: Span, now: number): TimeRange {
  const { from, to } = rangeOf(span);
  return { from, to: Date.parse(to) < now ? to : undefined };
}

/** Three times as long, around the same middle. */
export function zoomedOut({ from, to }: Span, now: number): TimeRange {
  return rangeUpToNow({ from: from - (to - from), to: to + (to - from) }, now);
}

/** The ends as the services take them. */
export function boundsOf(range: TimeRange, now: number): TimeRange {
  const from = startOf(range, now);
  return {
    ...range,
    from: from === undefined ? undefined : iso(from),
    to: range.to && iso(Date.parse(range.to)),
  };
}

/** Whether no more lines are expected in a range. Lines arrive a little after their time. */
export function isOver({ to }: TimeRange, now: number): boolean {
  return to !== undefined && Date.parse(to) < now - MINUTE;
}

/** How often a chart asks again: about once for every few pixels that it moves. Never once its range has passed. */
export function refreshEvery(range: TimeRange, now: number, slowdown = 1): number | false {
  const { from, to } = spanOf(range, now, HOUR / 2);
  if (isOver(range, now)) return false;
  // Whole seconds, because a new interval restarts the timer, and a range with a fixed start grows all the time.
  return slowdown * SECOND * clamp(Math.round((to - from) / (400 * SECOND)), 2, 60);
}
