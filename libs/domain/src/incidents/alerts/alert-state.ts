import type { ProjectStatus } from '@bls/protocol';
import type { StatusReading } from '../../registry/index.js';
import type { Millis } from '../../time/index.js';
import type { AlertState, ProjectAlertKind } from '../stored-values.js';

const RANK: Record<ProjectStatus, number> = { offline: 0, degraded: 1, online: 2, idle: 2 };
/** This many changes to a worse status within the window make a project flapping. */
const FLAPPING_DROPS = 3;

export interface AlertTiming {
  /** How long changes gather before they are announced together. */
  delay: Millis;
  flapWindow: Millis;
}

type Observation = StatusReading & { timing: AlertTiming };

/** Decides what people should be told about a project; the same object when nothing has changed. */
export function nextAlertState(before: AlertState | undefined, seen: Observation): AlertState {
  const { now, status, timing } = seen;
  let state = before ? moved(before, seen) : { level: status, since: now, rising: !seen.isWanted, falls: [] };
  if (state.announced === undefined && (state.level !== 'offline' || seen.isWanted)) {
    state = { ...state, announced: 'recovered' };
  }
  if (state.flapping && now - state.since >= timing.flapWindow / 2) {
    state = { ...state, flapping: undefined, falls: [] };
  }
  const kind = seen.silenced ? undefined : dueKind(state, seen);
  return kind === state.due?.kind ? state : { ...state, due: kind && { kind, since: now } };
}

function moved(before: AlertState, { now, status, statusWithGrace, timing }: Observation): AlertState {
  // The grace period can keep a level from falling, but never raises it.
  const inGrace = RANK[statusWithGrace] < RANK[before.level] ? statusWithGrace : before.level;
  const level = RANK[status] > RANK[inGrace] ? status : inGrace;
  if (level === before.level) return before;

  const rising = RANK[level] > RANK[before.level];
  const falls = before.falls.filter((at) => now - at < timing.flapWindow);
  if (!rising && before.rising) falls.push(now);
  const flapping = before.flapping ?? (falls.length >= FLAPPING_DROPS || undefined);
  return { ...before, level, since: now, rising, falls: falls.slice(-FLAPPING_DROPS), flapping };
}

function dueKind(state: AlertState, { now, offlineAfter }: Observation): ProjectAlertKind | undefined {
  const { level, announced, flapping, rising, since } = state;
  const kind = flapping ? 'flapping' : level === 'online' || level === 'idle' ? 'recovered' : level;
  if (announced === undefined || kind === announced) return undefined;
  // Pods start one by one, so a recovering project is degraded for a moment.
  return kind === 'degraded' && rising && now - since < offlineAfter ? undefined : kind;
}
