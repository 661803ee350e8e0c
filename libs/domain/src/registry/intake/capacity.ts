import { because, type Explained } from '@bls/protocol';
import { sumBy, minBy } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance, Removal } from '../state/stored-values.js';
import { dropInstance, addProject } from '../status/removal.js';
import { CLOCK_TOLERANCE, type Arrival } from './last-seen.js';

/** How many instances all projects have, as of `now`. */
export type Load = { now: Millis; instanceCount: number };

export function countInstances(state: RegistryState): number {
  return sumBy([...state.projects.keys()], (projectName) => state.instancesOf(projectName).size);
}

/** Whether the caps allow one more instance. At a cap, it `replaces` its project's longest dead one. */
export function capacityFor(
  state: RegistryState,
  projectName: string,
  { now, instanceCount }: Load,
): { replaces?: Instance; full?: Explained } {
  const { maxProjects, maxInstances, maxInstancesPerProject } = state.policy;
  const known = state.projects.has(projectName);
  if (!known && state.projects.size >= maxProjects) return { full: because('max-projects', maxProjects) };
  const instances = known ? state.instancesOf(projectName) : new Map<string, Instance>();
  const projectFull = instances.size >= maxInstancesPerProject;
  if (!projectFull && instanceCount < maxInstances) return {};

  const silentSince = now - state.policy.of(projectName).offlineAfter;
  const dead = [...instances.values()].filter(
    ({ stopped, pod, seenAt }) => stopped || (!pod && seenAt < silentSince),
  );
  if (dead.length > 0) return { replaces: minBy(dead, ({ seenAt }) => seenAt) };
  if (projectFull) return { full: because('max-project-instances', maxInstancesPerProject) };
  return { full: because('max-instances', maxInstances) };
}

/** Takes the room that `capacityFor` has found. */
export function takeRoom(state: RegistryState, projectName: string, load: Load, replaces?: Instance): void {
  if (replaces) dropInstance(state, projectName, replaces);
  else load.instanceCount++;
  addProject(state, projectName);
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
