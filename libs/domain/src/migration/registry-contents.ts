import { finding, projectFinding, type Finding, type MigratedProject, type Project } from '@bls/protocol';
import type { CommandTimer, ProjectDirectory } from '../commands/index.js';
import { SECOND, type Millis } from '../time/index.js';
import { readLegacyHeartbeats } from './legacy-key-scan.js';
import type { LegacyKeys } from './ports.js';

const SCAN_BUDGET = 4 * SECOND;

/** What the registry holds of each project, to compare deprecated heartbeats with. */
export class RegistryContents {
  private readonly newest: Map<string, Millis>;
  private readonly removedUpTo: Map<string, Millis>;

  constructor(
    projects: readonly Project[] = [],
    removed: readonly { projectName: string; upTo: Millis }[] = [],
  ) {
    this.newest = new Map(projects.map(({ projectName, lastActiveAt }) => [projectName, lastActiveAt]));
    this.removedUpTo = new Map(removed.map(({ projectName, upTo }) => [projectName, upTo]));
  }

  static async read(directory: ProjectDirectory): Promise<RegistryContents> {
    return new RegistryContents(await directory.all(), await directory.removed());
  }

  lists({ projectName }: MigratedProject): boolean {
    return this.newest.has(projectName);
  }

  hasNewerThan({ projectName, lastActiveAt }: MigratedProject): boolean {
    return lastActiveAt < (this.newest.get(projectName) ?? -1);
  }

  /** Whether the project was removed after this heartbeat, so that importing it would do nothing. */
  ignores({ projectName, lastActiveAt }: MigratedProject): boolean {
    return lastActiveAt <= (this.removedUpTo.get(projectName) ?? -1);
  }

  awaits(heartbeat: MigratedProject): boolean {
    return (
      heartbeat.lastActiveAt > (this.newest.get(heartbeat.projectName) ?? -1) && !this.ignores(heartbeat)
    );
  }
}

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
