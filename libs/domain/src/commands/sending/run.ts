import type { Command, TargetResult } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import { commandUrl } from '../addresses/api-name.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { AuditLedger, Change } from '../audit/ledger.js';
import type { CommandRulesOf, CommandTimer, CommandWitness, Courier, Delivery } from '../ports.js';
import { wireCommand } from '../requests/order.js';
import { claim, withVerdicts } from './progress.js';
import { judgeDelivery, replyLimit, type Verdict } from './result.js';

/** How long a run waits for Redis to come back, before it leaves its entry to the patrol. */
const PATIENCE = MINUTE;
const RETRY_EVERY = SECOND / 2;

export interface RunParts {
  ledger: AuditLedger;
  courier: Courier;
  rulesOf: CommandRulesOf;
  timer: CommandTimer;
  witness: CommandWitness;
  concurrency: number;
}

export type Step = (command: Command) => Command;

/**
 * One replica's work on one command. A target is sent to only after a stored write says so under this
 * run's name, so a run that was cancelled, given up for lost or replaced can send nothing more.
 */
export class Run {
  /** What is sent and where comes from here, so nobody can change it in Redis on the way. */
  readonly original: Command;
  private readonly driver: string | undefined;
  /** Entered again with every write, since a failover can forget the last ones. */
  private readonly verdicts = new Map<number, Verdict>();
  private readonly interruption = new AbortController();
  private queued: { changes: Change<Command>[]; written: Promise<void> } | null = null;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly parts: RunParts,
    public record: AuditRecord<Command>,
  ) {
    this.original = record.entry;
    this.driver = record.driver;
  }

  get command(): Command {
    return this.record.entry;
  }

  get hasSent(): boolean {
    return this.verdicts.size > 0;
  }

  /** Whether it should start anything new. */
  get goesOn(): boolean {
    return this.drives(this.record) && !this.interruption.signal.aborted;
  }

  /** Lets the requests under way finish, and starts no more. */
  interrupt(): void {
    this.interruption.abort();
  }

  pause(length: Millis): Promise<void> {
    return this.parts.timer.pause(length, this.interruption.signal);
  }

  /** Sends to each target once, a bounded number at a time, and gives the results of those that it sent to. */
  async send(indexes: readonly number[]): Promise<TargetResult[]> {
    const waiting = indexes.filter((index) => !this.verdicts.has(index));
    const sent: TargetResult[] = [];
    let working = Math.min(this.parts.concurrency, waiting.length);
    const work = async () => {
      for (let index; this.goesOn && (index = waiting.shift()) !== undefined;)
        sent.push(...(await this.sendTo(index)));
      // The last answer is stored with whatever comes next; the others must not wait for a hung target.
      if (--working > 0)
        this.write((record) => record).catch((error: unknown) =>
          this.parts.witness.failed('storing an answer', error),
        );
    };
    const ends = await Promise.allSettled(Array.from({ length: working }, work));
    for (const end of ends) if (end.status === 'rejected') throw end.reason;
    return sent;
  }

  /** Stores a step, if this is still the command's run. A rollout waits out a failover; a caller is not kept waiting. */
  advance(step: Step): Promise<void> {
    const change: Change<Command> = (record) => ({ ...record, entry: step(record.entry) });
    return this.original.rollout ? this.insist(change) : this.write(change);
  }

  /** Steps must be safe to repeat: a write whose reply was lost may have happened. */
  async insist(change: Change<Command>): Promise<void> {
    const { timer } = this.parts;
    for (const giveUpAt = timer.now() + PATIENCE; ; await this.pause(RETRY_EVERY)) {
      try {
        return await this.write(change);
      } catch (error) {
        const passing = error instanceof Refusal && error.kind === 'unavailable';
        if (!passing || timer.now() > giveUpAt || this.interruption.signal.aborted) throw error;
      }
    }
  }

  /** Changes that come while one write is under way share the next, so many targets cost few writes. */
  write(change: Change<Command>): Promise<void> {
    if (!this.queued) {
      const changes: Change<Command>[] = [];
      const written = this.lastWrite.then(async () => {
        this.queued = null;
        this.record = await this.parts.ledger.update(this.record, (record) => this.applied(changes, record));
      });
      this.queued = { changes, written };
      this.lastWrite = Promise.allSettled([written]);
    }
    this.queued.changes.push(change);
    return this.queued.written;
  }

  applied(changes: Change<Command>[], record: AuditRecord<Command> = this.record): AuditRecord<Command> {
    const answered = { ...record, entry: withVerdicts(record.entry, this.verdicts) };
    return changes.reduce((current, change) => (this.drives(current) ? change(current) : current), answered);
  }

  private drives({ driver, entry }: AuditRecord<Command>): boolean {
    return driver === this.driver && entry.status === 'running';
  }

  private async sendTo(index: number): Promise<TargetResult[]> {
    const { timer, witness } = this.parts;
    const target = this.original.results[index];
    await this.advance((command) => claim(command, index, timer.now()));
    if (!target || !this.drives(this.record) || this.command.results[index]?.status !== 'running') return [];

    const sentAt = timer.now();
    const limit = replyLimit(this.original.results.length);
    const delivery = await this.deliver(target.apiBaseUrl, limit);
    const verdict = {
      ...judgeDelivery(delivery, limit),
      sentAt,
      durationMs: Math.max(timer.now() - sentAt, 0),
    };
    this.verdicts.set(index, verdict);
    const result = { ...target, ...verdict };
    witness.delivered(result);
    return [result];
  }

  private async deliver(apiBaseUrl: string, limit: number): Promise<Delivery> {
    const url = commandUrl(apiBaseUrl, this.original.apiName);
    if (!url)
      return {
        kind: 'not-sent',
        outcome: 'address-not-allowed',
        reason: `${apiBaseUrl} is no HTTP address.`,
      };
    const { courier, rulesOf } = this.parts;
    return courier.deliver(url, wireCommand(this.original), rulesOf(this.original.projectName), limit);
  }
}
