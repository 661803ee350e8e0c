import type { Command } from '@bls/protocol';
import { messageOf, Refusal } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { Change } from '../audit/audit-writer.js';
import type { ErrorCounter, IdsAndSignatures } from '../ports.js';
import { sendInBatches } from './send-in-batches.js';
import { halt } from '../state/rollout-transitions.js';
import { handOver } from './hand-over.js';
import { finish } from '../state/transitions.js';
import { AtMostOnceRun, type RunParts, type Step } from './at-most-once-run.js';
import { sendAtOnce } from './send-at-once.js';

const MAX_RUNS = 500;
/** On top of the target's timeout: room for the writes and the second look at the registry. */
const ANSWER_MARGIN = 4 * SECOND;

export interface DispatcherParts extends RunParts {
  errors: ErrorCounter;
  ids: IdsAndSignatures;
}

/** The commands that this replica is sending. */
export class CommandDispatcher {
  private readonly runs = new Map<AtMostOnceRun, Promise<void>>();
  private readonly otherEntries = new Set<string>();
  private stopping = false;

  constructor(private readonly parts: DispatcherParts) {}

  get running(): number {
    return this.runs.size;
  }

  get hasCapacity(): boolean {
    return !this.stopping && this.runs.size < MAX_RUNS;
  }

  /** The entries that recovery must renew for this replica. */
  get own(): string[] {
    return [...this.otherEntries, ...[...this.runs.keys()].map(({ original }) => original.commandId)];
  }

  requireCapacity(): void {
    if (this.runs.size < MAX_RUNS) return;
    const message = `This replica is already sending ${MAX_RUNS} commands. Try again shortly, or add a replica.`;
    throw new Refusal('unavailable', 'too-many-commands', message, { retryAfterMs: SECOND });
  }

  /** How long a caller waits for a command's end before being told that it is still running. */
  waitFor({ projectName, rollout }: Command): Millis {
    return rollout ? 0 : this.parts.rulesOf(projectName).timeout + ANSWER_MARGIN;
  }

  /** Runs a stored command to its end. Resolves with what its caller should be told, which may come sooner. */
  start(record: AuditRecord<Command>): Promise<Command> {
    const run = new AtMostOnceRun(this.parts, record);
    if (this.stopping && record.entry.rollout) run.interrupt();
    const over = new AbortController();
    return new Promise((answer, refuse) => {
      const tell = (command: Command, fault: unknown) =>
        fault instanceof Error && !run.hasSent ? refuse(fault) : answer(command);
      const ended = this.runToEnd(run, tell).finally(() => {
        this.runs.delete(run);
        // Without a reason, Node builds an exception with a stack for every command.
        over.abort('ended');
      });
      this.runs.set(run, ended);
      if (record.entry.rollout) answer(record.entry);
      else
        void this.parts.timer
          .pause(this.waitFor(record.entry), over.signal)
          .then(() => answer(run.applied([]).entry));
    });
  }

  /** Renews the entry of other work, such as a migration, so that recovery does not close it. */
  async whileRunning<T>(commandId: string, work: () => Promise<T>): Promise<T> {
    this.otherEntries.add(commandId);
    return work().finally(() => this.otherEntries.delete(commandId));
  }

  /** Wakes the runs of commands that were ended elsewhere. */
  interrupt(commandIds: readonly string[]): void {
    for (const run of this.runs.keys())
      if (run.original.rollout && commandIds.includes(run.original.commandId)) run.interrupt();
  }

  /** Lets the requests under way finish, and leaves the rest of each command to another replica. */
  async stop(): Promise<void> {
    this.stopping = true;
    for (const run of this.runs.keys()) run.interrupt();
    await Promise.all(this.runs.values());
  }

  private async runToEnd(
    run: AtMostOnceRun,
    tell: (command: Command, fault: unknown) => void,
  ): Promise<void> {
    const { directory, timer, telemetry } = this.parts;
    let fault: unknown;
    const step = await (
      run.original.rollout ? sendInBatches(run, this.parts) : sendAtOnce(run, directory, timer)
    ).catch((error: unknown) => {
      telemetry.failed('sending a command', (fault = error));
      return this.abortStep(messageOf(error));
    });
    const ending = this.ending(step);
    try {
      await run.write(ending);
      tell(run.command, fault);
    } catch (error) {
      // The caller and the log learn what happened even when Redis cannot be told.
      const { entry } = run.applied([ending]);
      tell(entry, fault);
      telemetry.recorded(entry);
      telemetry.failed('storing the end of a command', error);
      await run
        .retryUntilStored(ending)
        .catch((last: unknown) => telemetry.failed('storing the end of a command', last));
    }
  }

  /** `step` is null for an interrupted run, which is handed over to another replica if possible. */
  private ending(step: Step | null): Change<Command> {
    const { ids, timer } = this.parts;
    return (record) =>
      (step === null && handOver(record, timer.now(), ids)) || {
        ...record,
        entry: (
          step ?? this.abortStep('Its replica stopped, and without SERVICE_TOKEN no other can take over.')
        )(record.entry),
      };
  }

  private abortStep(why: string): Step {
    const now = this.parts.timer.now();
    return (command) =>
      command.rollout
        ? halt(command, { cause: 'commander-lost', message: `The commander could not go on: ${why}` }, now)
        : finish(command, now);
  }
}
