import { because, type SkippedKey } from '@bls/protocol';
import { digestOf } from '../commands/index.js';
import { ifRefused, messageOf, Refusal } from '../refusal/index.js';
import type { LegacyKeys } from './ports.js';
import { inSteps, skipping, type LegacyHeartbeat } from './legacy-key-scan.js';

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
