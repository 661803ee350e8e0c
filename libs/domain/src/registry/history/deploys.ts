import type { Deploy } from '@bls/protocol';
import { minBy, uniq } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import type { RegistryState } from '../state/registry-state.js';
import type { Instance } from '../state/stored-values.js';

const MAX_DEPLOYS = 50;
export const MAX_NAMED_INSTANCES = 10;

export function addDeploy(state: RegistryState, projectName: string, deploy: Deploy): void {
  const { running = [], deploys = [] } = state.versions.get(projectName) ?? {};
  state.versions.set(projectName, { running, deploys: [...deploys, deploy].slice(-MAX_DEPLOYS) });
}

/** Deploys can be reported for any name, so only `maxProjects` names that are not projects keep theirs. */
export function dropOldestUnlisted({ versions, projects, policy }: RegistryState): void {
  const unlisted = [...versions].filter(([name]) => !projects.has(name));
  const oldest = minBy(unlisted, ([, { deploys }]) => deploys.at(-1)?.at ?? 0);
  if (oldest && unlisted.length > policy.maxProjects) versions.delete(oldest[0]);
}

/** Records a deploy when an online instance runs a version that the project did not run before. */
export function recordDeploys(state: RegistryState, projectName: string, now: Millis): void {
  const instances = state.instancesOf(projectName);
  const { running, deploys } = state.versions.get(projectName) ?? { running: [], deploys: [] };
  if (state.projects.get(projectName)?.pods?.workloads) {
    // Its workloads record their own deploys, and what ran before them must not count as a change later.
    if (running.length > 0) state.versions.set(projectName, { running: [], deploys });
    return;
  }
  const all = [...instances.values()];
  const online = all.filter(({ status }) => status === 'online');
  const arrived = uniq(
    online.flatMap(({ version }) => (version && !running.includes(version) ? version : [])),
  );
  if (arrived.length === 0 && running.length <= 1) return;
  const previous = running.at(-1);
  const added =
    previous === undefined ? [] : arrived.map((version) => deployOf(version, previous, online, now));
  const latest = [...deploys, ...added].slice(-MAX_DEPLOYS);

  // A replaced version ends with its last online instance, so that a rollback is a deploy. Any other stays
  // while an instance is listed, so that a worker of another version can restart without being one.
  const stillRuns = (version: string) =>
    (latest.at(-1)?.previous === version ? online : all).some((instance) => instance.version === version);
  const next = [...running, ...arrived].filter(stillRuns);
  if (next.length > 0 && (arrived.length > 0 || next.length < running.length))
    state.versions.set(projectName, { running: next, deploys: latest });
}

function deployOf(version: string, previous: string, online: Instance[], now: Millis): Deploy {
  const own = online.filter((instance) => instance.version === version);
  const at = Math.min(now, ...own.map(({ seenAt }) => seenAt));
  return { at, version, previous, instances: own.slice(0, MAX_NAMED_INSTANCES).map(({ id }) => id) };
}
