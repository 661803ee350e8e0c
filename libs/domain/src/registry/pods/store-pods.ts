import type { TimelineEvent } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { recordEvents } from '../history/history.js';
import { capacityFor } from '../intake/capacity.js';
import type { RegistryPolicy } from '../policy.js';
import type { RegistryState } from '../state/registry-state.js';
import type { ClusterState, Instance } from '../state/stored-values.js';
import type { Table } from '../state/table.js';
import { dropInstance } from '../status/removal.js';
import { comesFrom } from './beating-pods.js';
import type { DiscoveredPod } from './discovered-pod.js';
import { describes, endedInstance, isPod, podEvents, podInstance, type PodInstance } from './pod-instance.js';

export const MAX_RECORDS_A_COMMIT = 400;

export interface PodContext {
  state: RegistryState;
  now: Millis;
  policy: RegistryPolicy;
  /** The commit is full at this many uncommitted records. */
  recordLimit: number;
  instanceCount: number;
  leftOut: ClusterState['leftOut'];
}

/** Stores one project's pods as its instances, and ends the instances whose pods are gone. */
export function storePods(context: PodContext, projectName: string, found: readonly DiscoveredPod[]): void {
  const { state, now } = context;
  const instances = state.instancesOf(projectName);
  const events: TimelineEvent[] = [];
  const present = new Set<string>();
  const isFull = () => state.uncommittedCount >= context.recordLimit;
  const store = (before: Instance | undefined, after: PodInstance) => {
    instances.set(after.id, after);
    events.push(...podEvents(before, after, now));
  };

  let hasRoom = true;
  for (const pod of found) {
    const id = instanceIdOfPod(instances, pod);
    const stored = instances.get(id);
    present.add(id);
    if (isFull() || (isPod(stored) && describes(stored, pod))) continue;
    if (pod.phase !== 'ended') {
      const known = stored ?? takeHeartbeatInstance(instances, pod);
      if (known || (hasRoom &&= makeRoom(context, projectName)))
        store(known, podInstance(id, known, pod, now));
    } else if (isPod(stored) && !stored.stopped) store(stored, endedInstance(stored, pod.reason, now));
  }
  for (const instance of instances.values()) {
    if (isPod(instance) && !instance.stopped && !present.has(instance.id) && !isFull())
      store(instance, endedInstance(instance, undefined, now));
  }
  if (events.length > 0) recordEvents(state, projectName, events);
  dropReplaced(context, projectName);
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
  const { state, policy } = context;
  const room = capacityFor(projectName, state, policy, context);
  if (room.kind === 'none') {
    context.leftOut.push({ projectName, reason: room.reason, why: room.why });
    return false;
  }
  if (room.kind === 'free') context.instanceCount++;
  else dropInstance(state, projectName, room.instance);
  if (!state.projects.get(projectName))
    state.projects.set(projectName, { fadedUpTo: state.removals.get(projectName)?.upTo });
  state.removals.delete(projectName);
  return true;
}

/** An offline project keeps its last pods. */
function dropReplaced({ state, now, policy }: PodContext, projectName: string): void {
  const instances = [...state.instancesOf(projectName).values()];
  const isLive = ({ pod, stopped, status }: Instance) => (pod ? !stopped : status === 'online');
  if (!instances.some(isLive)) return;
  for (const instance of instances) {
    if (!isLive(instance) && now - (instance.pod?.endedAt ?? instance.arrivedAt) > policy.fadeAfter)
      dropInstance(state, projectName, instance);
  }
}
