import type { Command, Project, TargetResult } from '@bls/protocol';
import { inParallelToEnd } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { AuditWriter, Change } from '../audit/audit-writer.js';
import type { CommandPorts } from '../ports.js';
import { markSending, withAnswers, type DeliveryResult, isPending } from '../state/transitions.js';
import { deliver } from './deliver.js';

/** How long a run waits for Redis to come back, before it leaves its entry to recovery. */
const REDIS_WAIT = MINUTE;
const RETRY_EVERY = SECOND / 2;

export type RunParts = CommandPorts & { writer: AuditWriter; concurrency: number };

export type Step = (command: Command) => Command;

/**
 * Sends one command from this replica, at most once to each target. Before each request it stores the target
 * as `running`, which works only while this run owns the entry. A cancelled or replaced run sends no more.
 */
export class AtMostOnceRun {
  /** What is sent and where comes from here, so nobody can change it in Redis on the way. */
  readonly original: Command;
  private readonly driver: string | undefined;
  /** Stored again with every write, since a failover can forget the last ones. */
  private readonly answers = new Map<number, DeliveryResult>();
  private readonly interruption = new AbortController();
  private queued: { changes: Change<Command>[]; written: Promise<void> } | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private lookup: Promise<Project | null> | undefined;

  constructor(
    readonly parts: RunParts,
    public record: AuditRecord<Command>,
  ) {
    this.original = record.entry;
    this.driver = record.driver;
  }

  get command(): Command {
    return this.record.entry;
  }

  get hasSent(): boolean {
    return this.answers.size > 0;
  }

  /** Whether it should start anything new. */
  get active(): boolean {
    return this.owns(this.record) && !this.interruption.signal.aborted;
  }

  /** Lets the requests under way finish, and starts no more. */
  interrupt(): void {
    this.interruption.abort();
  }

  pause(length: Millis): Promise<void> {
    return this.parts.timer.pause(length, this.interruption.signal);
  }

  /** Sends once to each waiting target of a batch, a bounded number at a time. `isWhole` is false when it stopped early. */
  async send(batch?: number): Promise<{ sent: TargetResult[]; isWhole: boolean }> {
    const waiting = this.command.results.flatMap((result, index) =>
      isPending(result) && result.batch === batch ? index : [],
    );
    const { concurrency, telemetry } = this.parts;
    let unanswered = waiting.length;
    const sendAndStore = async (index: number) => {
      const results = this.active && !this.answers.has(index) ? await this.sendTo(index) : [];
      // An answer is stored with the next request or step. The last ones must not wait for a hung target.
      if (--unanswered > 0 && unanswered < concurrency)
        this.write((record) => record).catch((error) => telemetry.failed('storing an answer', error));
      return results;
    };
    const sent = (await inParallelToEnd(waiting, sendAndStore, concurrency)).flat();
    return { sent, isWhole: sent.length === waiting.length };
  }

  /** Stores a step, if this is still the command's run. A rollout waits out a failover; a caller is not kept waiting. */
  advance(step: Step): Promise<void> {
    const change: Change<Command> = (record) => ({ ...record, entry: step(record.entry) });
    return this.original.rollout ? this.retryUntilStored(change) : this.write(change);
  }

  /** Steps must be safe to repeat: a write whose reply was lost may have happened. */
  retryUntilStored(change: Change<Command>): Promise<void> {
    return this.withRetries(REDIS_WAIT, () => this.write(change));
  }

  /** Repeats a call for a while, as long as what it needs is unavailable. */
  async withRetries<T>(within: Millis, call: () => Promise<T>): Promise<T> {
    const { timer } = this.parts;
    for (const giveUpAt = timer.now() + within; ; await this.pause(RETRY_EVERY)) {
      try {
        return await call();
      } catch (error) {
        const passing = error instanceof Refusal && error.kind === 'unavailable';
        if (!passing || timer.now() >= giveUpAt || this.interruption.signal.aborted) throw error;
      }
    }
  }

  /** Changes that come while one write is under way share the next, so many targets cost few writes. */
  write(change: Change<Command>): Promise<void> {
    if (!this.queued) {
      const changes: Change<Command>[] = [];
      const written = this.lastWrite.then(async () => {
        this.queued = null;
        this.record = await this.parts.writer.update(this.record, (record) => this.applied(changes, record));
      });
      this.queued = { changes, written };
      this.lastWrite = Promise.allSettled([written]);
    }
    this.queued.changes.push(change);
    return this.queued.written;
  }

  applied(changes: Change<Command>[], record: AuditRecord<Command> = this.record): AuditRecord<Command> {
    const answered = { ...record, entry: withAnswers(record.entry, this.answers) };
    return changes.reduce((current, change) => (this.owns(current) ? change(current) : current), answered);
  }

  private owns({ driver, entry }: AuditRecord<Command>): boolean {
    return driver === this.driver && entry.status === 'running';
  }

  /** Targets that are sent to at the same moment share one question to the registry. */
  findProject(): Promise<Project | null> {
    return (this.lookup ??= this.parts.directory
      .find(this.original.projectName)
      .finally(() => (this.lookup = undefined)));
  }

  private async sendTo(index: number): Promise<TargetResult[]> {
    const { timer, telemetry } = this.parts;
    const target = this.original.results[index];
    await this.advance((command) => markSending(command, index, timer.now()));
    if (!target || !this.owns(this.record) || this.command.results[index]?.status !== 'running') return [];

    const sentAt = timer.now();
    const delivered = await deliver(this.original, target, this.parts, () => this.findProject());
    const answer = { ...delivered, sentAt, durationMs: Math.max(timer.now() - sentAt, 0) };
    this.answers.set(index, answer);
    const result = { ...target, ...answer };
    telemetry.delivered(result);
    return [result];
  }
}
