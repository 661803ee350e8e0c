import {
  because,
  HEARTBEAT_LIST_KEY,
  MAINTENANCE_MESSAGES,
  MIGRATED_FROM,
  type Heartbeat,
  type MigrationRequest,
  type MigrationResult,
  type SkippedKey,
} from '@bls/protocol';
import { chunk, pick } from 'es-toolkit';
import type { CommandTimer, ProjectDirectory } from '../commands/index.js';
import { ifRefused, Refusal } from '../refusal/index.js';
import { DAY, SECOND, type Millis } from '../time/index.js';
import {
  newestOnList,
  readLegacyHeartbeats,
  skipping,
  STEP,
  type LegacyHeartbeat,
} from './legacy-key-scan.js';
import {
  checkPreview,
  failureOf,
  removeHeartbeats,
  type MaintenanceFields,
  type MaintenanceRunner,
} from './maintenance-runner.js';
import type { LegacyKeys, SharedHeartbeats } from './ports.js';
import { RegistryContents } from './registry-contents.js';

const CONFIRM_WITHIN = 10 * SECOND;
const ASK_EVERY = SECOND / 4;

export interface MigrationParts {
  keys: LegacyKeys;
  list: SharedHeartbeats;
  directory: ProjectDirectory;
  timer: CommandTimer;
  runner: Pick<MaintenanceRunner, 'run'>;
}

export type MaintenanceRequester = Pick<MaintenanceFields, 'requestedBy' | 'requestId'>;

/** Moves the heartbeats of deprecated `{projectName}_项目心跳` keys onto the shared list. */
export class HeartbeatMigration {
  constructor(private readonly parts: MigrationParts) {}

  migrateHeartbeatData(
    { dryRun, deleteOldKeys, previewDigest }: MigrationRequest,
    requester: MaintenanceRequester,
  ): Promise<MigrationResult> {
    const flags = { dryRun: dryRun ?? false, deleteOldKeys: deleteOldKeys ?? false };
    if (flags.dryRun) return this.migrate(flags, previewDigest);
    return this.parts.runner.run(
      { kind: 'migration', ...requester, deleteOldKeys: flags.deleteOldKeys },
      () => this.migrate(flags, previewDigest),
    );
  }

  private async migrate(
    flags: { dryRun: boolean; deleteOldKeys: boolean },
    previewed: string | undefined,
  ): Promise<MigrationResult> {
    const { valid, invalid } = await readLegacyHeartbeats(this.parts.keys);
    const { fresh, skipped } = await this.chooseFresh(valid);
    const toDelete = flags.deleteOldKeys ? valid.map(({ key }) => key).sort() : [];
    const previewDigest = checkPreview([fresh.map(({ key }) => key), toDelete], previewed);
    const result: MigrationResult = {
      success: true,
      message: MAINTENANCE_MESSAGES.migration(null),
      migrated: 0,
      projects: [],
      skipped: [...invalid, ...skipped],
      listKey: HEARTBEAT_LIST_KEY,
      ...flags,
      deleted: flags.dryRun ? toDelete : [],
      kept: [],
      ...(flags.dryRun && { previewDigest }),
    };

    const failure = await failureOf(async () => {
      await this.import(fresh, result);
      if (flags.dryRun) return;
      const { unconfirmed, why, isKnown } = await this.confirm(valid);
      if (isKnown) uncount(unconfirmed, result);
      if (!flags.deleteOldKeys) return;
      result.kept = [...unconfirmed].map((heartbeat) => skipping(heartbeat, 'not-confirmed', why));
      await removeHeartbeats(
        this.parts.keys,
        valid.filter((each) => !unconfirmed.has(each)),
        result,
      );
      const message = `${unconfirmed.size} old keys were not deleted. ${why.reason}`;
      if (unconfirmed.size > 0) throw new Refusal('unavailable', 'not-confirmed', message);
    });
    result.deleted.sort();
    return failure === null
      ? result
      : { ...result, success: false, message: MAINTENANCE_MESSAGES.migration(failure) };
  }

  /** The list is asked first: whatever compaction has dropped from it by then, the registry has. */
  private async chooseFresh(valid: LegacyHeartbeat[]) {
    const listed = await newestOnList(this.parts.list, valid);
    // Importing needs no registry, since every reader lets the newest heartbeat win. Deleting does.
    const registry = await RegistryContents.read(this.parts.directory).catch(
      ifRefused(() => new RegistryContents()),
    );
    const fresh: LegacyHeartbeat[] = [];
    const skipped: SkippedKey[] = [];
    for (const heartbeat of valid) {
      const { projectName, lastActiveAt } = heartbeat;
      if (registry.ignores(heartbeat)) {
        skipped.push(skipping(heartbeat, 'removed', because('key-of-removed-project')));
      } else if (lastActiveAt <= (listed.get(projectName) ?? -1) || registry.hasNewerThan(heartbeat)) {
        skipped.push(skipping(heartbeat, 'up-to-date', because('key-up-to-date')));
      } else {
        listed.set(projectName, lastActiveAt);
        fresh.push(heartbeat);
      }
    }
    return { fresh: fresh.sort((a, b) => (a.key < b.key ? -1 : 1)), skipped };
  }

  private async import(fresh: LegacyHeartbeat[], result: MigrationResult): Promise<void> {
    for (const step of chunk(fresh, STEP)) {
      if (!result.dryRun)
        await this.parts.list.append(step.map((each) => entryOf(each, this.parts.timer.now())));
      result.projects.push(...step.map((each) => pick(each, ['projectName', 'apiBaseUrl', 'lastActiveAt'])));
      result.migrated = result.projects.length;
    }
  }

  /** Waits until the registry lists each project, or has removed it. */
  private async confirm(valid: LegacyHeartbeat[]) {
    const { directory, timer } = this.parts;
    let waiting = valid;
    const failure = await failureOf(async () => {
      for (const deadline = timer.now() + CONFIRM_WITHIN; waiting.length > 0;) {
        const registry = await RegistryContents.read(directory);
        waiting = waiting.filter((heartbeat) => !registry.lists(heartbeat) && !registry.ignores(heartbeat));
        if (timer.now() >= deadline) return;
        if (waiting.length > 0) await timer.pause(ASK_EVERY);
      }
    });
    const why = failure === null ? because('key-not-listed') : { reason: failure };
    return { unconfirmed: new Set(waiting), why, isKnown: failure === null };
  }
}

/** The registry refuses a project past `MAX_PROJECTS`, and such a project is not imported. */
function uncount(unlisted: Set<LegacyHeartbeat>, result: MigrationResult): void {
  const names = new Set<string | undefined>([...unlisted].map(({ projectName }) => projectName));
  result.projects = result.projects.filter(({ projectName }) => !names.has(projectName));
  result.migrated = result.projects.length;
  result.skipped = [
    ...result.skipped.filter(({ code, projectName }) => code !== 'up-to-date' || !names.has(projectName)),
    ...[...unlisted].map((heartbeat) => skipping(heartbeat, 'not-confirmed', because('key-not-listed'))),
  ];
}

/** A recent heartbeat is marked, so that no alert says "offline" of an application that only writes the old key. */
function entryOf({ entry, key, lastActiveAt }: LegacyHeartbeat, now: Millis): string {
  if (now - lastActiveAt > DAY) return entry;
  const heartbeat = JSON.parse(entry) as Heartbeat;
  return JSON.stringify({ ...heartbeat, metadata: { ...heartbeat.metadata, [MIGRATED_FROM]: key } });
}
