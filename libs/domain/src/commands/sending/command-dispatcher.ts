import type { Command } from '@bls/protocol';
import { messageOf, Refusal, ifRefused } from '../../refusal/index.js';
import { canonicalJson } from '../../text/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { AuditTrail } from '../audit/audit-trail.js';
import type { Change } from '../audit/audit-writer.js';
import type { IdsAndSignatures } from '../ports.js';
import { comparedWith } from '../state/instances.js';
import { halt } from '../state/rollout-transitions.js';
import { finish, withEvent } from '../state/transitions.js';
import { AtMostOnceRun, type RunParts, type Step } from './at-most-once-run.js';
import { sendInBatches } from './send-in-batches.js';

const MAX_RUNS = 500;
/** On top of the target's timeout: room for the writes and the second look at the registry. */
const ANSWER_MARGIN = 4 * SECOND;
/** In less time than this, the registry cannot have seen an instance come or go. */
const TOO_QUICK_FOR_CHANGES = 50;

/** The ports, with the objects that are built on them. */
export type CommandParts = RunParts & { trail: AuditTrail; dispatcher: CommandDispatcher };

/** The commands that this replica is sending. */
export class CommandDispatcher {
  private readonly runs = new Map<AtMostOnceRun, Promise<void>>();
  private readonly otherEntries = new Set<string>();
  private stopping = false;

  constructor(private readonly parts: RunParts) {}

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

  private async runToEnd(run: AtMostOnceRun, tell: (command: Command, fault: unknown) => void) {
    const { telemetry } = this.parts;
    const { rollout } = run.original;
    let fault: unknown;
    const step = await (rollout ? sendInBatches(run, rollout) : sendAtOnce(run)).catch((error: unknown) => {
      telemetry.failed('sending a command', (fault = error));
      return (command: Command) => this.abort(command, messageOf(error));
    });
    const ending: Change<Command> = (record) =>
      step ? { ...record, entry: step(record.entry) } : this.leave(record);
    const report = (error: unknown) => telemetry.failed('storing the end of a command', error);
    try {
      await run.write(ending);
      tell(run.command, fault);
    } catch (error) {
      // The caller and the log learn what happened even when Redis cannot be told.
      const { entry } = run.applied([ending]);
      tell(entry, fault);
      telemetry.recorded(entry);
      report(error);
      await run.retryUntilStored(ending).catch(report);
    }
  }

  /** Hands an interrupted command to the next replica, which goes on without being asked. */
  private leave(record: AuditRecord<Command>): AuditRecord<Command> {
    const at = this.parts.timer.now();
    const entry = withEvent(record.entry, { at, type: 'handed-over' });
    const seal = sealOf(entry, at, this.parts.ids);
    if (seal !== null) return { ...record, entry, driver: undefined, handOver: { at, seal } };
    const why = 'Its replica stopped, and without SERVICE_TOKEN no other can take over.';
    return { ...record, entry: this.abort(record.entry, why) };
  }

  private abort(command: Command, why: string): Command {
    const now = this.parts.timer.now();
    if (!command.rollout) return finish(command, now);
    return halt(command, { cause: 'commander-lost', message: `The commander could not go on: ${why}` }, now);
  }
}

/** Any application may be able to write to Redis, so a hand-over is signed: a forged one is never sent. */
export function sealOf(entry: Command, at: Millis, ids: IdsAndSignatures): string | null {
  return ids.sign(canonicalJson([entry, at]));
}

/** Sends to every target. Gives the step that ends the command, or null when it was interrupted. */
async function sendAtOnce(run: AtMostOnceRun): Promise<Step | null> {
  const { timer } = run.parts;
  if (!(await run.send()).isWhole) return null;
  const end: Step = (command) => finish(command, timer.now());
  if (timer.now() - run.original.createdAt < TOO_QUICK_FOR_CHANGES) return end;
  const found = await run.findProject().catch(ifRefused((refusal) => refusal));
  if (!(found instanceof Refusal))
    return (command) => end(comparedWith(command, run.record.roster ?? [], found));
  const note = `Which instances came or went meanwhile is not known. ${found.message}`;
  return ({ reach, ...command }) => end({ ...command, reach: { ...reach, notes: [...reach.notes, note] } });
}
