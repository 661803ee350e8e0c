import { because, type AuditEntry, type Command } from '@bls/protocol';
import { type Millis, MINUTE } from '../../time/index.js';
import type { AuditRecord } from '../audit/audit-store.js';
import { expire } from '../state/approval.js';
import { halt, haltBecause } from '../state/rollout-transitions.js';
import { finish, withEvent, withSendsUnknown } from '../state/transitions.js';
import { type CommandParts, sealOf } from './command-dispatcher.js';

/** After an outage of Redis every entry is overdue, and its live replica needs a moment to renew it. */
const ROUNDS_BEFORE_GIVING_UP = 3;
/** Time for a lone replica to be replaced. A rollout that waited longer should be looked at by a person. */
const HAND_OVER_VALID_FOR = 2 * MINUTE;

/** Runs on each replica: renews its own entries, takes over or closes abandoned ones, and expires approvals. */
export class CommandRecovery {
  private roundsOverdue = new Map<string, number>();

  constructor(private readonly parts: CommandParts) {}

  async round(): Promise<void> {
    const { store, dispatcher, telemetry } = this.parts;
    const earlier = this.roundsOverdue;
    this.roundsOverdue = new Map();
    const { due, closed } = await store.renew(dispatcher.own);
    dispatcher.interrupt(closed);
    const recoveries = due.map((commandId) => {
      const rounds = (earlier.get(commandId) ?? 0) + 1;
      this.roundsOverdue.set(commandId, rounds);
      return this.recover(commandId, rounds).catch((error) =>
        telemetry.failed(`closing ${commandId}`, error),
      );
    });
    await Promise.all(recoveries);
  }

  private async recover(commandId: string, rounds: number): Promise<void> {
    const { store, timer, ids } = this.parts;
    const found = await store.read(commandId);
    if (!found) return store.forget(commandId);
    const { entry, handOver } = found;
    const isOffered =
      handOver?.seal && entry.status === 'running' && timer.now() - handOver.at < HAND_OVER_VALID_FOR;
    if (isOffered && entry.kind === 'command' && handOver.seal === sealOf(entry, handOver.at, ids))
      return this.takeOver({ ...found, entry });

    const awaitsApproval = entry.kind === 'command' && entry.status === 'pending_approval';
    if (awaitsApproval ? timer.now() < (entry.approval?.expiresAt ?? 0) : rounds < ROUNDS_BEFORE_GIVING_UP)
      return;
    const ended = awaitsApproval ? expire(entry, timer.now()) : closeAbandoned(entry, timer.now());
    await this.replace(found, { entry: ended });
  }

  private async takeOver(found: AuditRecord<Command>): Promise<void> {
    const { dispatcher, ids, telemetry } = this.parts;
    if (!dispatcher.hasCapacity) return;
    const driver = ids.unique();
    const taken = await this.replace(found, { driver });
    if (taken.driver !== driver) return;
    dispatcher.start(taken).catch((error: unknown) => telemetry.failed('taking over a command', error));
  }

  /** Writes nothing when someone else has changed the record since it was read. */
  private replace<Entry extends AuditEntry>(found: AuditRecord<Entry>, change: Partial<AuditRecord<Entry>>) {
    const changed = { ...found, ...change, handOver: undefined };
    return this.parts.writer.update(found, (record) => (record === found ? changed : record));
  }
}

/** The end of an entry whose replica vanished. Nothing is sent again, and nothing more is sent. */
function closeAbandoned(entry: AuditEntry, now: Millis): AuditEntry {
  if (entry.kind !== 'command')
    return entry.status === 'running' ? { ...entry, status: 'unknown', finishedAt: now } : entry;
  const command = withSendsUnknown(entry);
  if (command.status !== 'running') return command;
  if (!command.rollout) return finish(withEvent(command, { at: now, type: 'commander-lost' }), now);
  return halt(command, haltBecause('commander-lost', because('commander-lost')), now);
}
