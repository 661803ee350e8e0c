import type { Project } from '@bls/protocol';
import { SECOND, type Millis } from '../../time/index.js';
import type { RegistryPolicy } from '../policy.js';
import type { HeartbeatList } from '../ports.js';
import type { RegistryLedger } from '../state/ledger.js';
import type { RegistryState } from '../state/registry-state.js';
import { compareText, looksTheSame, viewOf } from './project-view.js';

/** Long enough for another replica to take over the lease of one that was killed. */
export const FOLD_STALLED_AFTER = 10 * SECOND;
/** A request waits this long for something fresher than an edition of this age. */
const PATIENCE = 800;

export interface Listing {
  project: Project;
  /** The editions in which it last changed at all, and in more than its heartbeats' times. */
  beatIn: number;
  changedIn: number;
}

export interface BoardEdition {
  number: number;
  /** The last edition in which a project came, went, or changed in more than its times. */
  changedIn: number;
  byName: ReadonlyMap<string, Listing>;
  /** In order of name; the same array until a project comes or goes. */
  names: readonly string[];
  rejected: number;
  asOf: Millis;
  stale: boolean;
}

/** The project list as this replica serves it. Reading it never touches Redis. */
export class ProjectBoard {
  private readonly byName = new Map<string, Listing>();
  private drawnFrom: { state?: RegistryState; policy?: unknown } = {};
  private readonly waiting: (() => void)[] = [];

  /** Its map is shared with the next edition, so read it in one go. */
  edition: BoardEdition = {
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
    private readonly ledger: RegistryLedger,
    private readonly sharedList: HeartbeatList,
    private readonly policy: RegistryPolicy,
  ) {}

  async refresh(): Promise<void> {
    try {
      // Asking for the length shows a key of the wrong type to the replicas that do not fold, too.
      [, this.listLength] = await Promise.all([this.ledger.sync(), this.sharedList.length()]);
      this.fault = null;
    } catch (error) {
      this.fault = { error };
      throw error;
    } finally {
      this.publish();
    }
  }

  /** Resolves with the next edition, which comes with every refresh, failed or not. */
  next(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Answers also while Redis is away. An old edition gets a moment to be replaced. */
  lastKnown(): Promise<BoardEdition> {
    return this.editionSince(this.ledger.now() - PATIENCE);
  }

  /** Throws while Redis is away. An `expected` project is not called missing or down on an older edition than the call. */
  async current(expected: readonly string[] = []): Promise<BoardEdition> {
    const doubtful = expected.some((name) => this.byName.get(name)?.project.status !== 'online');
    const edition = await (doubtful ? this.editionSince(this.ledger.now()) : this.lastKnown());
    if (this.fault) throw this.fault.error;
    return edition;
  }

  publish(): void {
    const { state } = this.ledger;
    const number = this.edition.number + 1;
    let { changedIn } = this.edition;
    let namesChanged = false;

    for (const name of this.namesToRedraw(state)) {
      const [before, project] = [this.byName.get(name), viewOf(state, name, this.policy)];
      if (!before && !project) continue;
      const same = before && project && looksTheSame(before.project, project);
      if (project)
        this.byName.set(name, { project, beatIn: number, changedIn: same ? before.changedIn : number });
      else this.byName.delete(name);
      if (!same) changedIn = number;
      if (!before || !project) namesChanged = true;
    }

    const asOf = state.read('watch').at;
    this.edition = {
      number,
      changedIn,
      byName: this.byName,
      names: namesChanged ? [...this.byName.keys()].sort(compareText) : this.edition.names,
      rejected: state.read('rejections').count,
      asOf,
      stale: this.fault !== null || this.ledger.now() - asOf > FOLD_STALLED_AFTER,
    };
    for (const wake of this.waiting.splice(0)) wake();
  }

  private async editionSince(time: Millis): Promise<BoardEdition> {
    const giveUpAt = this.ledger.now() + PATIENCE;
    while (!this.fault && this.edition.asOf < time && this.ledger.now() < giveUpAt) await this.next();
    return this.edition;
  }

  private namesToRedraw(state: RegistryState): Iterable<string> {
    const touched = state.takeTouched();
    const policy = this.policy.edition();
    if (state === this.drawnFrom.state && policy === this.drawnFrom.policy) return touched;
    this.drawnFrom = { state, policy };
    return new Set([...this.byName.keys(), ...state.projects.rows.keys()]);
  }
}
