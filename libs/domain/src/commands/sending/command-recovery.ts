import { because, type AuditEntry, type Command } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import type { AuditWriter } from '../audit/audit-writer.js';
import type { CommandPorts } from '../ports.js';
import { halt } from '../state/rollout-transitions.js';
import { expire } from '../state/approval.js';
import type { CommandDispatcher } from './command-dispatcher.js';
import { mayTakeOver } from './hand-over.js';
import { finish, withEvent, withSendsUnknown } from '../state/transitions.js';

/** After an outage of Redis every entry is overdue, and its live replica needs a moment to renew it. */
const ROUNDS_BEFORE_GIVING_UP = 3;

export interface RecoveryParts extends Pick<CommandPorts, 'store' | 'timer' | 'ids' | 'telemetry'> {
  writer: AuditWriter;
  dispatcher: CommandDispatcher;
}

/** Runs on each replica: renews its own entries, takes over or closes abandoned ones, and expires approvals. */
export class CommandRecovery {
  private roundsOverdue = new Map<string, number>();

  constructor(private readonly parts: RecoveryParts) {}

  async round(): Promise<void> {
    const { store, dispatcher, telemetry } = this.parts;
    const earlier = this.roundsOverdue;
    this.roundsOverdue = new Map();
    const { due, closed } = await store.renew(dispatcher.own);
    dispatcher.interrupt(closed);
    await Promise.all(
      due.map((commandId) => {
        const rounds = (earlier.get(commandId) ?? 0) + 1;
        this.roundsOverdue.set(commandId, rounds);
        return this.recover(commandId, rounds).catch((error: unknown) =>
          telemetry.failed(`closing ${commandId}`, error),
        );
      }),
    );
  }

  private async recover(commandId: string, rounds: number): Promise<void> {
    const { store, writer, timer, ids } = this.parts;
    const found = await store.read(commandId);
    if (!found) return store.forget(commandId);
    const { entry } = found;
    if (entry.kind === 'command' && mayTakeOver({ ...found, entry }, timer.now(), ids))
      return this.takeOver({ ...found, entry });

    const awaitsApproval = entry.kind === 'command' && entry.status === 'pending_approval';
    if (awaitsApproval ? timer.now() < (entry.approval?.expiresAt ?? 0) : rounds < ROUNDS_BEFORE_GIVING_UP)
      return;
    const ended = awaitsApproval ? expire(entry, timer.now()) : closeAbandoned(entry, timer.now());
    await writer.update(found, (record) =>
      record === found ? { ...found, entry: ended, handOver: undefined } : record,
    );
  }

  private async takeOver(found: AuditRecord<Command>): Promise<void> {
    const { writer, dispatcher, ids, telemetry } = this.parts;
    if (!dispatcher.hasCapacity) return;
    const driver = ids.unique();
    const taken = await writer.update(found, (record) =>
      record === found ? { ...found, driver, handOver: undefined } : record,
    );
    if (taken.driver !== driver) return;
    dispatcher.start(taken).catch((error: unknown) => telemetry.failed('taking over a command', error));
  }
}

/** The end of an entry whose replica vanished. Nothing is sent again, and nothing more is sent. */
function closeAbandoned(entry: AuditEntry, now: Millis): AuditEntry {
  if (entry.kind !== 'command')
    return entry.status === 'running' ? { ...entry, status: 'unknown', finishedAt: now } : entry;
  const command = withSendsUnknown(entry);
  if (command.status !== 'running') return command;
  if (!command.rollout) return finish(withEvent(command, { at: now, type: 'commander-lost' }), now);
  const { reason, why } = because('commander-lost');
  return halt(command, { cause: 'commander-lost', message: reason, why }, now);
}
