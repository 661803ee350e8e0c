import { because, LEGACY_COMMAND_SUFFIX } from '@bls/protocol';
import { inParallelToEnd } from '../concurrency/index.js';
import { findKeys, skipping, readLegacyHeartbeats, type LegacyHeartbeat } from './legacy-key-scan.js';
import { type Plan, type Removals, failureOf, removeHeartbeats } from './plan.js';
import type { MigrationPorts } from './ports.js';
import { readStandings } from './registry-contents.js';

/** Deletes deprecated command queues, and the deprecated heartbeats that have been migrated. It imports nothing. */
export async function planCleanup({ keys, directory }: MigrationPorts): Promise<Plan<object>> {
  const queueKeys = await findKeys(keys, LEGACY_COMMAND_SUFFIX);
  const queues: string[] = [];
  const heartbeats: LegacyHeartbeat[] = [];
  const report: Removals = { deleted: [], kept: [] };
  const failure = await failureOf(async () => {
    await inParallelToEnd(queueKeys, async (key) => {
      const value = await keys.read(key);
      if (value.kind === 'gone') return;
      const type = value.kind === 'other-type' ? value.type : 'string';
      if (type === 'list') queues.push(key);
      else report.kept.push(skipping({ key }, 'wrong-type', because('key-not-a-list', type)));
    });
    const { valid, invalid } = await readLegacyHeartbeats(keys);
    report.kept = report.kept.concat(invalid);
    if (valid.length === 0) return;
    const standingOf = await readStandings(directory);
    for (const heartbeat of valid) {
      const standing = standingOf(heartbeat);
      const why = because(standing === 'newer' ? 'key-still-written' : 'key-not-migrated');
      if (standing !== 'newer' && standing !== 'unlisted') heartbeats.push(heartbeat);
      else report.kept.push(skipping(heartbeat, 'not-migrated', why));
    }
  });
  const execute = async () => {
    await inParallelToEnd(queues, async (key) => (await keys.removeIfList(key)) && report.deleted.push(key));
    await removeHeartbeats(keys, heartbeats, report);
  };
  return { toDelete: [...queues, ...heartbeats.map(({ key }) => key)], report, failure, execute };
}
