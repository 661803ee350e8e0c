import type { Millis } from '../../time/index.js';
import type { RegistryPolicy } from '../policy.js';
import type { RegistryState } from '../state/registry-state.js';
import { applyPods, CONFIRM_EVERY } from './apply-pods.js';
import type { PodWatcher } from './pod-watcher.js';

/** Spares a quiet cluster the comparison of every pod in every round. */
export class PodApplier {
  /** What the last comparison was made from, if it found nothing to write. */
  private settled: { inputs: unknown[]; at: Millis; until: Millis } | null = null;

  constructor(
    private readonly watcher: Pick<PodWatcher, 'view'>,
    private readonly policy: RegistryPolicy,
  ) {}

  /** Gives false when more has changed than one commit should hold. */
  apply(state: RegistryState, now: Millis): boolean {
    const cluster = this.watcher.view();
    const inputs = [state, state.read('cluster'), this.policy.version(), ...(cluster?.identity ?? [null])];
    const { settled } = this;
    const confirmedAt = state.read('cluster')?.confirmedAt ?? settled?.at ?? 0;
    const isDue = now - confirmedAt >= CONFIRM_EVERY || now >= (settled?.until ?? 0);
    if (!isDue && settled?.inputs.every((input, index) => input === inputs[index])) return true;

    const before = state.uncommittedCount;
    const finished = applyPods(state, cluster, now, this.policy);
    this.settled =
      state.uncommittedCount === before ? { inputs, at: now, until: this.nextThreshold(state, now) } : null;
    return finished;
  }

  /** When the trouble of some workload will have lasted long enough to change its status. */
  private nextThreshold(state: RegistryState, now: Millis): Millis {
    return [...state.projects.rows]
      .flatMap(
        ([name, { pods }]) =>
          pods?.workloads?.map(({ troubleSince = 0 }) => troubleSince + this.policy.of(name).offlineAfter) ??
          [],
      )
      .reduce((soonest, at) => (at > now ? Math.min(soonest, at) : soonest), Infinity);
  }
}
