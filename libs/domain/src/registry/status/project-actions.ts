import {
  fullProjectName,
  type DeployRecorded,
  type DeployRequest,
  type ProjectRemoved,
  type SilenceState,
  type Permission,
  type Silence,
} from '@bls/protocol';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { ifRefused, Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { addDeploy, dropOldestUnlisted } from '../history/deploys.js';
import { recordEvents } from '../history/history.js';
import type { Services } from '../ports.js';
import { silenceOf, type RegistryState } from '../state/registry-state.js';
import type { StateRepository, StateChange } from '../state/state-repository.js';
import type { ProjectRecord } from '../state/stored-values.js';
import { removeProject } from './removal.js';

export function knownProject(state: RegistryState, projectName: string): ProjectRecord {
  const project = state.projects.get(projectName);
  if (project) return project;
  const message = `No project is named ${JSON.stringify(projectName)}. Names are exact: check the project list.`;
  throw new Refusal('not-found', 'unknown-project', message);
}

/** What people do to a project by hand. */
export class ProjectActions {
  constructor(
    private readonly repository: StateRepository,
    private readonly snapshot: { publish(): void },
    private readonly services: Pick<Services, 'projectsWithLogs'>,
    private readonly hasLogRules: (state: RegistryState, projectName: string) => boolean,
  ) {}

  /** Also for a project that has logs, or log alerts, and no heartbeat. */
  silence(caller: Caller, projectName: string, length: Millis, reason?: string): Promise<SilenceState> {
    return this.changeProject(caller, 'projects:silence', projectName, (state, now) => {
      const silence = { until: now + length, by: caller.name, reason };
      setSilence(state, projectName, silence);
      recordEvents(state, projectName, [{ at: now, kind: 'silenced', ...silence }]);
      return { projectName, silence };
    });
  }

  unsilence(caller: Caller, projectName: string): Promise<SilenceState> {
    return this.changeProject(caller, 'projects:silence', projectName, (state, now) => {
      if (silenceOf(state, projectName, now)) {
        setSilence(state, projectName, undefined);
        recordEvents(state, projectName, [{ at: now, kind: 'unsilenced', by: caller.name }]);
      }
      return { projectName, silence: null };
    });
  }

  /** Also for a project that the registry does not know, such as one that only sends logs. */
  recordDeploy(caller: Caller, { projectName: name, version, note, url }: DeployRequest) {
    return this.change((state, at): DeployRecorded => {
      const names = [...state.projects.keys()].filter((known) => may(caller, 'deploys:write', known));
      const projectName = fullProjectName(name, names);
      requireAccess(caller, 'deploys:write', projectName);
      const { deploys = [], running = [] } = state.versions.get(projectName) ?? {};
      const previous = deploys.at(-1)?.version ?? running.at(-1) ?? null;
      const reported = { by: caller.name, note: note ?? undefined, url: url ?? undefined };
      const deploy = { at, version, previous, instances: [], ...reported };
      addDeploy(state, projectName, deploy);
      dropOldestUnlisted(state);
      return { projectName, ...deploy };
    });
  }

  /** A project that only has logs keeps them, and is not listed until more arrive. */
  remove(caller: Caller, projectName: string): Promise<ProjectRemoved> {
    return this.changeProject(caller, 'projects:remove', projectName, (state, now) => {
      const upTo = state.removals.get(projectName)?.upTo ?? 0;
      const hasHeartbeats = state.projects.has(projectName);
      removeProject(state, projectName, now);
      if (!hasHeartbeats) state.removals.set(projectName, { at: now, upTo, logOnly: true });
      state.logOnlySilences.delete(projectName);
      return { projectName, removed: true };
    });
  }

  /** Refuses a project that has no heartbeats, no logs and no rules on logs. */
  private async changeProject<T>(caller: Caller, needs: Permission, name: string, act: StateChange<T>) {
    requireAccess(caller, needs, name);
    const logOnly = await this.isLogOnly(name);
    return this.change((state, now) => {
      if (!logOnly) knownProject(state, name);
      return act(state, now);
    });
  }

  private async isLogOnly(projectName: string): Promise<boolean> {
    await this.repository.sync();
    const { state } = this.repository;
    if (state.projects.get(projectName)) return false;
    if (state.logOnlySilences.get(projectName) || this.hasLogRules(state, projectName)) return true;
    const withLogs = await this.services.projectsWithLogs().catch(ifRefused((refusal) => refusal));
    if (!(withLogs instanceof Refusal)) return withLogs.includes(projectName);
    const message = `No project named ${JSON.stringify(projectName)} sends heartbeats, and it is not known whether one has logs. ${withLogs.message}`;
    throw new Refusal('not-found', 'unknown-project', message, { cause: withLogs });
  }

  private async change<T>(act: StateChange<T>): Promise<T> {
    const result = await this.repository.update(act);
    this.snapshot.publish();
    return result;
  }
}

function setSilence(state: RegistryState, projectName: string, silence: Silence | undefined): void {
  state.logOnlySilences.delete(projectName);
  if (state.projects.has(projectName)) state.updateProject(projectName, { silence });
  else if (silence) state.logOnlySilences.set(projectName, silence);
}
