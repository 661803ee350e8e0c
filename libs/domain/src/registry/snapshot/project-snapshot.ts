import type { Project } from '@bls/protocol';
import { compareText } from '../../text/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { HeartbeatList } from '../ports.js';
import type { RegistryState } from '../state/registry-state.js';
import type { StateRepository } from '../state/state-repository.js';
import { viewOf, outlineOf } from './project-view.js';

/** Long enough for another replica to take over the lease of one that was killed. */
const FOLD_STALLED_AFTER = 10 * SECOND;
/** A request waits this long for something fresher than a version of this age. */
const MAX_WAIT = 800;

export interface ListedProject {
  project: Project;
  outline: string;
  /** The versions in which it last changed at all, and in more than its heartbeats' times. */
  updatedIn: number;
  changedIn: number;
}

export interface SnapshotVersion {
  number: number;
  /** The last version in which a project came, went, or changed in more than its times. */
  changedIn: number;
  byName: ReadonlyMap<string, ListedProject>;
  /** In order of name; the same array until a project comes or goes. */
  names: readonly string[];
  rejected: number;
  asOf: Millis;
  stale: boolean;
}

/** The project list as this replica serves it. Reading it never touches Redis. */
export class ProjectSnapshot {
  private readonly byName = new Map<string, ListedProject>();
  private builtFrom: { state?: RegistryState; policy?: unknown } = {};
  private podsConfirmedAt: Millis | undefined;
  private readonly waiting: (() => void)[] = [];

  /** Its map is shared with the next version, so read it in one go. */
  version: SnapshotVersion = {
    number: 0,
    changedIn: 0,
    byName: this.byName,
    names: [],
    rejected: 0,
    asOf: 0,
    stale: true,
  };
  /** Why the last refresh failed. */
  fault: { error: unknown } | null = null;
  listLength = 0;

  constructor(
    private readonly repository: StateRepository,
    private readonly sharedList: HeartbeatList,
  ) {}

  async refresh(): Promise<void> {
    try {
      // Asking for the length shows a key of the wrong type to the replicas that do not fold, too.
      [, this.listLength] = await Promise.all([this.repository.sync(), this.sharedList.length()]);
      this.fault = null;
    } catch (error) {
      this.fault = { error };
      throw error;
    } finally {
      this.publish();
    }
  }

  /** Resolves with the next version, which comes with every refresh, failed or not. */
  next(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Answers also while Redis is away. Waits briefly for a newer version when this one is old. */
  lastKnown(): Promise<SnapshotVersion> {
    return this.versionSince(this.repository.now() - MAX_WAIT);
  }

  /** Throws while Redis is away. Waits for a fresh version before it reports an `expected` project as missing or down. */
  async current(expected: readonly string[] = []): Promise<SnapshotVersion> {
    const needsFresh = expected.some((name) => this.byName.get(name)?.project.status !== 'online');
    const version = await (needsFresh ? this.versionSince(this.repository.now()) : this.lastKnown());
    if (this.fault) throw this.fault.error;
    return version;
  }

  publish(): void {
    const { state } = this.repository;
    const number = this.version.number + 1;
    let { changedIn } = this.version;
    let namesChanged = false;

    for (const name of this.namesToRebuild(state)) {
      const [before, project] = [this.byName.get(name), viewOf(state, name)];
      if (!before && !project) continue;
      const outline = project ? outlineOf(project) : '';
      const same = before?.outline === outline;
      if (project)
        this.byName.set(name, {
          project,
          outline,
          updatedIn: number,
          changedIn: same ? before.changedIn : number,
        });
      else this.byName.delete(name);
      if (!same) changedIn = number;
      if (!before || !project) namesChanged = true;
    }

    const asOf = state.read('watch').at;
    this.version = {
      number,
      changedIn,
      byName: this.byName,
      names: namesChanged ? [...this.byName.keys()].sort(compareText) : this.version.names,
      rejected: state.read('rejections').count,
      asOf,
      stale: this.fault !== null || this.repository.now() - asOf > FOLD_STALLED_AFTER,
    };
    for (const wake of this.waiting.splice(0)) wake();
  }

  private async versionSince(time: Millis): Promise<SnapshotVersion> {
    const giveUpAt = this.repository.now() + MAX_WAIT;
    while (!this.fault && this.version.asOf < time && this.repository.now() < giveUpAt) await this.next();
    return this.version;
  }

  private namesToRebuild(state: RegistryState): Iterable<string> {
    const touched = state.takeTouched();
    const confirmedAt = state.read('cluster')?.confirmedAt;
    if (confirmedAt !== this.podsConfirmedAt)
      for (const [name, { pods }] of state.projects) if (pods) touched.add(name);
    this.podsConfirmedAt = confirmedAt;
    const policy = state.policy.version();
    if (state === this.builtFrom.state && policy === this.builtFrom.policy) return touched;
    this.builtFrom = { state, policy };
    return new Set([...this.byName.keys(), ...state.projects.keys()]);
  }
}
