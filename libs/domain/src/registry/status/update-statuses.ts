import {
  SECOND,
  type InstanceEventKind,
  type InstanceStatus,
  type ProjectStatus,
  type TimelineEvent,
} from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { recordDeploys } from '../history/deploys.js';
import { recordEvents, recordStatus } from '../history/history.js';
import { podsInGrace } from '../pods/pod-instance.js';
import { silenceOf, type RegistryState } from '../state/registry-state.js';
import type { BlindSpan, Instance, ProjectRecord } from '../state/stored-values.js';
import { worstStatus } from '../workloads/workload-status.js';
import { hasFaded, newestOf, projectStatus, silentAt } from './instances.js';
import { dropInstance, removeProject } from './removal.js';

/** Together these keep one commit short when thousands of instances change at once. */
const MAX_RECORDS_A_ROUND = 400;
const MAX_PROJECTS_A_ROUND = 60;
/** An unchanged project is still looked at this often, for slow timers such as fading and for a new policy. */
const MAX_REST = SECOND;

export interface StatusReading {
  now: Millis;
  /** The project is new, or was removed and has come back. */
  isFirst: boolean;
  /** It has workloads, so it is an outage even if the project has never been up. */
  isWanted: boolean;
  status: ProjectStatus;
  /** The status if instances in their grace period counted as online: those that stopped, or could not report. */
  statusWithGrace: ProjectStatus;
  silenced: boolean;
  offlineAfter: Millis;
}

/** Is told of every project at least once a second. What it writes to the state is committed with the statuses. */
export interface StatusListener {
  /** The reading is null while there is nothing to tell. Gives true while the project is flapping. */
  onStatus(state: RegistryState, projectName: string, reading: StatusReading | null): true | undefined;
  onAllUpdated(state: RegistryState, now: Millis): void;
}

interface StatusContext {
  state: RegistryState;
  now: Millis;
  steadyNow: Millis;
  listener: StatusListener;
  blindSpans: BlindSpan[];
  redisOutages: BlindSpan[];
}

/** Brings every status up to `now`. Gives false when more has changed than one commit should hold. */
export function updateStatuses(
  state: RegistryState,
  now: Millis,
  listener: StatusListener,
  steadyNow: Millis,
) {
  const blindSpans = state.read('blindSpans');
  const redisOutages = blindSpans.filter(({ redisAway }) => redisAway);
  const context = { state, now, steadyNow, listener, blindSpans, redisOutages };
  const recordLimit = state.uncommittedCount + MAX_RECORDS_A_ROUND;

  let changed = 0;
  for (const [projectName, project] of state.projects) {
    const rest = (state.restingUntil.get(projectName) ?? 0) - now;
    // A longer rest means that the clock has been set back.
    if (rest > 0 && rest <= MAX_REST) continue;
    if (changed >= MAX_PROJECTS_A_ROUND || state.uncommittedCount >= recordLimit) return false;
    const before = state.uncommittedCount;
    updateProject(context, projectName, project);
    if (state.uncommittedCount > before) changed++;
  }
  return true;
}

