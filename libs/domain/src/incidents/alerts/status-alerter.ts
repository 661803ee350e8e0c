import { MIGRATED_FROM } from '@bls/protocol';
import {
  statusDetail,
  workloadsToTell,
  type RegistryPolicy,
  type RegistryState,
  type StatusListener,
  type StatusReading,
} from '../../registry/index.js';
import type { Millis } from '../../time/index.js';
import { incidentsOf } from '../incident-state.js';
import { unmovedAlertState } from '../move-alert-state.js';
import { nextAlertState, type AlertTiming } from './alert-state.js';
import { enqueue, follows, isSentAsMessage } from './outbox.js';
import type { AlertChannel } from './ports.js';

const MAX_PROJECTS_AN_ALERT = 1000;
const MAX_WORKLOADS_AN_ALERT = 5;
/** Changes that keep coming hold the message back, but for no more than this many delays. */
const LONGEST_WAIT = 3;

/** Raises the alerts about the statuses of projects. */
export class StatusAlerter implements StatusListener {
  constructor(
    private readonly policy: RegistryPolicy,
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
    for (const [name, alertState] of alertStates.rows) {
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
        const projects = names.filter((name) => follows(channel, state, name, this.policy));
        const [first] = projects;
        if (first === undefined || !channel.kinds.includes(kind) || !isSentAsMessage(channel, kind)) continue;
        const detail = projects.length === 1 ? statusDetail(state, first, this.policy) : undefined;
        const workloads = projects
          .flatMap((name) => workloadsToTell(state, name, this.policy))
          .slice(0, MAX_WORKLOADS_AN_ALERT);
        enqueue(state, `${now}-${kind}-${index}`, channel.name, {
          kind,
          at: now,
          projects,
          detail,
          workloads,
        });
      }
    }
  }
}

/** Such a project has sent no heartbeat itself, so its silence says nothing. */
function isOnlyMigrated(state: RegistryState, projectName: string): boolean {
  const instances = state.instancesOf(projectName);
  return instances.size === 1 && [...instances.values()].some(({ metadata }) => metadata?.[MIGRATED_FROM]);
}
