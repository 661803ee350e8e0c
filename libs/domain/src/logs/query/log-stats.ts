import type { LogStats, ProjectLogStats } from '@bls/protocol';
import type { Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import type { ProjectLogs } from './project-logs.js';

export class LogStatistics {
  constructor(
    private readonly projectLogs: ProjectLogs,
    private readonly budget: number,
  ) {}

  async report(caller: Caller, asked: readonly string[] | undefined): Promise<LogStats> {
    const names = await this.projectLogs.namesFor(caller, asked);
    const projects = await inParallel(names, (project) => this.statsOf(project));
    const sum = (figure: 'lines' | 'bytes' | 'backlog') =>
      projects.reduce((total, each) => total + each[figure], 0);
    return {
      projects: projects.sort((a, b) => b.bytes - a.bytes),
      totals: { lines: sum('lines'), bytes: sum('bytes'), backlog: sum('backlog') },
      budget: this.budget,
    };
  }

  private async statsOf(project: string): Promise<ProjectLogStats> {
    const log = await this.projectLogs.open(project);
    await this.projectLogs.announce(log);
    return { project, storage: log.storage, ...(await log.usage()), problem: log.problem?.message };
  }
}
