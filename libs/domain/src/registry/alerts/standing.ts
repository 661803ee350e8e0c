import type { ProjectStatus } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { AlertStanding, ProjectAlertKind } from '../state/records.js';

const RANK: Record<ProjectStatus, number> = { offline: 0, degraded: 1, online: 2 };
/** This many turns for the worse within the window make a project flapping. */
const FLAPPING_FALLS = 3;

export interface AlertTiming {
  /** How long changes gather before they are announced together. */
  delay: Millis;
  flapWindow: Millis;
}

export interface Observation {
  now: Millis;
  status: ProjectStatus;
  /** The status if instances that said goodbye, or could not be heard, were given their full threshold. */
  excusedStatus: ProjectStatus;
  silenced: boolean;
  offlineAfter: Millis;
  timing: AlertTiming;
}

/** Decides what people should be told about a project; the same object when nothing has changed. */
export function nextStanding(before: AlertStanding | undefined, seen: Observation): AlertStanding {
  const { now, status, timing } = seen;
  let standing = before ? moved(before, seen) : { level: status, since: now, rising: true, falls: [] };
  if (standing.announced === undefined && standing.level !== 'offline') {
    standing = { ...standing, announced: 'recovered' };
  }
  if (standing.flapping && now - standing.since >= timing.flapWindow / 2) {
    standing = { ...standing, flapping: undefined, falls: [] };
  }
  const kind = seen.silenced ? undefined : dueKind(standing, seen);
  return kind === standing.due?.kind ? standing : { ...standing, due: kind && { kind, since: now } };
}

function moved(before: AlertStanding, { now, status, excusedStatus, timing }: Observation): AlertStanding {
  // An excuse can keep a level from falling, never raise it.
  const excused = RANK[excusedStatus] < RANK[before.level] ? excusedStatus : before.level;
  const level = RANK[status] > RANK[excused] ? status : excused;
  if (level === before.level) return before;

  const rising = RANK[level] > RANK[before.level];
  const falls = before.falls.filter((at) => now - at < timing.flapWindow);
  if (!rising && before.rising) falls.push(now);
  const flapping = before.flapping ?? (falls.length >= FLAPPING_FALLS || undefined);
  return { ...before, level, since: now, rising, falls: falls.slice(-FLAPPING_FALLS), flapping };
}

function dueKind(standing: AlertStanding, { now, offlineAfter }: Observation): ProjectAlertKind | undefined {
  const { level, announced, flapping, rising, since } = standing;
  const kind = flapping ? 'flapping' : level === 'online' ? 'recovered' : level;
  if (announced === undefined || kind === announced) return undefined;
  // Pods start one by one.
  return kind === 'degraded' && rising && now - since < offlineAfter ? undefined : kind;
}
