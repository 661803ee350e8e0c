import type { LogOnlyProjects } from '@bls/protocol';
import { inParallel } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import type { Services } from '../ports.js';
import { silenceOf } from '../state/registry-state.js';
import type { StateRepository } from '../state/state-repository.js';
import { projectMatcher, type ProjectFilter } from './project-query.js';
import type { ProjectSnapshot } from './project-snapshot.js';
import { projectLabels } from './project-view.js';

/** Finds the projects that have logs and no heartbeat. They have no status. */
export class LogOnlyProjectFinder {
  constructor(
    private readonly snapshot: ProjectSnapshot,
    private readonly services: Services,
    private readonly repository: StateRepository,
  ) {}

  async find(scope: readonly string[], filter: ProjectFilter = {}): Promise<LogOnlyProjects> {
    const matches = projectMatcher(scope, filter);
    try {
      const names = (
        await inParallel(await this.services.projectsWithLogs(), (name) => this.unlessRemoved(name))
      ).flat();
      const { byName, stale } = this.snapshot.version;
      if (stale)
        return { projects: [], error: 'Heartbeats cannot be read, so it is not known who sends none.' };
      const projects = names
        .filter((name) => !byName.has(name))
        .sort()
        .map((projectName) => ({
          projectName,
          labels: projectLabels(this.repository.state, projectName),
          silence: silenceOf(this.repository.state, projectName, this.repository.now()),
        }));
      return { projects: projects.filter(matches) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { projects: [], error: error.message };
    }
  }

  private async unlessRemoved(name: string): Promise<string[]> {
    const removal = this.repository.state.removals.get(name);
    return !removal?.logOnly || (await this.services.hasLogsSince(name, removal.at)) ? [name] : [];
  }
}
