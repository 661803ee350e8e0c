import { SECOND, type Millis } from '../time/index.js';
import type { ClusterApi, ClusterFailure, ClusterFault, ClusterObject, ClusterSelection } from './ports.js';

/** The objects still count as known for this long after a watch has ended, so that the next can begin. */
const MAX_WATCH_GAP = 2 * SECOND;
/** When a role is taken away, each watch is refused at its own next renewal. Until all have been, none counts as merely forbidden. */
const REFUSAL_SPREAD = 30 * SECOND;
const FIRST_RETRY = 100;
const SLOWEST_RETRY = 10 * SECOND;

export interface WatchLimits {
  maxObjects: number;
  elapsed: () => Millis;
}

/** Keeps a copy of one kind of object, in one namespace or in all: it lists them, and then watches for changes. */
export class ResourceWatch {
  /** By uid, what `read` has made of each object. */
  items = new Map<string, unknown>();
  /** Grows whenever `items` changes. */
  changes = 0;
  /** The last failure since a watch was last accepted. */
  fault: ClusterFault | null = null;

  /** Null when the objects must be listed. */
  private version: string | null = null;
  private activity: 'idle' | 'asking' | 'watching' = 'idle';
  private heardAt = -Infinity;
  private failures = 0;
  private retryAt = -Infinity;

  constructor(
    private readonly api: ClusterApi,
    readonly selection: ClusterSelection,
    /** Gives null for an object that is of no interest. */
    private readonly read: (object: ClusterObject) => unknown,
    private readonly limits: WatchLimits,
  ) {}

  get isCurrent(): boolean {
    return this.activity === 'watching' || this.limits.elapsed() - this.heardAt <= MAX_WATCH_GAP;
  }

  get isForbidden(): boolean {
    return this.fault?.kind === 'forbidden' && this.limits.elapsed() - this.heardAt > REFUSAL_SPREAD;
  }

  /** Begins the next watch if one is due, and resolves when it has ended. */
  async resume(): Promise<void> {
    if (this.activity !== 'idle' || this.limits.elapsed() < this.retryAt) return;
    this.activity = 'asking';
    try {
      if (this.version === null) await this.list();
      if (this.version !== null) await this.watch(this.version);
    } finally {
      this.activity = 'idle';
    }
  }

  private async list(): Promise<void> {
    const items = new Map<string, unknown>();
    for (let next: string | undefined; ;) {
      const page = await this.api.list(this.selection, next);
      if (page.kind !== 'page') return this.fail('list', page);
      if (!page.items.every((object) => this.store(items, object))) return this.fail('list', this.tooMany());
      if ((next = page.next) !== undefined) continue;
      this.items = items;
      this.changes++;
      this.version = page.version;
      return;
    }
  }

  private async watch(from: string): Promise<void> {
    let overflow: ClusterFailure | null = null;
    const failure = await this.api.watch(this.selection, from, {
      opened: () => {
        this.activity = 'watching';
        this.heardAt = this.limits.elapsed();
        this.fault = null;
      },
      changed: (object) => {
        if (!this.store(this.items, object)) overflow = this.tooMany();
        this.changes++;
      },
      deleted: ({ metadata }) => {
        this.items.delete(metadata?.uid ?? '');
        this.changes++;
      },
      reached: (version) => (this.version = version),
    });
    const fault = failure ?? overflow;
    if (fault) return this.fail('watch', fault);
    this.heardAt = this.limits.elapsed();
    this.failures = 0;
  }

  /** Gives false when there is no room for the object. */
  private store(items: Map<string, unknown>, object: ClusterObject): boolean {
    const [uid, item] = [object.metadata?.uid ?? '', this.read(object)];
    if (item === null) items.delete(uid);
    else if (items.size < this.limits.maxObjects || items.has(uid)) items.set(uid, item);
    else return false;
    return true;
  }

  private tooMany(): ClusterFailure {
    return { kind: 'too-many', message: `more than ${this.limits.maxObjects} ${this.selection.resource}` };
  }

  /** After any failure the objects are listed again: a server that comes back may not have the old version. */
  private fail(verb: ClusterFault['verb'], failure: ClusterFailure): void {
    const { resource, namespace } = this.selection;
    this.fault = { ...failure, verb, resource, namespace };
    this.version = null;
    this.retryAt = this.limits.elapsed() + Math.min(FIRST_RETRY * 2 ** this.failures++, SLOWEST_RETRY);
  }
}
