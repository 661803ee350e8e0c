import { type CleanupResult, because } from '@bls/protocol';
import { inParallelToEnd } from '../concurrency/index.js';
import { ifRefused, messageOf } from '../refusal/index.js';
import { type LegacyHeartbeat, skipping } from './legacy-key-scan.js';
import type { LegacyKeys } from './ports.js';

/** What a migration or a clean-up would do. */
export interface Plan<Report> {
  /** The deprecated keys that it deletes, and those that it imports. */
  toDelete: string[];
  toImport?: string[];
  /** Filled in as the work goes, so that a failure halfway still reports what was done. */
  report: Report & Removals;
  /** Why a part of it could not be planned. The rest is done all the same. */
  failure?: string | null;
  execute(): Promise<void>;
}

export type Removals = Pick<CleanupResult, 'deleted' | 'kept'>;

export async function removeHeartbeats(keys: LegacyKeys, heartbeats: LegacyHeartbeat[], report: Removals) {
  await inParallelToEnd(heartbeats, async (heartbeat) => {
    if (await keys.removeIfUnchanged(heartbeat.key, heartbeat.digest)) report.deleted.push(heartbeat.key);
    else report.kept.push(skipping(heartbeat, 'changed', because('key-changed')));
  });
}

/** Why the work failed, or null. A fault of our own is thrown on. */
export function failureOf(work: () => Promise<void>): Promise<string | null> {
  return work().then(() => null, ifRefused(messageOf));
}
