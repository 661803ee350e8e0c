import type { TimelineEvent } from '@bls/protocol';
import { recordEvents } from '../history/history.js';
import { capacityFor, type Load, takeRoom } from '../intake/capacity.js';
import type { RegistryState, Table } from '../state/registry-state.js';
import type { ClusterState, Instance } from '../state/stored-values.js';
import { dropInstance } from '../status/removal.js';
import { comesFrom } from './beating-pods.js';
import { isSteady, recordCrashLoop } from './crash-loops.js';
import type { DiscoveredPod } from './discovered-pod.js';
import { describes, endedInstance, isPod, podEvents, podInstance, type PodInstance } from './pod-instance.js';
import type { Members } from './project-members.js';

export const MAX_RECORDS_A_COMMIT = 400;

export interface PodContext extends Load {
  state: RegistryState;
  /** The commit is full at this many uncommitted records. */
  recordLimit: number;
  leftOut: ClusterState['leftOut'];
}

/** Stores one project's pods as its instances, and ends the instances whose pods are gone. */
export function storePods(context: PodContext, projectName: string, { pods, workloads }: Members): void {
  const { state, now } = context;
  const { offlineAfter } = state.policy.of(projectName);
  const instances = state.instancesOf(projectName);
  const events: TimelineEvent[] = [];
  /** Undefined unless a crash loop has changed. */
  let loopRestarts: number | undefined;
  const present = new Set<string>();
  const isFull = () => state.uncommittedCount >= context.recordLimit;
  const store = (before: Instance | undefined, after: PodInstance) => {
    instances.set(after.id, after);
    // A workload's own deploy already tells of the new version.
    const isNews = ({ kind }: TimelineEvent) => kind !== 'version-changed' || workloads.length === 0;
    events.push(...podEvents(before, after, now).filter(isNews));
    const [earlier, { loop }] = [before?.pod?.loop, after.pod];
    if (earlier ?? loop)
      loopRestarts = (loopRestarts ?? 0) + (loop ? loop.restarts - (earlier?.restarts ?? 0) : 0);
  };

  let hasRoom = true;
  for (const pod of pods) {
    const id = instanceIdOfPod(instances, pod);
    const stored = instances.get(id);
    present.add(id);
    const steady = isSteady(pod, now, offlineAfter);
    if (isFull() || (isPod(stored) && describes(stored, pod, steady))) continue;
    if (pod.phase !== 'ended') {
      const known = stored ?? takeHeartbeatInstance(instances, pod);
      if (known || (hasRoom &&= makeRoom(context, projectName)))
        store(known, podInstance(id, known, pod, now, steady));
    } else if (isPod(stored) && !stored.stopped) store(stored, endedInstance(stored, now, pod));
  }
  for (const instance of instances.values()) {
    if (isPod(instance) && !instance.stopped && !present.has(instance.id) && !isFull())
      store(instance, endedInstance(instance, now));
  }
  if (events.length > 0) recordEvents(state, projectName, events);
  if (loopRestarts !== undefined) recordCrashLoop({ state, projectName, now }, loopRestarts);
  dropReplaced(context, projectName, workloads.length > 0);
}

/** Its name. Of two pods of one name, the later one has its namespace before it. */
function instanceIdOfPod(instances: Table<Instance>, { name, namespace }: DiscoveredPod): string {
  const holder = instances.get(name)?.pod;
  if (holder?.namespace === namespace) return name;
  const qualified = `${namespace}/${name}`;
  return holder || instances.get(qualified) ? qualified : name;
}

/** Takes out the instances under which a pod's heartbeats were stored before the pod was seen. Gives the newest. */
function takeHeartbeatInstance(instances: Table<Instance>, pod: DiscoveredPod): Instance | undefined {
  const own = [...instances.values()].filter((instance) => !instance.pod && comesFrom(instance)(pod));
  for (const { id } of own) instances.delete(id);
  return own
    .sort((a, b) => b.seenAt - a.seenAt)
    .find(({ status, stopped }) => status !== 'offline' && !stopped);
}

function makeRoom(context: PodContext, projectName: string): boolean {
  const { full, replaces } = capacityFor(context.state, projectName, context);
  if (full) context.leftOut.push({ projectName, ...full });
  else takeRoom(context.state, projectName, context, replaces);
  return !full;
}

/** An offline project that has no workload to show keeps its last pods. */
function dropReplaced({ state, now }: PodContext, projectName: string, hasWorkloads: boolean): void {
  const instances = [...state.instancesOf(projectName).values()];
  const isLive = ({ pod, stopped, status }: Instance) => (pod ? !stopped : status === 'online');
  if (!hasWorkloads && !instances.some(isLive)) return;
  for (const instance of instances) {
    if (!isLive(instance) && now - (instance.pod?.endedAt ?? instance.arrivedAt) > state.policy.fadeAfter)
      dropInstance(state, projectName, instance);
  }
}
