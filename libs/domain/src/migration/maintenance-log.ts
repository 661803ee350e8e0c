import type { Maintenance } from '@bls/protocol';
import {
  newEntryId,
  type AuditLedger,
  type CommandDispatcher,
  type CommandTimer,
  type CommandWitness,
  type Stamps,
} from '../commands/index.js';
import { messageOf } from '../refusal/index.js';
import type { MaintenanceLock } from './ports.js';

/** The caller's answer has them all. */
const KEYS_IN_AN_ENTRY = 1000;

export interface MaintenanceLogParts {
  ledger: AuditLedger;
  dispatcher: CommandDispatcher;
  lock: MaintenanceLock;
  timer: CommandTimer;
  stamps: Stamps;
  witness: CommandWitness;
}

export type MaintenanceOrder = Pick<Maintenance, 'kind' | 'requestedBy' | 'requestId' | 'deleteOldKeys'>;

interface Outcome {
  success: boolean;
  message: string;
  deleted: string[];
  kept: unknown[];
  migrated?: number;
  skipped?: unknown[];
}

/** Runs one migration or clean-up at a time, and only after the audit trail has an entry for it. */
export class MaintenanceLog {
  constructor(private readonly parts: MaintenanceLogParts) {}

  run<T extends Outcome>(
    order: MaintenanceOrder,
    work: () => Promise<T>,
  ): Promise<T & { commandId: string }> {
    const { dispatcher, lock, timer, stamps } = this.parts;
    const createdAt = timer.now();
    const entry: Maintenance = {
      commandId: newEntryId(createdAt, stamps),
      ...order,
      status: 'running',
      createdAt,
    };
    return lock.holding(() => dispatcher.whileRunning(entry.commandId, () => this.entered(entry, work)));
  }

  private async entered<T extends Outcome>(
    entry: Maintenance,
    work: () => Promise<T>,
  ): Promise<T & { commandId: string }> {
    const { ledger, timer, witness } = this.parts;
    const record = await ledger.add({ entry });
    const close = async ({ success, message, migrated = 0, deleted, kept, skipped = kept }: Outcome) => {
      const deletedKeys = deleted.slice(0, KEYS_IN_AN_ENTRY);
      const summary = { message, migrated, skipped: skipped.length, deleted: deleted.length, deletedKeys };
      const ended: Maintenance = {
        ...entry,
        status: success ? 'succeeded' : 'failed',
        finishedAt: timer.now(),
        summary,
      };
      await ledger
        .update(record, (current) => ({ ...current, entry: ended }))
        .catch((error: unknown) => {
          witness.recorded(ended);
          witness.failed(`storing the end of a ${entry.kind}`, error);
        });
    };
    const outcome = await work().catch(async (error: unknown) => {
      await close({ success: false, message: messageOf(error), deleted: [], kept: [] });
      throw error;
    });
    await close(outcome);
    return { ...outcome, commandId: entry.commandId };
  }
}
