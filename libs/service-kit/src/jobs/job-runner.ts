import { messageOf, Refusal, type Millis } from '@bls/domain';
import type { Logger } from '../runtime/logger.js';
import type { Leases } from './leases.js';

export interface Job {
  /** Such as `registry:fold`; it names the lease and the metric, so it must not change. */
  name: string;
  /** From the start of one run to the start of the next. The first run is at start-up. */
  every: Millis;
  /** `one` replica at a time under a lease, or `each` replica. */
  replicas: 'one' | 'each';
  /** The signal fires at shutdown and when the lease is lost. */
  run(signal: AbortSignal): unknown;
}

export type JobOutcome = 'succeeded' | 'failed';

const LEASE_LENGTH = 4000;
const RENEW_EVERY = 1000;
const RETRY_WITHIN = 5000;

/** A slow job is still checked every second, so that another replica can take over its lease. */
export function tickInterval({ every }: Pick<Job, 'every'>): Millis {
  return Math.min(every, RENEW_EVERY);
}

/** Runs one job when it is due, and never while its last run goes on. */
export class JobRunner {
  private stopped = false;
  private running: Promise<void> | null = null;
  private abort = new AbortController();
  private dueAt = 0;
  private leasedAt = -Infinity;
  private lastFailure: string | null = null;

  constructor(
    readonly job: Job,
    private readonly leases: Leases,
    private readonly logger: Logger,
    private readonly record: (outcome: JobOutcome, length: Millis) => void,
  ) {}

  tick(): void {
    // Timers fire a little early or late; without the slack every second tick would be skipped.
    if (this.stopped || this.running || performance.now() + tickInterval(this.job) / 2 < this.dueAt) return;
    this.running = this.attempt().finally(() => (this.running = null));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.abort.abort();
    await this.running;
    if (this.leasedAt === -Infinity) return;
    await this.leases.release(this.job.name).catch((error: unknown) => this.report(error));
  }

  private async attempt(): Promise<void> {
    const startedAt = performance.now();
    const abort = (this.abort = new AbortController());
    let renewal: NodeJS.Timeout | undefined;
    this.dueAt = startedAt + Math.min(this.job.every, RETRY_WITHIN);
    try {
      if (this.job.replicas === 'one') {
        if (startedAt - this.leasedAt > RENEW_EVERY && !(await this.holdLease())) return;
        renewal = setInterval(() => void this.renewLease(abort), RENEW_EVERY);
      }
      await this.job.run(abort.signal);
      this.dueAt = startedAt + this.job.every;
      this.lastFailure = null;
      this.record('succeeded', performance.now() - startedAt);
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError' && abort.signal.aborted) return;
      this.record('failed', performance.now() - startedAt);
      this.report(error);
    } finally {
      clearInterval(renewal);
    }
  }

  private async holdLease(): Promise<boolean> {
    const askedAt = performance.now();
    const held = await this.leases.hold(this.job.name, LEASE_LENGTH);
    this.leasedAt = held ? askedAt : -Infinity;
    return held;
  }

  private async renewLease(abort: AbortController): Promise<void> {
    try {
      if (!(await this.holdLease())) abort.abort();
    } catch (error) {
      this.report(error);
      abort.abort();
    }
  }

  /** A fast job would repeat one failure many times a second, so each is logged when it first occurs. */
  private report(error: unknown): void {
    if (messageOf(error) === this.lastFailure) return;
    this.lastFailure = messageOf(error);
    const detail = error instanceof Refusal ? { code: error.code } : { err: error };
    this.logger.error({ job: this.job.name, ...detail }, `Job failed: ${this.lastFailure}`);
  }
}
