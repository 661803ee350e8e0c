import {
  finding,
  projectFinding,
  type Finding,
  type MigratedProject,
  type Project,
  type RemovedProjects,
} from '@bls/protocol';
import type { ProjectDirectory } from '../commands/index.js';
import { SECOND } from '../time/index.js';
import { readLegacyHeartbeats } from './legacy-key-scan.js';
import type { MigrationPorts } from './ports.js';

const SCAN_BUDGET = 4 * SECOND;

/** Compares deprecated heartbeats with what the registry holds of their projects. */
export function standingAmong(projects: readonly Project[], removed: RemovedProjects['projects']) {
  const newest = new Map(projects.map(({ projectName, lastActiveAt }) => [projectName, lastActiveAt]));
  const removedUpTo = new Map(removed.map(({ projectName, upTo }) => [projectName, upTo]));
  return ({ projectName, lastActiveAt }: MigratedProject) => {
    // The project was removed after this heartbeat, so importing it would do nothing.
    if (lastActiveAt <= (removedUpTo.get(projectName) ?? -1)) return 'removed';
    const listed = newest.get(projectName);
    if (listed === undefined) return 'unlisted';
    return lastActiveAt > listed ? 'newer' : lastActiveAt < listed ? 'older' : 'same';
  };
}

export async function readStandings(directory: ProjectDirectory) {
  return standingAmong(await directory.all(), await directory.removed());
}

/** Deprecated heartbeat keys that status never reads, of the projects that `inScope` accepts. */
export async function examineLegacyKeys(
  { keys, timer, directory }: MigrationPorts,
  projects: readonly Project[],
  inScope: (projectName: string) => boolean,
): Promise<Finding[]> {
  const deadline = timer.now() + SCAN_BUDGET;
  let whole = true;
  const { valid, invalid } = await readLegacyHeartbeats(keys, () => (whole = timer.now() < deadline));
  const standingOf = standingAmong(projects, valid.length > 0 ? await directory.removed() : []);
  const findings = [
    ...valid
      .filter((each) => inScope(each.projectName) && ['unlisted', 'newer'].includes(standingOf(each)))
      .map(({ key, projectName }) => projectFinding('warning', 'legacy-keys', projectName, key)),
    ...invalid
      .filter(({ projectName = '' }) => inScope(projectName))
      .map((bad) => projectFinding('warning', 'legacy-keys:invalid', bad.projectName, bad.key, bad)),
  ];
  if (!whole) return [...findings, finding('warning', 'legacy-keys:too-many')];
  return findings.length > 0 ? findings : [finding('ok', 'legacy-keys:none')];
}
