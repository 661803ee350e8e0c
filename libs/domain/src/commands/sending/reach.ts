import type { Project, Reach } from '@bls/protocol';
import { onlineInstances, someOf, type Target } from '../requests/targets.js';

export function firstReach(project: Project | null, targets: readonly Target[]): Reach {
  const online = onlineInstances(project);
  const workers = online.filter(({ apiBaseUrl }) => apiBaseUrl === null).map(({ instanceId }) => instanceId);
  const notes = targets
    .filter(({ instances }) => instances.length > 1)
    .map(
      ({ apiBaseUrl, instances }) =>
        `${instances.length} instances share ${apiBaseUrl}, so they are one target and only one of them gets the command.`,
    );
  if (workers.length > 0)
    notes.push(`These instances give no apiBaseUrl and take no commands: ${someOf(workers)}.`);
  return reaching({ reached: 0, instances: online.length, summary: '', joined: [], left: [], notes }, 0);
}

export function reaching(reach: Reach, reached: number): Reach {
  return { ...reach, reached, summary: `${reached} of ${reach.instances}` };
}

/** Notes who has come and gone since the roster was taken. */
export function comparedWith(reach: Reach, roster: readonly string[], project: Project | null): Reach {
  const before = new Set(roster);
  const now = new Set(onlineInstances(project).map(({ instanceId }) => instanceId));
  return {
    ...reach,
    joined: [...now].filter((id) => !before.has(id)),
    left: roster.filter((id) => !now.has(id)),
  };
}
