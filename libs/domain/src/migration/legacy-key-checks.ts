import { finding, projectFinding, type Finding, type Project } from '@bls/protocol';
import type { CommandTimer, ProjectDirectory } from '../commands/index.js';
import { SECOND } from '../time/index.js';
import { RegistryContents } from './registry-contents.js';
import type { LegacyKeys } from './ports.js';
import { readLegacyHeartbeats } from './legacy-key-scan.js';

const SCAN_BUDGET = 4 * SECOND;

/** Deprecated heartbeat keys that status never reads, of the projects that `inScope` accepts. */
export async function examineLegacyKeys(
  { keys, timer, directory }: { keys: LegacyKeys; timer: CommandTimer; directory: ProjectDirectory },
  projects: readonly Project[],
  inScope: (projectName: string) => boolean,
): Promise<Finding[]> {
  const deadline = timer.now() + SCAN_BUDGET;
  let whole = true;
  const { valid, invalid } = await readLegacyHeartbeats(keys, () => (whole = timer.now() < deadline));
  const registry = new RegistryContents(projects, valid.length > 0 ? await directory.removed() : []);

  const findings = [
    ...valid
      .filter((heartbeat) => inScope(heartbeat.projectName) && registry.awaits(heartbeat))
      .map(({ key, projectName }) => projectFinding('warning', 'legacy-keys', projectName, key)),
    ...invalid
      .filter(({ projectName = '' }) => inScope(projectName))
      .map((bad) => projectFinding('warning', 'legacy-keys:invalid', bad.projectName, bad.key, bad)),
  ];
  if (!whole) return [...findings, finding('warning', 'legacy-keys:too-many')];
  return findings.length > 0 ? findings : [finding('ok', 'legacy-keys:none')];
}
