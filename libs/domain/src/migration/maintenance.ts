import {
  type Maintenance,
  type MigrationResult,
  type CleanupResult,
  type MigrationRequest,
  type CleanupRequest,
  MAINTENANCE_MESSAGES,
} from '@bls/protocol';
import { newEntryId } from '../commands/index.js';
import { messageOf, Refusal } from '../refusal/index.js';
import { digestOf } from '../text/index.js';
import { planCleanup } from './cleanup.js';
import { planMigration } from './migration.js';
import { type Plan, failureOf } from './plan.js';
import type { MigrationPorts } from './ports.js';

/** The caller's answer has them all. */
const KEYS_IN_AN_ENTRY = 1000;

type Requester = Pick<Maintenance, 'requestedBy' | 'requestId'>;
type Outcome = Partial<MigrationResult> & Omit<CleanupResult, 'dryRun'>;

/** Runs one migration or clean-up at a time, and only after the audit trail has an entry for it. */
export class LegacyMaintenance {
  constructor(private readonly ports: MigrationPorts) {}

  migrate(request: MigrationRequest, requester: Requester): Promise<MigrationResult> {
    const work = async () => carryOut('migration', await planMigration(this.ports, request), request);
    const deleteOldKeys = request.deleteOldKeys ?? false;
    return request.dryRun ? work() : this.audited({ kind: 'migration', deleteOldKeys, ...requester }, work);
  }

  cleanUp(request: CleanupRequest, requester: Requester): Promise<CleanupResult> {
    const work = async () => carryOut('cleanup', await planCleanup(this.ports), request);
    return request.dryRun
      ? work()
      : this.audited({ kind: 'cleanup', deleteOldKeys: true, ...requester }, work);
  }

  /** Leaves an entry in the audit trail only when there is something to delete. */
  async cleanUpOnSchedule(): Promise<void> {
    const requester = { requestedBy: 'schedule' };
    const planned = await this.cleanUp({ dryRun: true }, requester);
    const result = planned.deleted.length > 0 ? await this.cleanUp({}, requester) : planned;
    if (!result.success) throw new Error(result.message);
  }

  private async audited<T extends Outcome>(
    fields: Requester & Pick<Maintenance, 'kind' | 'deleteOldKeys'>,
    work: () => Promise<T>,
  ): Promise<T> {
    const { dispatcher, writer, timer, ids, telemetry } = this.ports;
    const createdAt = timer.now();
    const commandId = newEntryId(createdAt, ids);
    const entry: Maintenance = { commandId, ...fields, status: 'running', createdAt };
    const record = { entry, revision: ids.unique() };
    const close = async ({ success, message, migrated = 0, deleted, kept, skipped = kept }: Outcome) => {
      const deletedKeys = deleted.slice(0, KEYS_IN_AN_ENTRY);
      const summary = { message, migrated, skipped: skipped.length, deleted: deleted.length, deletedKeys };
      const status = success ? 'succeeded' : 'failed';
      const ended: Maintenance = { ...entry, status, finishedAt: timer.now(), summary };
      try {
        await writer.update(record, (current) => ({ ...current, entry: ended }));
      } catch (error) {
        telemetry.recorded(ended);
        telemetry.failed(`storing the end of a ${entry.kind}`, error);
      }
    };
    await writer.add(record);
    const outcome = await dispatcher.whileRunning(commandId, work).catch(async (error: unknown) => {
      await close({ success: false, message: messageOf(error), deleted: [], kept: [] });
      throw error;
    });
    await close(outcome);
    return { ...outcome, commandId };
  }
}

/** Executes a plan, or for a dry run only reports it. Throws when the request's dry run showed another plan. */
async function carryOut<Report>(kind: Maintenance['kind'], plan: Plan<Report>, request: CleanupRequest) {
  const { dryRun = false } = request;
  const previewDigest = digestOf([plan.toImport, plan.toDelete.sort()]);
  if ((request.previewDigest ?? previewDigest) !== previewDigest) {
    const message = 'The keys have changed since the dry run, so nothing was done. Do the dry run again.';
    throw new Refusal('conflict', 'preview-changed', message, { field: 'previewDigest' });
  }
  const failure = (dryRun ? null : await failureOf(() => plan.execute())) ?? plan.failure ?? null;
  const done = dryRun ? { deleted: plan.toDelete, previewDigest } : { deleted: plan.report.deleted.sort() };
  const message = MAINTENANCE_MESSAGES[kind](failure);
  return { success: failure === null, message, dryRun, ...plan.report, ...done };
}
