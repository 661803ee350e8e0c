import type { InstanceLogCounts, LogCounts, Project, ProjectInstance, ProjectNewErrors } from '@bls/protocol';
import type { ErrorCounter, ProjectDirectory } from '../../commands/index.js';
import { Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';

function unavailable(service: string): Promise<never> {
  return Promise.reject(
    new Refusal('unavailable', `${service}-unavailable`, `The ${service} service gave no answer.`),
  );
}

/** The registry. An instance with no `lastSeenAt` has always just beaten. */
export class InMemoryDirectory implements ProjectDirectory {
  readonly instances = new Map<string, Partial<ProjectInstance>[]>();
  /** Given to every project. */
  projectFields: Partial<Project> = {};
  down = false;
  private readonly removals = new Map<string, Millis>();

  constructor(private readonly now: () => Millis) {}

  beat(projectName: string, instance: Partial<ProjectInstance>): void {
    if ((instance.lastActiveAt ?? this.now()) <= (this.removals.get(projectName) ?? -1)) return;
    this.removals.delete(projectName);
    this.instances.set(projectName, [...(this.instances.get(projectName) ?? []), instance]);
  }

  remove(projectName: string): void {
    this.removals.set(projectName, this.project(projectName).lastActiveAt);
    this.instances.delete(projectName);
  }

  async find(projectName: string): Promise<Project | null> {
    return (await this.all()).find((project) => project.projectName === projectName) ?? null;
  }

  all(): Promise<Project[]> {
    return this.down
      ? unavailable('registry')
      : Promise.resolve([...this.instances.keys()].map((name) => this.project(name)));
  }

  removed(): Promise<{ projectName: string; upTo: Millis }[]> {
    return this.down
      ? unavailable('registry')
      : Promise.resolve([...this.removals].map(([projectName, upTo]) => ({ projectName, upTo })));
  }

  private project(projectName: string): Project {
    const now = this.now();
    const instances = (this.instances.get(projectName) ?? []).map((instance): ProjectInstance => ({
      ...{
        instanceId: 'default',
        apiBaseUrl: null,
        status: 'online',
        firstSeenAt: 0,
        lastActiveAt: now,
        lastSeenAt: now,
      },
      ...instance,
    }));
    const newest = (time: 'lastActiveAt' | 'lastSeenAt') => Math.max(...instances.map((each) => each[time]));
    return {
      ...{ projectName, instances, apiBaseUrl: instances[0]?.apiBaseUrl ?? null, labels: {} },
      ...{ lastActiveAt: newest('lastActiveAt'), lastSeenAt: newest('lastSeenAt') },
      ...{ status: 'online', statusSince: 0, minInstances: 1, offlineAfterMs: 30_000 },
      ...this.projectFields,
    };
  }
}

interface Line {
  instance: string;
  level: 'info' | 'error';
  time: Millis;
  /** Stands for its error group. */
  message?: string;
}

/** The logs service, with one project. While it is `behind`, new lines wait and are not counted. */
export class InMemoryErrorCounter implements ErrorCounter {
  down = false;
  behind = false;
  readonly removals: { project: string; at: Millis }[] = [];
  private readonly lines: Line[] = [];
  private takenIn = 0;

  log(count: number, line: Line): void {
    this.lines.push(...Array<Line>(count).fill(line));
    if (!this.behind) this.takenIn = this.lines.length;
  }

  templateRemovals(): Promise<{ project: string; at: Millis }[]> {
    return this.down ? unavailable('logs') : Promise.resolve(this.removals);
  }

  newGroups(project: string, from: Millis, after?: string): Promise<ProjectNewErrors> {
    if (this.down) return unavailable('logs');
    if (!this.behind) this.takenIn = this.lines.length;
    const groups = this.lines
      .slice(0, this.takenIn)
      .flatMap(({ level, message = 'failed', time, instance }, at) => {
        const first = this.lines.findIndex(
          (line) => line.level === 'error' && (line.message ?? 'failed') === message,
        );
        const isNew =
          level === 'error' && first === at && (after === undefined ? time >= from : at >= Number(after));
        return isNew
          ? {
              id: message,
              template: message,
              firstSeen: new Date(time).toISOString(),
              sample: null,
              instance,
            }
          : [];
      });
    return Promise.resolve({
      project,
      groups,
      total: groups.length,
      behind: this.behind,
      position: String(this.takenIn),
    });
  }

  count(project: string, from: Millis, to: Millis, after?: string): Promise<LogCounts> {
    if (this.down) return unavailable('logs');
    if (!this.behind) this.takenIn = this.lines.length;
    const stored = this.lines.slice(0, this.takenIn);
    const counted =
      after === undefined
        ? stored.filter(({ time }) => time >= from && time < to)
        : stored.slice(Number(after));
    const figures = (lines: Line[]) => ({
      total: lines.length,
      errors: lines.filter(({ level }) => level === 'error').length,
    });
    const instances = [...new Set(counted.map(({ instance }) => instance))].map(
      (instance): InstanceLogCounts => ({
        instance,
        ...figures(counted.filter((line) => line.instance === instance)),
      }),
    );
    return Promise.resolve({
      ...{ project, storage: 'indexed', ...figures(counted), instances },
      ...{ incomplete: false, behind: this.behind, position: String(this.takenIn) },
    });
  }
}
