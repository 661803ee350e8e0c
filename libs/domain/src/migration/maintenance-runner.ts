import { because, type Maintenance, type SkippedKey } from '@bls/protocol';
import {
  newEntryId,
  type AuditWriter,
  type CommandDispatcher,
  type CommandPorts,
} from '../commands/index.js';
import { ifRefused, messageOf, Refusal } from '../refusal/index.js';
import { digestOf } from '../text/index.js';
import { inSteps, skipping, type LegacyHeartbeat } from './legacy-key-scan.js';
import type { LegacyKeys, MaintenanceLock } from './ports.js';

/** The caller's answer has them all. */
const KEYS_IN_AN_ENTRY = 1000;

export interface MaintenanceRunnerParts extends Pick<CommandPorts, 'timer' | 'ids' | 'telemetry'> {
  writer: AuditWriter;
  dispatcher: CommandDispatcher;
  lock: MaintenanceLock;
}

export type MaintenanceFields = Pick<Maintenance, 'kind' | 'requestedBy' | 'requestId' | 'deleteOldKeys'>;

interface Outcome {
  success: boolean;
  message: string;
  deleted: string[];
  kept: unknown[];
  migrated?: number;
  skipped?: unknown[];
}

/** Runs one migration or clean-up at a time, and only after the audit trail has an entry for it. */
export class MaintenanceRunner {
  constructor(private readonly parts: MaintenanceRunnerParts) {}

  run<T extends Outcome>(
    fields: MaintenanceFields,
    work: () => Promise<T>,
  ): Promise<T & { commandId: string }> {
    const { dispatcher, lock, timer, ids } = this.parts;
    const createdAt = timer.now();
    const entry: Maintenance = {
      commandId: newEntryId(createdAt, ids),
      ...fields,
      status: 'running',
      createdAt,
    };
    return lock.holding(() => dispatcher.whileRunning(entry.commandId, () => this.runAudited(entry, work)));
  }

  private async runAudited<T extends Outcome>(
    entry: Maintenance,
    work: () => Promise<T>,
  ): Promise<T & { commandId: string }> {
    const { writer, timer, telemetry } = this.parts;
    const record = await writer.add({ entry });
    const close = async ({ success, message, migrated = 0, deleted, kept, skipped = kept }: Outcome) => {
      const deletedKeys = deleted.slice(0, KEYS_IN_AN_ENTRY);
      const summary = { message, migrated, skipped: skipped.length, deleted: deleted.length, deletedKeys };
      const ended: Maintenance = {
        ...entry,
        status: success ? 'succeeded' : 'failed',
        finishedAt: timer.now(),
        summary,
      };
      await writer
        .update(record, (current) => ({ ...current, entry: ended }))
        .catch((error: unknown) => {
          telemetry.recorded(ended);
          telemetry.failed(`storing the end of a ${entry.kind}`, error);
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

/** Filled in as the work goes, so that a failure halfway still reports what was done. */
export interface Removals {
  deleted: string[];
  kept: SkippedKey[];
}

/** Returns the digest of what a run would do. Throws when the request names another one, from its dry run. */
export function checkPreview(plan: unknown, previewed: string | undefined): string {
  const digest = digestOf(plan);
  if (previewed === undefined || previewed === digest) return digest;
  const message = 'The keys have changed since the dry run, so nothing was done. Do the dry run again.';
  throw new Refusal('conflict', 'preview-changed', message, { field: 'previewDigest' });
}

export async function removeHeartbeats(
  keys: LegacyKeys,
  heartbeats: readonly LegacyHeartbeat[],
  { deleted, kept }: Removals,
): Promise<void> {
  await inSteps(heartbeats, async (heartbeat) => {
    if (await keys.removeIfUnchanged(heartbeat.key, heartbeat.digest)) deleted.push(heartbeat.key);
    else kept.push(skipping(heartbeat, 'changed', because('key-changed')));
  });
}

/** Why the work failed, or null. A fault of our own is thrown on. */
export function failureOf(work: () => Promise<void>): Promise<string | null> {
  return work().then(() => null, ifRefused(messageOf));
}
