import type { ProjectWorkload } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import { reasonsOf } from '../pods/pod-instance.js';
import type { RegistryPolicy } from '../policy.js';
import { workloadView } from '../snapshot/project-view.js';
import type { RegistryState } from '../state/registry-state.js';
import { newestOf } from './instances.js';

/** Why a project has its status. Alerts store it, so a field may be added but never renamed. */
export interface StatusDetail {
  online: number;
  minInstances: number;
  lastSeenAt: Millis;
  url: string | null;
  podReasons?: string[];
}

export function statusDetail(
  state: RegistryState,
  projectName: string,
  policy: RegistryPolicy,
): StatusDetail | undefined {
  const instances = state.instancesOf(projectName);
  const newest = newestOf(instances);
  const online = [...instances.values()].filter(({ status }) => status === 'online').length;
  const { minInstances = 1 } = policy.of(projectName);
  const podReasons = newest?.pod && reasonsOf(instances.values());
  return newest && { online, minInstances, lastSeenAt: newest.seenAt, url: newest.url, podReasons };
}

/** The workloads that an alert about the project is about: those that are down, or after a recovery all. */
export function workloadsToTell(
  state: RegistryState,
  projectName: string,
  policy: RegistryPolicy,
): ProjectWorkload[] {
  const all = state.projects.get(projectName)?.pods?.workloads?.map(workloadView) ?? [];
  const down = all.filter(({ reasons }) => reasons);
  return down.length > 0 || policy.of(projectName).minInstances !== undefined ? down : all;
}
