import type { ProjectStatus, Span, TimelineEvent } from '@bls/protocol';
import { minBy } from 'es-toolkit';
import { DAY, type Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { History } from '../state/stored-values.js';

const MAX_STATUS_CHANGES = 500;
export const MAX_EVENTS = 100;
const MAX_STALE_SPANS = 50;
const KEPT_FOR = 30 * DAY;

export function historyOf(state: RegistryState, projectName: string): History {
  return state.histories.get(projectName) ?? { changes: [], events: [] };
}

export function recordStatus(
  state: RegistryState,
  projectName: string,
  at: Millis,
  status: ProjectStatus,
): void {
  const history = historyOf(state, projectName);
  // The last change before the window says what the window began with.
  const first = Math.max(
    history.changes.findLastIndex(([time]) => time <= at - KEPT_FOR),
    0,
  );
  const changes = history.changes.slice(first).slice(1 - MAX_STATUS_CHANGES);
  state.histories.set(projectName, { ...history, changes: [...changes, [at, status]] });
}

/** Gives the latest change another status, from the time at which it happened. */
export function correctLastStatus(state: RegistryState, projectName: string, status: ProjectStatus): void {
  const history = historyOf(state, projectName);
  const changes = history.changes.slice(0, -1);
  const [previous, [changedAt = 0] = []] = [changes.at(-1), history.changes.at(-1)];
  const since = previous?.[1] === status ? previous[0] : changedAt;
  if (previous?.[1] !== status) changes.push([since, status]);
  state.histories.set(projectName, { ...history, changes });
  state.projects.set(projectName, { ...state.projects.get(projectName), verdict: { status, since } });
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
export function withSpan<T extends Span>(spans: readonly T[], added: T, most: number): T[] {
  const kept = spans.filter(({ to }) => added.to - to < KEPT_FOR);
  const shortest = kept.length >= most && minBy(kept, ({ from, to }) => to - from);
  return [...kept.filter((span) => span !== shortest), added];
}