function updateProject(context: StatusContext, projectName: string, project: ProjectRecord): void {
  const { state, now } = context;
  const silence = silenceOf(state, projectName, now);
  if (project.pods?.staleSince !== undefined) {
    // While its pods cannot be watched, nothing is known that people should be told. Only a silence still ends.
    context.listener.onStatus(state, projectName, null);
    if (silence !== project.silence) state.updateProject(projectName, { silence });
    return;
  }
  const { offlineAfter, minInstances } = state.policy.of(projectName);
  const { online, inGrace, lastArrival, nextSilence } = updateInstances(context, projectName, offlineAfter);
  const { workloads } = project.pods ?? {};
  // An instance outside its idle workloads, such as a server that sends heartbeats, still serves.
  const deciding =
    minInstances === undefined && (online === 0 || workloads?.some(({ wanted }) => wanted > 0))
      ? workloads
      : undefined;
  const status = deciding
    ? worstStatus(deciding.map((each) => each.status))
    : projectStatus(online, minInstances);
  if (status === 'offline' && !workloads && context.steadyNow - lastArrival > state.policy.forgetAfter) {
    return removeProject(state, projectName, now);
  }

  recordDeploys(state, projectName, now);
  const verdict = project.verdict?.status === status ? project.verdict : { status, since: now };
  const withGrace = deciding?.map((each) => (now <= (each.graceUntil ?? 0) ? 'online' : each.status));
  const reading = {
    now,
    isFirst: project.verdict === undefined,
    isWanted: workloads !== undefined,
    status,
    statusWithGrace: withGrace ? worstStatus(withGrace) : projectStatus(online + inGrace, minInstances),
    silenced: silence !== undefined,
    offlineAfter,
  };
  // Neither a scale to zero nor a start is an outage, and neither is a recovery before a pod is Ready.
  const isQuiet = deciding && online === 0 && (status === 'idle' || status === 'online');
  const flapping = context.listener.onStatus(state, projectName, isQuiet ? null : reading);
  if (reading.statusWithGrace === status && !silence)
    state.restingUntil.set(projectName, Math.min(nextSilence, now + MAX_REST));
  if (verdict !== project.verdict) recordStatus(state, projectName, now, status);
  if (verdict === project.verdict && silence === project.silence && flapping === project.flapping) return;
  state.updateProject(projectName, { verdict, silence, flapping });
}

/** An offline instance is in its grace period while it may yet be replaced, or report after a blind span. */
function updateInstances(context: StatusContext, projectName: string, offlineAfter: Millis) {
  const { state, now } = context;
  const instances = state.instancesOf(projectName);
  const count = { online: 0, inGrace: 0, lastArrival: 0, nextSilence: Infinity };
  const events: TimelineEvent[] = [];
  let newest: Instance | undefined;
  let podsMissing = false;

  for (const instance of instances.values()) {
    if (instance.pod) {
      count.lastArrival = Math.max(count.lastArrival, instance.pod.endedAt ?? now);
      if (instance.status === 'online') count.online++;
      else podsMissing = true;
      continue;
    }
    const status = instanceStatus(instance, context, offlineAfter);
    count.lastArrival = Math.max(count.lastArrival, instance.arrivedAt);
    if (status === 'online') count.nextSilence = Math.min(count.nextSilence, instance.seenAt + offlineAfter);
    if (status === 'online') count.online++;
    else if (now <= silentAt(latestPossibleBeat(instance), offlineAfter, context.blindSpans)) count.inGrace++;

    if (status !== instance.status) {
      instances.set(instance.id, { ...instance, status });
      const kind = eventOf(instance, status);
      if (kind) events.push({ at: now, kind, instanceId: instance.id, version: instance.version });
    } else if (status === 'offline' && now - instance.arrivedAt > state.policy.fadeAfter) {
      newest ??= newestOf(instances) ?? instance;
      if (hasFaded(instance, newest, state.policy.fadeAfter)) dropInstance(state, projectName, instance);
    }
  }
  if (events.length > 0) recordEvents(state, projectName, events);
  if (podsMissing) count.inGrace += podsInGrace(instances, now, offlineAfter, state.policy.fadeAfter);
  return count;
}

function instanceStatus(instance: Instance, context: StatusContext, offlineAfter: Millis): InstanceStatus {
  const { now, blindSpans, redisOutages } = context;
  if (instance.stopped) return 'offline';
  if (now - instance.seenAt <= offlineAfter) return 'online';
  // Silence says nothing about an instance while it had no way to beat.
  const unableToBeat = instance.overHttp ? blindSpans : redisOutages;
  const inGrace =
    instance.status === 'online' && now <= silentAt(instance.seenAt, offlineAfter, unableToBeat);
  return inGrace ? 'online' : 'offline';
}

/** A first record that came late may be from a slow clock, which only the second can show. */
function latestPossibleBeat({ seenAt, lateSince, gaps }: Instance): Millis {
  return gaps ? seenAt : Math.max(seenAt, lateSince ?? 0);
}

function eventOf(before: Instance, status: InstanceStatus): InstanceEventKind | null {
  if (before.status === undefined) return status === 'online' ? 'instance-appeared' : null;
  if (status === 'online') return 'instance-returned';
  return before.stopped ? 'instance-stopped' : 'instance-silent';
}
