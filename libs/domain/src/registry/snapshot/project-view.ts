import type { Project, ProjectInstance, ProjectWorkload } from '@bls/protocol';
import { pick } from 'es-toolkit';
import { withoutCredentials } from '../../logs/index.js';
import { compareText } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import { reasonsOf } from '../pods/pod-instance.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance, WorkloadState } from '../state/stored-values.js';
import { hasFaded, newestOf, sendsHeartbeats } from '../status/instances.js';

const SHOWN_POD_FIELDS = [
  'namespace',
  'uid',
  'restarts',
  'restartedAt',
  'reason',
  'message',
  'lastExit',
  'exits',
  'limits',
  'warnings',
  'heartbeatId',
] as const;

/** A project as callers see it; null when it is unknown, or has no status yet. */
export function viewOf(state: RegistryState, projectName: string): Project | null {
  const record = state.projects.get(projectName);
  if (!record?.verdict) return null;
  const instances = state.instancesOf(projectName);
  const newest = newestOf(instances);
  const { pods } = record;
  if (!newest && !pods?.workloads) return null;

  const { minInstances, offlineAfter } = state.policy.of(projectName);
  const podsSeenAt = pods?.staleSince ?? state.read('cluster')?.confirmedAt ?? 0;
  const { since } = record.verdict;
  const seen = newest && instanceView(newest, podsSeenAt);
  return {
    projectName,
    apiBaseUrl: seen?.apiBaseUrl ?? null,
    lastActiveAt: seen?.lastActiveAt ?? since,
    lastSeenAt: seen?.lastSeenAt ?? since,
    status: record.verdict.status,
    statusSince: since,
    instances: [...instances.values()]
      .filter(
        (instance) => instance.status && !hasFaded(instance, newest ?? instance, state.policy.fadeAfter),
      )
      .map((instance) => instanceView(instance, podsSeenAt))
      .sort((a, b) => compareText(b.status, a.status) || compareText(a.instanceId, b.instanceId)),
    labels: projectLabels(state, projectName),
    minInstances: minInstances ?? pods?.workloads?.reduce((total, { wanted }) => total + wanted, 0) ?? 1,
    offlineAfterMs: offlineAfter,
    silence: record.silence,
    flapping: record.flapping,
    kubernetes: pods && {
      namespaces: pods.namespaces,
      ambiguous: pods.ambiguous,
      workloads: pods.workloads?.map(workloadView),
    },
    stale: pods?.staleSince === undefined ? undefined : true,
  };
}

export function projectLabels(state: RegistryState, projectName: string): Project['labels'] {
  return { ...state.projects.get(projectName)?.pods?.labels, ...state.policy.of(projectName).labels };
}

function workloadView(workload: WorkloadState): ProjectWorkload {
  const { kind, name, namespace, status, wanted, ready, reasons, message, deploy, starting } = workload;
  const deploying = deploy && (deploy.state === 'failed' ? 'deploy-failed' : 'deploying');
  const activity = deploying ?? (starting && status === 'online' ? 'starting' : undefined);
  return { kind, name, namespace, status, wanted, ready, reasons, message, activity };
}

/** Is the same for two views that differ in nothing but what every heartbeat changes. */
export function outlineOf({ instances, apiBaseUrl, lastActiveAt, lastSeenAt, ...project }: Project): string {
  const outlines = instances.map(({ instanceId, status, apiBaseUrl, version, stopped, pod, clockSkewMs }) => [
    [instanceId, status, apiBaseUrl, version, stopped, clockSkewMs === undefined],
    [pod?.uid, pod?.restarts, pod?.reason],
  ]);
  return JSON.stringify([project, outlines]);
}

function instanceView(instance: Instance, podsSeenAt: Millis): ProjectInstance {
  const { pod, seenAt, status } = instance;
  const lastSeenAt = pod && status === 'online' ? Math.max(seenAt, podsSeenAt) : seenAt;
  return {
    instanceId: instance.id,
    apiBaseUrl: instance.url,
    lastActiveAt: sendsHeartbeats(instance) ? instance.lastActiveAt : lastSeenAt,
    status: status ?? 'offline',
    firstSeenAt: instance.firstSeenAt,
    lastSeenAt,
    clockSkewMs: instance.skew,
    stopped: instance.stopped,
    version: instance.version,
    metadata: instance.metadata && withoutCredentials(instance.metadata),
    pod: pod && pick(pod, SHOWN_POD_FIELDS),
  };
}

/** Why a project has its status. Alerts store it, so a field may be added but never renamed. */
export type StatusDetail = NonNullable<ReturnType<typeof statusDetail>>;

export function statusDetail(state: RegistryState, projectName: string) {
  const instances = state.instancesOf(projectName);
  const newest = newestOf(instances);
  const online = [...instances.values()].filter(({ status }) => status === 'online').length;
  const { minInstances = 1 } = state.policy.of(projectName);
  const podReasons = newest?.pod && reasonsOf(instances.values());
  // An alert leaves the team's own systems, and an address that an earlier release stored can hold a login.
  const url = withoutCredentials(newest?.url ?? null);
  return newest && { online, minInstances, lastSeenAt: newest.seenAt, url, podReasons };
}

/** The workloads that an alert about the project is about: those that are down, or after a recovery all. */
export function workloadsToTell(state: RegistryState, projectName: string): ProjectWorkload[] {
  const all = state.projects.get(projectName)?.pods?.workloads?.map(workloadView) ?? [];
  const down = all.filter(({ reasons }) => reasons);
  return down.length > 0 || state.policy.of(projectName).minInstances !== undefined ? down : all;
}
