import type { ProjectStatus, Span, TimelineEvent } from '@bls/protocol';
import { minBy } from 'es-toolkit';
import { DAY, type Millis, SECOND } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { History, StatusChange } from '../state/stored-values.js';

const MAX_STATUS_CHANGES = 500;
export const MAX_EVENTS = 100;
const MAX_STALE_SPANS = 50;
const KEPT_FOR = 30 * DAY;
/** Status is unknown during a longer pause between two reads. Such a pause is stored as a blind span. */
export const MAX_READ_PAUSE = 2 * SECOND;
const MAX_BLIND_SPANS = 200;

export function historyOf(state: RegistryState, projectName: string): History {
  return state.histories.get(projectName) ?? { changes: [], events: [] };
}

export function recordStatus(state: RegistryState, name: string, at: Millis, status: ProjectStatus): void {
  const history = historyOf(state, name);
  // The last change before the window says what the window began with.
  const first = history.changes.findLastIndex(([time]) => time <= at - KEPT_FOR);
  const changes = history.changes.slice(Math.max(first, 0)).slice(1 - MAX_STATUS_CHANGES);
  state.histories.set(name, { ...history, changes: [...changes, [at, status]] });
}

/** Replaces a project's past changes of status, and gives it the status of the last. */
export function correctStatuses(state: RegistryState, name: string, changes: StatusChange[]): void {
  const kept = changes.filter(([, status], index) => status !== changes[index - 1]?.[1]);
  state.histories.set(name, { ...historyOf(state, name), changes: kept });
  const last = kept.at(-1);
  if (last) state.updateProject(name, { verdict: { since: last[0], status: last[1] } });
}

/** A crash loop that goes on is kept, however old it is. */
export function recordEvents(
  state: RegistryState,
  projectName: string,
  added: TimelineEvent[],
  replaced?: TimelineEvent,
): void {
  const history = historyOf(state, projectName);
  const all = [...history.events.filter((event) => event !== replaced), ...added];
  const dropped = all
    .slice(0, -MAX_EVENTS)
    .filter((event) => event.kind !== 'crash-loop' || event.until !== null);
  state.histories.set(projectName, {
    ...history,
    events: all.filter((event) => !dropped.includes(event)),
    eventsDroppedUpTo: Math.max(history.eventsDroppedUpTo ?? 0, ...dropped.map(({ at }) => at)) || undefined,
  });
}

export function recordStaleSpan(state: RegistryState, projectName: string, from: Millis, to: Millis): void {
  const history = historyOf(state, projectName);
  const staleSpans = withSpan(history.staleSpans ?? [], { from, to }, MAX_STALE_SPANS);
  state.histories.set(projectName, { ...history, staleSpans });
}

/** Adds a span, and drops those that are too old. When there are still too many, the shortest goes. */
function withSpan<T extends Span>(spans: readonly T[], added: T, most: number): T[] {
  const kept = spans.filter(({ to }) => added.to - to < KEPT_FOR);
  const shortest = kept.length >= most && minBy(kept, ({ from, to }) => to - from);
  return [...kept.filter((span) => span !== shortest), added];
}

/** Records that the lists are read to their ends as of `now`, and the blind span that this ends, if any. */
export function recordRead(state: RegistryState, now: Millis, replica: string, redisFailedAt: Millis): void {
  const from = state.read('watch').at;
  state.write('watch', { at: now, by: replica });
  const redisAway = redisFailedAt >= from;
  if (from === 0 || now <= from || (!redisAway && now - from <= MAX_READ_PAUSE)) return;

  const earlier = state.read('blindSpans').filter(({ to }) => to <= from);
  state.write('blindSpans', withSpan(earlier, { from, to: now, redisAway }, MAX_BLIND_SPANS));
}
