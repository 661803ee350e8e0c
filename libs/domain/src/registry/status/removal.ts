import { partition } from 'es-toolkit';
import { DAY, type Millis } from '../../time/index.js';
import { latestTimestamp } from '../intake/last-seen.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance } from '../state/stored-values.js';

const LOG_ONLY_HISTORY = 30 * DAY;

export function dropInstance(state: RegistryState, projectName: string, instance: Instance): void {
  const { fadedUpTo = 0 } = state.projects.get(projectName) ?? {};
  state.instancesOf(projectName).delete(instance.id);
  state.updateProject(projectName, { fadedUpTo: Math.max(fadedUpTo, latestTimestamp(instance)) });
}

/** Stores a removal marker, so that the project's old entries are ignored. There are at most `maxProjects` markers. */
export function removeProject(state: RegistryState, projectName: string, now: Millis): void {
  for (const instance of state.instancesOf(projectName).values()) dropInstance(state, projectName, instance);
  state.removals.set(projectName, { at: now, upTo: state.projects.get(projectName)?.fadedUpTo ?? 0 });
  state.projects.delete(projectName);
  state.histories.delete(projectName);
  state.versions.delete(projectName);
  const [own, others] = partition(state.read('floods'), (flood) => flood.projectName === projectName);
  if (own.length > 0) state.write('floods', others);

  if (state.removals.size <= state.policy.maxProjects) return;
  const [oldest] = [...state.removals].reduce((a, b) => (b[1].at < a[1].at ? b : a));
  state.removals.delete(oldest);
}

/** A project that sends no heartbeat is never removed, so its records are dropped by their age. */
export function dropLogOnlyRecords({ projects, logOnlySilences, histories }: RegistryState, now: Millis) {
  for (const [name, { until }] of logOnlySilences) if (until <= now) logOnlySilences.delete(name);
  for (const [name, { events }] of histories)
    if (!projects.get(name) && now - (events.at(-1)?.at ?? 0) > LOG_ONLY_HISTORY) histories.delete(name);
}

export function addProject(state: RegistryState, projectName: string): void {
  if (!state.projects.get(projectName))
    state.projects.set(projectName, { fadedUpTo: state.removals.get(projectName)?.upTo });
  state.removals.delete(projectName);
}
