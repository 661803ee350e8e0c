import type { Millis } from '../../time/index.js';
import { instanceIdOf, type ValidHeartbeat } from '../intake/heartbeat.js';
import { applyHeartbeat, type Arrival } from '../intake/last-seen.js';
import type { RegistryState, Table } from '../state/registry-state.js';
import type { Instance } from '../state/stored-values.js';
import { isPod, type PodInstance } from './pod-instance.js';

type Sender = Pick<Instance, 'id' | 'url'>;

/** Whether heartbeats under this id and URL come from the pod: the id is its name and a process id, or the URL has its IP. */
export function comesFrom({ id, url }: Sender): (pod: { name: string; host?: string }) => boolean {
  const hostName = /^(.+)-\d+$/.exec(id)?.[1];
  const host = /^https?:\/\/(\[[^\]]+\]|[^:/]+)/i.exec(url ?? '')?.[1];
  return (pod) => pod.name === hostName || (host !== undefined && pod.host === host);
}

/** The pod that sent a heartbeat. An IP is used again, so a pod that runs comes before one that has ended. */
export function podOfHeartbeat(instances: Table<Instance>, heartbeat: ValidHeartbeat) {
  const id = instanceIdOf(heartbeat);
  const named = instances.get(id);
  if (named) return isPod(named) ? named : undefined;
  const isSender = comesFrom({ id, url: heartbeat.apiBaseUrl });
  const fitting = [...instances.values()].filter(isPod).filter(({ pod }) => isSender(pod));
  return fitting.find(({ stopped }) => !stopped) ?? fitting[0];
}

/** Whether heartbeats still come long after the pod's end. The watch no longer covers it, so they decide its status. */
export function outlivesPod({ pod }: PodInstance, heartbeat: ValidHeartbeat, offlineAfter: Millis): boolean {
  return pod.endedAt !== undefined && heartbeat.lastActiveAt - pod.endedAt > offlineAfter;
}

/** A heartbeat gives a pod its URL and metadata. Kubernetes still decides the status and the version. */
export function withHeartbeat(known: PodInstance, heartbeat: ValidHeartbeat, arrival: Arrival): Instance {
  const beaten = applyHeartbeat(known.pod.heartbeatId === undefined ? undefined : known, heartbeat, arrival);
  if (beaten === known) return known;
  const { id, firstSeenAt, status, stopped, version } = known;
  const fromCluster = { id, firstSeenAt, status, stopped, version };
  const seenAt = status === 'online' ? Math.max(beaten.seenAt, known.seenAt) : known.seenAt;
  const pod = { ...known.pod, heartbeatId: instanceIdOf(heartbeat) };
  return { ...beaten, ...fromCluster, url: beaten.url ?? pod.url, seenAt, pod };
}

/** Makes a pod an ordinary instance again, under the id that its heartbeats give. */
export function releaseToHeartbeats(
  state: RegistryState,
  projectName: string,
  { pod, ...instance }: Instance,
) {
  const id = pod?.heartbeatId ?? instance.id;
  state.instancesOf(projectName).delete(instance.id);
  state.instancesOf(projectName).set(id, { ...instance, id });
}
