import { because, type Explained } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance, Removal } from '../state/stored-values.js';
import { CLOCK_TOLERANCE, type Arrival } from './last-seen.js';

export type Capacity =
  { kind: 'free' } | { kind: 'in-place-of'; instance: Instance } | ({ kind: 'none' } & Explained);

export function countInstances(state: RegistryState): number {
  let count = 0;
  for (const projectName of state.projects.rows.keys()) count += state.instancesOf(projectName).size;
  return count;
}

/** Whether the caps allow one more instance. At a cap, it takes the place of its project's longest dead one. */
export function capacityFor(
  projectName: string,
  state: RegistryState,
  { now, instanceCount }: { now: Millis; instanceCount: number },
): Capacity {
  const known = state.projects.get(projectName) !== undefined;
  if (!known && state.projects.size >= state.policy.maxProjects)
    return { kind: 'none', ...because('max-projects', state.policy.maxProjects) };
  const instances = known ? state.instancesOf(projectName) : null;
  const projectFull = (instances?.size ?? 0) >= state.policy.maxInstancesPerProject;
  if (!projectFull && instanceCount < state.policy.maxInstances) return { kind: 'free' };

  const silentSince = now - state.policy.of(projectName).offlineAfter;
  let oldest: Instance | undefined;
  for (const instance of instances?.values() ?? []) {
    const dead = instance.stopped || (!instance.pod && instance.seenAt < silentSince);
    if (dead && instance.seenAt < (oldest?.seenAt ?? Infinity)) oldest = instance;
  }
  if (oldest) return { kind: 'in-place-of', instance: oldest };
  if (projectFull)
    return { kind: 'none', ...because('max-project-instances', state.policy.maxInstancesPerProject) };
  return { kind: 'none', ...because('max-instances', state.policy.maxInstances) };
}

/** Whether a record of a removed project is one of its old ones. */
export function predatesRemoval(removal: Removal, lastActiveAt: Millis, { repeated }: Arrival): boolean {
  if (lastActiveAt > removal.upTo) return false;
  // `upTo` can lie in the future, and must not keep out a correct record made since.
  return (
    repeated ||
    lastActiveAt === removal.upTo ||
    lastActiveAt < removal.at - CLOCK_TOLERANCE ||
    removal.upTo <= removal.at
  );
}
