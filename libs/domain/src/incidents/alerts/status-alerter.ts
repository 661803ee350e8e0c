import { MIGRATED_FROM, type ProjectStatus } from '@bls/protocol';
import {
  statusDetail,
  workloadsToTell,
  type RegistryState,
  type StatusListener,
  type StatusReading,
} from '../../registry/index.js';
import type { Millis } from '../../time/index.js';
import { incidentsOf, type AlertState, type ProjectAlertKind, type Alert } from '../incident-state.js';
import { unmovedAlertState } from '../move-alert-state.js';
import type { AlertChannel } from '../ports.js';
import { enqueue, follows, isSentAsMessage } from './outbox.js';

const MAX_PROJECTS_AN_ALERT = 1000;
const MAX_WORKLOADS_AN_ALERT = 5;
/** Changes that keep coming hold the message back, but for no more than this many delays. */
const LONGEST_WAIT = 3;
const RANK: Record<ProjectStatus, number> = { offline: 0, degraded: 1, online: 2, idle: 2 };
/** This many changes to a worse status within the window make a project flapping. */
const FLAPPING_DROPS = 3;

/** Raises the alerts about the statuses of projects. */
export class StatusAlerter implements StatusListener {
  constructor(
    private readonly timing: AlertTiming,
    private readonly channels: () => readonly AlertChannel[],
  ) {}

  onStatus(state: RegistryState, projectName: string, reading: StatusReading | null): true | undefined {
    const { alertStates } = incidentsOf(state);
    if (reading && isOnlyMigrated(state, projectName)) return undefined;
    const before = reading?.isFirst
      ? undefined
      : (alertStates.get(projectName) ?? unmovedAlertState(state, projectName));
    const next = reading
      ? nextAlertState(before, { ...reading, timing: this.timing })
      : before?.due && { ...before, due: undefined };
    if (next && next !== before) alertStates.set(projectName, next);
    return (next ?? before)?.flapping;
  }

  /**
   * Once changes have stopped coming, turns them into one message for each kind and channel. The messages
   * are committed together with the note that they were announced, so each is raised exactly once.
   */
  onAllUpdated(state: RegistryState, now: Millis): void {
    const { alertStates } = incidentsOf(state);
    const due = [];
    for (const [name, alertState] of alertStates) {
      if (!state.projects.get(name)) alertStates.delete(name);
      else if (alertState.due) due.push({ name, alertState, ...alertState.due });
    }
    const { delay } = this.timing;
    const isSettled = due.every(({ since }) => now - since >= delay);
    if (!isSettled && due.every(({ since }) => now - since < LONGEST_WAIT * delay)) return;

    const told = due.slice(0, MAX_PROJECTS_AN_ALERT);
    for (const { name, alertState, kind } of told)
      alertStates.set(name, { ...alertState, announced: kind, due: undefined });
    for (const kind of new Set(told.map((change) => change.kind))) {
      const names = told.flatMap((change) => (change.kind === kind ? change.name : [])).sort();
      for (const [index, channel] of this.channels().entries()) {
        const projects = names.filter((name) => follows(channel, state, name));
        if (projects.length === 0 || !channel.kinds.includes(kind) || !isSentAsMessage(channel, kind))
          continue;
        const alert = { kind, at: now, projects, ...reasonsFor(state, projects) };
        enqueue(state, `${now}-${kind}-${index}`, channel.name, alert);
      }
    }
  }
}

/** What an alert about these projects says of why. */
export function reasonsFor(state: RegistryState, projects: string[]): Pick<Alert, 'detail' | 'workloads'> {
  const [first = '', second] = projects;
  const workloads = projects.flatMap((name) => workloadsToTell(state, name)).slice(0, MAX_WORKLOADS_AN_ALERT);
  return { detail: second === undefined ? statusDetail(state, first) : undefined, workloads };
}

/** Such a project has sent no heartbeat itself, so its silence says nothing. */
function isOnlyMigrated(state: RegistryState, projectName: string): boolean {
  const instances = state.instancesOf(projectName);
  return instances.size === 1 && [...instances.values()].some(({ metadata }) => metadata?.[MIGRATED_FROM]);
}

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
