import type { InstancePod, TimelineEvent } from '@bls/protocol';
import { pick } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import type { Table } from '../state/registry-state.js';
import type { Instance, PodState } from '../state/stored-values.js';
import { loopOf } from './crash-loops.js';
import type { DiscoveredPod } from './discovered-pod.js';

const MAX_REASONS = 5;
const MAX_EXITS = 5;

export type FoundPod = DiscoveredPod & Pick<InstancePod, 'warnings'>;
export type PodInstance = Instance & { pod: PodState };

export function isPod(instance: Instance | undefined): instance is PodInstance {
  return instance?.pod !== undefined;
}

/** The reasons that Kubernetes gives for those of the pods that have not ended. */
export function reasonsOf(instances: Iterable<{ pod?: InstancePod; stopped?: true }>): string[] {
  const reasons = [...instances].flatMap(({ pod, stopped }) =>
    stopped || !pod?.reason ? [] : [pod.reason, pod.lastExit ?? pod.reason],
  );
  return [...new Set(reasons)].slice(0, MAX_REASONS);
}

/** Whether the stored instance already says all that the pod does. */
export function describes({ pod, stopped }: PodInstance, found: FoundPod, steady: boolean): boolean {
  if (pod.uid !== found.uid) return false;
  if (stopped) return found.phase === 'ended';
  const sameWarnings =
    pod.warnings === found.warnings || JSON.stringify(pod.warnings) === JSON.stringify(found.warnings);
  return pod.digest === found.digest && sameWarnings && !(pod.loop && steady);
}

/** The instance of a pod that has not ended. `known` is its last state, an earlier pod of its name, or its heartbeat. */
export function podInstance(
  id: string,
  known: Instance | undefined,
  found: FoundPod,
  now: Millis,
  steady: boolean,
): PodInstance {
  const { uid, url, version, restarts } = found;
  const same = known?.pod?.uid === uid ? known.pod : undefined;
  const kept = same || !known?.pod ? known : undefined;
  const heartbeatId = same ? same.heartbeatId : kept?.id;
  const ready = found.phase === 'ready';
  const byRun = new Map(
    [...(same?.exits ?? []), ...found.exits].map((exit) => [`${exit.container} ${exit.at}`, exit]),
  );
  const exits = [...byRun.values()].sort((a, b) => a.at - b.at).slice(-MAX_EXITS);
  return {
    ...kept,
    id,
    url: (heartbeatId !== undefined && kept?.url !== same?.url ? kept?.url : null) ?? url,
    lastActiveAt: kept?.lastActiveAt ?? now,
    seenAt: ready || known?.status === 'online' ? now : (known?.seenAt ?? now),
    arrivedAt: now,
    firstSeenAt: known?.firstSeenAt ?? now,
    status: ready ? 'online' : 'offline',
    stopped: undefined,
    version,
    pod: {
      ...pick(found, ['name', 'namespace', 'uid', 'host', 'url', 'digest']),
      ...pick(found, ['restarts', 'reason', 'message', 'limits', 'warnings']),
      lastExit: exits.at(-1)?.reason,
      exits: exits.length > 0 ? exits : undefined,
      loop: steady ? undefined : loopOf(same, found, exits, now),
      heartbeatId,
      restartedAt: same && restarts > same.restarts ? now : same?.restartedAt,
      startingSince: ready ? undefined : same ? same.startingSince : now,
      replacedAt: same ? same.replacedAt : known?.pod && (known.pod.endedAt ?? now),
    },
  };
}

export function endedInstance(known: PodInstance, now: Millis, found?: DiscoveredPod): PodInstance {
  const { reason, message } = found ?? {};
  const pod = { ...known.pod, reason, message, endedAt: now, startingSince: undefined, loop: undefined };
  const seenAt = known.status === 'online' ? now : known.seenAt;
  return { ...known, status: 'offline', stopped: true, seenAt, arrivedAt: now, pod };
}

export function podEvents(before: Instance | undefined, after: PodInstance, at: Millis): TimelineEvent[] {
  const { id: instanceId, version, pod } = after;
  const same = before?.pod?.uid === pod.uid ? before.pod : undefined;
  const replaced = before?.pod !== undefined && !same;
  // In a crash loop a pod counts as not Ready throughout, and the loop's own event counts its restarts.
  if (same?.loop && pod.loop) return [];
  const wasOnline = before?.status === 'online' && !replaced && !same?.loop;
  const events: TimelineEvent[] = [];
  if (replaced && before.status === 'online')
    events.push({ at, kind: 'instance-stopped', instanceId, version: before.version });
  if (before?.pod && version && version !== before.version)
    events.push({ at, kind: 'version-changed', instanceId, version });
  if (same && !pod.loop && pod.restarts > same.restarts)
    events.push({ at, kind: 'instance-restarted', instanceId, restarts: pod.restarts, reason: pod.lastExit });

  if (after.status === 'online' && !pod.loop) {
    const returned = same !== undefined && same.startingSince === undefined;
    if (!wasOnline)
      events.push({ at, kind: returned ? 'instance-returned' : 'instance-appeared', instanceId, version });
  } else if (after.stopped) {
    if (same?.startingSince === undefined)
      events.push({ at, kind: 'instance-stopped', instanceId, version, reason: pod.reason });
  } else if (wasOnline) {
    events.push({ at, kind: 'instance-silent', instanceId, version, reason: pod.reason ?? 'NotReady' });
  } else if (pod.reason && pod.reason !== same?.reason) {
    events.push({ at, kind: 'instance-waiting', instanceId, reason: pod.reason });
  }
  return events;
}

/**
 * How many missing pods do not count against the project's alerts yet, because a deploy is replacing them.
 * A deleted pod is excused for `offlineAfter`. While others still serve, it is also excused for as long as a
 * new pod starts without a fault, up to `maxStart`.
 */
export function podsInGrace(instances: Table<Instance>, now: Millis, offlineAfter: Millis, maxStart: Millis) {
  let [online, justEnded, ended, starting] = [0, 0, 0, 0];
  for (const { pod, status, seenAt } of instances.values()) {
    if (status === 'online') online++;
    if (!pod || status === 'online') continue;
    const endedAt = pod.endedAt ?? (pod.startingSince === undefined ? undefined : pod.replacedAt);
    if (endedAt !== undefined && now - endedAt <= maxStart) ended++;
    if (endedAt !== undefined && now - seenAt <= offlineAfter) justEnded++;
    if (now - (pod.startingSince ?? -Infinity) <= maxStart && !pod.reason && pod.restarts === 0) starting++;
  }
  return Math.max(justEnded, online > 0 ? Math.min(starting, ended) : 0);
}
