import type { LogOnlyProjects } from '@bls/protocol';
import { inParallel } from '../../concurrency/index.js';
import { Refusal, ifRefused } from '../../refusal/index.js';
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
    const names = await this.namesWithLogs().catch(ifRefused((refusal) => refusal));
    if (names instanceof Refusal) return { projects: [], error: names.message };
    const { byName, stale } = this.snapshot.version;
    if (stale)
      return { projects: [], error: 'Heartbeats cannot be read, so it is not known who sends none.' };
    const [state, now] = [this.repository.state, this.repository.now()];
    const projects = names
      .filter((name) => !byName.has(name))
      .map((name) => ({
        projectName: name,
        labels: projectLabels(state, name),
        silence: silenceOf(state, name, now),
      }));
    return { projects: projects.filter(matches) };
  }

  /** A project that was removed counts again once it has a new line. */
  private async namesWithLogs(): Promise<string[]> {
    const kept = await inParallel(await this.services.projectsWithLogs(), async (name) => {
      const removal = this.repository.state.removals.get(name);
      return !removal?.logOnly || (await this.services.hasLogsSince(name, removal.at)) ? [name] : [];
    });
    return kept.flat().sort();
  }
}
