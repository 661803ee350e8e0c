import {
  because,
  LEGACY_COMMAND_SUFFIX,
  MAINTENANCE_MESSAGES,
  type CleanupRequest,
  type CleanupResult,
  type SkippedKey,
} from '@bls/protocol';
import type { MaintenanceRequester, MigrationParts } from './migration.js';
import { RegistryContents } from './registry-contents.js';
import { checkPreview, failureOf, removeHeartbeats } from './maintenance-runner.js';
import {
  findKeys,
  inSteps,
  skipping,
  readLegacyHeartbeats,
  type LegacyHeartbeat,
} from './legacy-key-scan.js';

interface Deletable {
  queues: string[];
  heartbeats: LegacyHeartbeat[];
  kept: SkippedKey[];
  /** Why the heartbeats could not be judged. The queues are deleted all the same. */
  failure: string | null;
}

/** Deletes deprecated command queues, and the deprecated heartbeats that have been migrated. It imports nothing. */
export class LegacyCleanup {
  constructor(private readonly parts: Omit<MigrationParts, 'list' | 'timer'>) {}

  cleanUp(
    { dryRun, previewDigest }: CleanupRequest,
    requester: MaintenanceRequester,
  ): Promise<CleanupResult> {
    if (dryRun) return this.removeKeys(true, previewDigest);
    return this.parts.runner.run({ kind: 'cleanup', ...requester, deleteOldKeys: true }, () =>
      this.removeKeys(false, previewDigest),
    );
  }

  /** Leaves an entry in the audit trail only when there is something to delete. */
  async onSchedule(): Promise<void> {
    const planned = await this.removeKeys(true);
    const result = planned.deleted.length > 0 ? await this.cleanUp({}, { requestedBy: 'schedule' }) : planned;
    if (!result.success) throw new Error(result.message);
  }

  private async removeKeys(dryRun: boolean, previewed?: string): Promise<CleanupResult> {
    const { keys } = this.parts;
    const { queues, heartbeats, kept, failure: unjudged } = await this.findDeletable();
    const planned = [...queues, ...heartbeats.map(({ key }) => key)].sort();
    const previewDigest = checkPreview(planned, previewed);
    const removals = { deleted: dryRun ? planned : [], kept };
    const failure =
      (await failureOf(async () => {
        if (dryRun) return;
        await inSteps(queues, async (key) => (await keys.removeIfList(key)) && removals.deleted.push(key));
        await removeHeartbeats(keys, heartbeats, removals);
      })) ?? unjudged;
    return {
      success: failure === null,
      message: MAINTENANCE_MESSAGES.cleanup(failure),
      dryRun,
      deleted: removals.deleted.sort(),
      kept,
      ...(dryRun && { previewDigest }),
    };
  }

  private async findDeletable(): Promise<Deletable> {
    const { keys, directory } = this.parts;
    const queueKeys = await findKeys(keys, LEGACY_COMMAND_SUFFIX);
    const found: Deletable = { queues: [], heartbeats: [], kept: [], failure: null };
    found.failure = await failureOf(async () => {
      await inSteps(queueKeys, async (key) => {
        const value = await keys.read(key);
        if (value.kind === 'gone') return;
        const type = value.kind === 'other-type' ? value.type : 'string';
        if (type === 'list') found.queues.push(key);
        else found.kept.push(skipping({ key }, 'wrong-type', because('key-not-a-list', type)));
      });

      const { valid, invalid } = await readLegacyHeartbeats(keys);
      found.kept = found.kept.concat(invalid);
      if (valid.length === 0) return;
      const registry = await RegistryContents.read(directory);
      for (const heartbeat of valid) {
        const why = because(registry.lists(heartbeat) ? 'key-still-written' : 'key-not-migrated');
        if (!registry.awaits(heartbeat)) found.heartbeats.push(heartbeat);
        else found.kept.push(skipping(heartbeat, 'not-migrated', why));
      }
    });
    return found;
  }
}
