import { Refusal } from '../../refusal/index.js';
import { SteadyTime, type Millis } from '../../time/index.js';
import type { RegistryPolicy, RegistryStateStore, StateWrite, WhenFull } from '../ports.js';
import { RegistryState } from './registry-state.js';

const MAX_ATTEMPTS = 20;

/** Changes the state in one go. It may run again, on a newer state, when another replica commits first. */
export type StateChange<T> = (state: RegistryState, now: Millis) => T;

/**
 * Keeps this replica's state equal to Redis's. A commit names the version that it builds on, so two
 * replicas never both act on one change, even when both believe that they hold the lease.
 */
export class StateRepository {
  state: RegistryState;
  /** The last time, on Redis's clock, that a call to the store failed on this replica. */
  failedAt: Millis = 0;
  /** A project is forgotten by this time. */
  readonly steadyTime: SteadyTime;

  private version: string | null = null;
  private clockOffset: Millis = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private failure: Refusal | undefined;

  constructor(
    private readonly store: RegistryStateStore,
    private readonly localTime: () => Millis,
    policy: RegistryPolicy,
  ) {
    this.state = new RegistryState(policy);
    this.steadyTime = new SteadyTime({ elapsed: localTime }, localTime());
  }

  /** Redis's clock as of the last pull, carried forward by our own. */
  now(): Millis {
    return Math.round(this.localTime() + this.clockOffset);
  }

  sync(): Promise<void> {
    return this.serialized(() => this.pull());
  }

  update<T>(change: StateChange<T>): Promise<T> {
    return this.updateAfter(() => Promise.resolve({ change, whenFull: 'refuse' }));
  }

  /** Like `update`, for a change that first reads something else, given the state that it will build on. */
  updateAfter<T>(
    prepare: (state: RegistryState) => Promise<{ change: StateChange<T>; whenFull: WhenFull }>,
  ): Promise<T> {
    return this.serialized(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        await this.pull();
        const { change, whenFull } = await this.trackFailure(prepare(this.state));
        const { result, writes } = this.draft(change);
        if (writes.length === 0 || (await this.commit(writes, whenFull))) return result;
      }
      const message = 'Another registry replica kept writing first. Nothing was changed; try again.';
      throw new Refusal('unavailable', 'registry-busy', message, { retryAfterMs: 1000 });
    });
  }

  private draft<T>(change: StateChange<T>): { result: T; writes: StateWrite[] } {
    try {
      return { result: change(this.state, this.now()), writes: this.state.takeUncommitted() };
    } catch (error) {
      this.state.takeUncommitted();
      throw error;
    }
  }

  private async pull(): Promise<void> {
    const { version, now, whole, writes } = await this.trackFailure(this.store.pull(this.version));
    if (whole) this.state = new RegistryState(this.state.policy);
    this.state.apply(writes);
    this.version = version;
    this.clockOffset = now - this.localTime();
  }

  private async commit(writes: StateWrite[], whenFull: WhenFull): Promise<boolean> {
    const version = await this.trackFailure(this.store.commit(this.version ?? '', writes, whenFull));
    if (version === null) return false;
    this.state.apply(writes);
    this.version = version;
    return true;
  }

  private trackFailure<T>(call: Promise<T>): Promise<T> {
    return call.catch((error: unknown) => {
      this.failedAt = this.now();
      if (error instanceof Refusal && error.code === 'redis-unavailable') this.failure = error;
      throw error;
    });
  }

  /** Runs one call at a time. Calls queued behind one that found Redis unreachable fail with it, at once. */
  private serialized<T>(work: () => Promise<T>): Promise<T> {
    const failureBefore = this.failure;
    const turn = this.queue.then(() => {
      if (this.failure && this.failure !== failureBefore) throw this.failure;
      return work();
    });
    this.queue = Promise.allSettled([turn]);
    return turn;
  }
}
