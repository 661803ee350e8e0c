import { finding, type DoctorReport, type Finding, type Project } from '@bls/protocol';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { Refusal } from '../../refusal/index.js';
import { withPodRules } from '../catalog/catalog.js';
import type { ProjectDirectory } from '../ports.js';
import { examineTargets, type TargetDoctorParts } from './target-checks.js';

export interface CommanderDoctorParts extends TargetDoctorParts {
  directory: ProjectDirectory;
  examineLegacyKeys(projects: Project[], inScope: (projectName: string) => boolean): Promise<Finding[]>;
}

/** The commander's share of the doctor's report: its targets, and the keys that await migration. */
export class CommanderDoctor {
  constructor(private readonly parts: CommanderDoctorParts) {}

  async report(caller: Caller, only: string | undefined): Promise<DoctorReport> {
    if (only !== undefined) requireAccess(caller, 'doctor:read', only);
    const inScope = (name: string) => (only === undefined ? may(caller, 'doctor:read', name) : name === only);

    try {
      const projects = (await this.projects(only)).filter(({ projectName }) => inScope(projectName));
      const findings = await Promise.all([
        examineTargets(
          projects.filter((project) => this.takesCommands(project)),
          this.parts,
        ),
        this.parts.examineLegacyKeys(projects, inScope),
      ]);
      return { findings: findings.flat() };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { findings: [{ ...finding('error', 'commander-unchecked', error.message), check: error.code }] };
    }
  }

  /** Pods take none until the config file lists some. */
  private takesCommands(project: Project): boolean {
    const { catalog, catalogOnly } = withPodRules(this.parts.rulesOf(project.projectName), project);
    return !catalogOnly || catalog.length > 0;
  }

  private async projects(only: string | undefined): Promise<Project[]> {
    const { directory } = this.parts;
    return only === undefined ? directory.all() : [(await directory.find(only)) ?? []].flat();
  }
}
