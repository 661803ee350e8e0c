import type { LogProjects, LogStorage } from '@bls/protocol';
import { inScope, requireAccess, scopeOf, type Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import type { LogPolicies } from '../policy.js';
import type { LogCatalog } from '../storage/ports.js';
import { type Aggregation, type LogSource, type ProjectLog } from './project-log.js';

/** A request for more projects than this does not wait for their intake. */
const MOST_PROJECTS_AWAITED = 10;
export const PROJECTS_AT_ONCE = 4;

export interface ProjectLogsParts {
  sources: Record<LogStorage, LogSource>;
  policies: LogPolicies;
  catalog: LogCatalog;
  /** Adds the projects that only history still has. */
  withHistory?: (inRedis: string[]) => Promise<string[]>;
  /** Stores some of a project's waiting lines now. Absent where this process runs no intake. */
  storeWaitingLines?: (project: string) => Promise<unknown>;
}

/** Opens projects' logs, each in its own storage mode, for callers who may read them. */
export class ProjectLogs {
  private readonly announced = new Set<string>();

  constructor(private readonly parts: ProjectLogsParts) {}

  /** The projects asked for, or else all that the caller may read. */
  async namesFor(caller: Caller, asked: readonly string[] | undefined): Promise<string[]> {
    for (const project of asked ?? []) requireAccess(caller, 'logs:read', project);
    if (asked) return [...new Set(asked)];
    const scope = scopeOf(caller, 'logs:read');
    const inRedis = await this.parts.catalog.names();
    return ((await this.parts.withHistory?.(inRedis)) ?? inRedis).filter((project) =>
      inScope(scope, project),
    );
  }

  async list(caller: Caller): Promise<LogProjects> {
    const names = await this.namesFor(caller, undefined);
    return { projects: names.map((project) => ({ project, storage: this.parts.policies(project).storage })) };
  }

  /** A key of the wrong type is an error for a project that was named, but not in a request for all projects. */
  async openFor(caller: Caller, asked: readonly string[] | undefined): Promise<ProjectLog[]> {
    const names = await this.namesFor(caller, asked);
    if (!asked) return inParallel(names, (project) => this.open(project));
    return inParallel(names, (project) => this.openNamed(project, names.length <= MOST_PROJECTS_AWAITED));
  }

  open(project: string): Promise<ProjectLog> {
    return this.parts.sources[this.parts.policies(project).storage].open(project);
  }

  /** False when the budget ran out first, or lines could not be read. */
  async aggregate(logs: readonly ProjectLog[], aggregation: Aggregation): Promise<boolean> {
    const ask = async ([storage, source]: [string, LogSource]) => {
      const own = logs.filter((log) => log.hasLines && log.storage === storage);
      return own.length === 0 || source.aggregate(own, aggregation);
    };
    return !(await Promise.all(Object.entries(this.parts.sources).map(ask))).includes(false);
  }

  /** Asking for a project makes it known, and a line that was just pushed is in the answer. */
  async openNamed(project: string, awaitIntake = true): Promise<ProjectLog> {
    const log = await this.open(project);
    if (log.problem) throw log.problem;
    await this.announce(log);
    if (!awaitIntake || log.backlog === 0 || !this.parts.storeWaitingLines) return log;
    await this.parts.storeWaitingLines(project);
    return this.open(project);
  }

  /** Adds a project that may be new to the catalog, where intake and retention find it. */
  async announce(log: ProjectLog): Promise<void> {
    const { project } = log;
    if (log.mayBeNew(this.announced.has(project)) && (await this.parts.catalog.add([project])))
      this.announced.add(project);
  }
}
