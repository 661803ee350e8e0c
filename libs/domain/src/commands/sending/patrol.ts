import type { AuditEntry, Command } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { AuditRecord, AuditStore } from '../audit/audit-store.js';
import type { AuditLedger } from '../audit/ledger.js';
import type { CommandTimer, CommandWitness, Stamps } from '../ports.js';
import { halt } from '../rollouts/steps.js';
import { expire } from './approval.js';
import type { CommandDispatcher } from './dispatcher.js';
import { mayTakeOver } from './hand-over.js';
import { finish, withEvent, withSendsInDoubt } from './progress.js';

/** After an outage of Redis every entry is overdue, and its live driver needs a moment to renew it. */
const ROUNDS_BEFORE_GIVING_UP = 3;

export interface PatrolParts {
  store: AuditStore;
  ledger: AuditLedger;
  dispatcher: CommandDispatcher;
  timer: CommandTimer;
  stamps: Stamps;
  witness: CommandWitness;
}

/** Each replica's round: renews its own entries, takes over or closes deserted ones, and expires approvals. */
export class CommandPatrol {
  private roundsOverdue = new Map<string, number>();

  constructor(private readonly parts: PatrolParts) {}

  async round(): Promise<void> {
    const { store, dispatcher, witness } = this.parts;
    const earlier = this.roundsOverdue;
    this.roundsOverdue = new Map();
    const { due, closed } = await store.patrol(dispatcher.own);
    dispatcher.interrupt(closed);
    await Promise.all(
      due.map((commandId) => {
        const rounds = (earlier.get(commandId) ?? 0) + 1;
        this.roundsOverdue.set(commandId, rounds);
        return this.attend(commandId, rounds).catch((error: unknown) =>
          witness.failed(`closing ${commandId}`, error),
        );
      }),
    );
  }

  private async attend(commandId: string, rounds: number): Promise<void> {
    const { store, ledger, timer, stamps } = this.parts;
    const found = await store.read(commandId);
    if (!found) return store.forget(commandId);
    const { entry } = found;
    if (entry.kind === 'command' && mayTakeOver({ ...found, entry }, timer.now(), stamps))
      return this.takeOver({ ...found, entry });

    const awaitsApproval = entry.kind === 'command' && entry.status === 'pending_approval';
    if (awaitsApproval ? timer.now() < (entry.approval?.expiresAt ?? 0) : rounds < ROUNDS_BEFORE_GIVING_UP)
      return;
    const ended = awaitsApproval ? expire(entry, timer.now()) : deserted(entry, timer.now());
    await ledger.update(found, (record) =>
      record === found ? { ...found, entry: ended, handOver: undefined } : record,
    );
  }

  private async takeOver(found: AuditRecord<Command>): Promise<void> {
    const { ledger, dispatcher, stamps, witness } = this.parts;
    if (!dispatcher.hasRoom) return;
    const driver = stamps.unique();
    const taken = await ledger.update(found, (record) =>
      record === found ? { ...found, driver, handOver: undefined } : record,
    );
    if (taken.driver !== driver) return;
    dispatcher.start(taken).catch((error: unknown) => witness.failed('taking over a command', error));
  }
}

/** The end of an entry whose replica vanished. Nothing is sent again, and nothing more is sent. */
function deserted(entry: AuditEntry, now: Millis): AuditEntry {
  if (entry.kind !== 'command')
    return entry.status === 'running' ? { ...entry, status: 'unknown', finishedAt: now } : entry;
  const command = withSendsInDoubt(entry);
  if (command.status !== 'running') return command;
  if (!command.rollout) return finish(withEvent(command, { at: now, type: 'commander-lost' }), now);
  const message =
    'The replica that ran this rollout was lost. Check the instances that it reached, then resume or cancel it.';
  return halt(command, { cause: 'commander-lost', message }, now);
}
