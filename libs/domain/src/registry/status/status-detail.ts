import type { Millis } from '../../time/index.js';
import { reasonsOf } from '../pods/pod-instance.js';
import type { RegistryPolicy } from '../policy.js';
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
  const { minInstances } = policy.of(projectName);
  const podReasons = newest?.pod && reasonsOf(instances.values());
  return newest && { online, minInstances, lastSeenAt: newest.seenAt, url: newest.url, podReasons };
}
