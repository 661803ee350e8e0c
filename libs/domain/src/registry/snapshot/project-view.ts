import type { InstancePod, Project, ProjectInstance } from '@bls/protocol';
import { compareText } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import type { RegistryPolicy } from '../policy.js';
import { hasFaded, newestOf } from '../status/instances.js';
import type { Instance, PodState } from '../state/stored-values.js';
import type { RegistryState } from '../state/registry-state.js';

/** A project as callers see it; null when it is unknown, or has no status yet. */
export function viewOf(state: RegistryState, projectName: string, policy: RegistryPolicy): Project | null {
  const record = state.projects.get(projectName);
  if (!record?.verdict) return null;
  const instances = state.instancesOf(projectName);
  const newest = newestOf(instances);
  if (!newest) return null;

  const { labels, minInstances, offlineAfter } = policy.of(projectName);
  const { pods } = record;
  const podsSeenAt = pods?.staleSince ?? state.read('cluster')?.confirmedAt ?? 0;
  const { apiBaseUrl, lastActiveAt, lastSeenAt } = instanceView(newest, podsSeenAt);
  return {
    projectName,
    apiBaseUrl,
    lastActiveAt,
    lastSeenAt,
    status: record.verdict.status,
    statusSince: record.verdict.since,
    instances: [...instances.values()]
      .filter((instance) => instance.status && !hasFaded(instance, newest, policy.fadeAfter))
      .map((instance) => instanceView(instance, podsSeenAt))
      .sort((a, b) => compareText(b.status, a.status) || compareText(a.instanceId, b.instanceId)),
    labels,
    minInstances,
    offlineAfterMs: offlineAfter,
    silence: record.silence,
    flapping: record.flapping,
    kubernetes: pods && { namespaces: pods.namespaces, ambiguous: pods.ambiguous },
    stale: pods?.staleSince === undefined ? undefined : true,
  };
}

/** Whether two views differ in nothing but what every heartbeat changes. */
export function differsOnlyInTimes(a: Project, b: Project): boolean {
  return (
    a.statusSince === b.statusSince &&
    a.status === b.status &&
    a.silence?.until === b.silence?.until &&
    a.flapping === b.flapping &&
    a.stale === b.stale &&
    JSON.stringify(a.kubernetes) === JSON.stringify(b.kubernetes) &&
    a.labels === b.labels &&
    a.minInstances === b.minInstances &&
    a.offlineAfterMs === b.offlineAfterMs &&
    a.instances.length === b.instances.length &&
    a.instances.every((instance, index) => instanceDiffersOnlyInTimes(instance, b.instances[index]))
  );
}

function instanceDiffersOnlyInTimes(a: ProjectInstance, b: ProjectInstance | undefined): boolean {
  return (
    a.instanceId === b?.instanceId &&
    a.status === b.status &&
    a.apiBaseUrl === b.apiBaseUrl &&
    a.version === b.version &&
    a.stopped === b.stopped &&
    a.pod?.uid === b.pod?.uid &&
    a.pod?.restarts === b.pod?.restarts &&
    a.pod?.reason === b.pod?.reason &&
    (a.clockSkewMs === undefined) === (b.clockSkewMs === undefined)
  );
}

function instanceView(instance: Instance, podsSeenAt: Millis): ProjectInstance {
  const { pod, seenAt, status } = instance;
  const lastSeenAt = pod && status === 'online' ? Math.max(seenAt, podsSeenAt) : seenAt;
  return {
    instanceId: instance.id,
    apiBaseUrl: instance.url,
    lastActiveAt: pod && pod.heartbeatId === undefined ? lastSeenAt : instance.lastActiveAt,
    status: status ?? 'offline',
    firstSeenAt: instance.firstSeenAt,
    lastSeenAt,
    clockSkewMs: instance.skew,
    stopped: instance.stopped,
    version: instance.version,
    metadata: instance.metadata,
    pod: pod && podView(pod),
  };
}

function podView({
  namespace,
  uid,
  restarts,
  restartedAt,
  reason,
  lastExit,
  heartbeatId,
}: PodState): InstancePod {
  return { namespace, uid, restarts, restartedAt, reason, lastExit, heartbeatId };
}
