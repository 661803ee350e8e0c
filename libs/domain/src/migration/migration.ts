import {
  because,
  HEARTBEAT_LIST_KEY,
  MIGRATED_FROM,
  type MigrationRequest,
  type MigrationResult,
  type SkippedKey,
  type MigratedProject,
} from '@bls/protocol';
import { chunk, pick, difference, sortBy } from 'es-toolkit';
import { ifRefused, Refusal } from '../refusal/index.js';
import { parseHeartbeat } from '../registry/index.js';
import { DAY, SECOND, type Millis } from '../time/index.js';
import { readLegacyHeartbeats, skipping, type LegacyHeartbeat } from './legacy-key-scan.js';
import { type Plan, removeHeartbeats, failureOf } from './plan.js';
import type { MigrationPorts } from './ports.js';
import { readStandings, standingAmong } from './registry-contents.js';

const ENTRIES_A_PUSH = 200;
const CONFIRM_WITHIN = 10 * SECOND;
const ASK_EVERY = SECOND / 4;

type Report = Omit<MigrationResult, 'success' | 'message' | 'dryRun'>;

/** Moves the heartbeats of deprecated `{projectName}_项目心跳` keys onto the shared list. */
export async function planMigration(ports: MigrationPorts, request: MigrationRequest): Promise<Plan<Report>> {
  const { keys, timer } = ports;
  const { dryRun, deleteOldKeys = false } = request;
  const { valid, invalid } = await readLegacyHeartbeats(keys);
  const { fresh, skipped } = await chooseFresh(ports, valid);
  const report: Report = {
    ...imported(dryRun ? fresh : []),
    skipped: [...invalid, ...skipped],
    listKey: HEARTBEAT_LIST_KEY,
    deleteOldKeys,
    deleted: [],
    kept: [],
  };
  const execute = async () => {
    for (const step of chunk(fresh, ENTRIES_A_PUSH)) {
      await keys.appendHeartbeats(step.map((each) => entryOf(each, timer.now())));
      Object.assign(report, imported([...report.projects, ...step]));
    }
    const { unconfirmed, failure } = await confirm(ports, valid);
    if (failure === null) uncount(unconfirmed, report);
    if (!deleteOldKeys) return;
    const why = failure === null ? because('key-not-listed') : { reason: failure };
    report.kept = unconfirmed.map((heartbeat) => skipping(heartbeat, 'not-confirmed', why));
    await removeHeartbeats(keys, difference(valid, unconfirmed), report);
    const message = `${unconfirmed.length} old keys were not deleted. ${why.reason}`;
    if (unconfirmed.length > 0) throw new Refusal('unavailable', 'not-confirmed', message);
  };
  const toDelete = deleteOldKeys ? valid.map(({ key }) => key) : [];
  return { toImport: fresh.map(({ key }) => key), toDelete, report, execute };
}

function imported(heartbeats: MigratedProject[]): Pick<Report, 'projects' | 'migrated'> {
  const projects = heartbeats.map((each) => pick(each, ['projectName', 'apiBaseUrl', 'lastActiveAt']));
  return { projects, migrated: projects.length };
}

async function chooseFresh({ keys, directory }: MigrationPorts, valid: LegacyHeartbeat[]) {
  // The list is asked first: whatever compaction has dropped from it by then, the registry has.
  const newest = new Map(valid.map(({ projectName }) => [projectName, -1]));
  for await (const page of valid.length > 0 ? keys.heartbeatPages() : []) {
    for (const parsed of page.map((entry) => parseHeartbeat(entry))) {
      if (!parsed.ok) continue;
      const { projectName, lastActiveAt } = parsed.heartbeat;
      if (lastActiveAt > (newest.get(projectName) ?? Infinity)) newest.set(projectName, lastActiveAt);
    }
  }
  // Importing needs no registry, since every reader lets the newest heartbeat win. Deleting does.
  const standingOf = await readStandings(directory).catch(ifRefused(() => standingAmong([], [])));
  const fresh: LegacyHeartbeat[] = [];
  const skipped: SkippedKey[] = [];
  for (const heartbeat of valid) {
    const { projectName, lastActiveAt } = heartbeat;
    if (standingOf(heartbeat) === 'removed') {
      skipped.push(skipping(heartbeat, 'removed', because('key-of-removed-project')));
    } else if (lastActiveAt <= (newest.get(projectName) ?? -1) || standingOf(heartbeat) === 'older') {
      skipped.push(skipping(heartbeat, 'up-to-date', because('key-up-to-date')));
    } else {
      newest.set(projectName, lastActiveAt);
      fresh.push(heartbeat);
    }
  }
  return { fresh: sortBy(fresh, ['key']), skipped };
}

/** Waits until the registry lists each project, or has removed it. */
async function confirm({ directory, timer }: MigrationPorts, valid: LegacyHeartbeat[]) {
  let unconfirmed = valid;
  const failure = await failureOf(async () => {
    for (const deadline = timer.now() + CONFIRM_WITHIN; unconfirmed.length > 0;) {
      const standingOf = await readStandings(directory);
      unconfirmed = unconfirmed.filter((heartbeat) => standingOf(heartbeat) === 'unlisted');
      if (timer.now() >= deadline) return;
      if (unconfirmed.length > 0) await timer.pause(ASK_EVERY);
    }
  });
  return { unconfirmed, failure };
}

/** The registry refuses a project past `MAX_PROJECTS`, and such a project is not imported. */
function uncount(unlisted: LegacyHeartbeat[], report: Report): void {
  const names = new Set<string | undefined>(unlisted.map(({ projectName }) => projectName));
  Object.assign(report, imported(report.projects.filter(({ projectName }) => !names.has(projectName))));
  report.skipped = [
    ...report.skipped.filter(({ code, projectName }) => code !== 'up-to-date' || !names.has(projectName)),
    ...unlisted.map((heartbeat) => skipping(heartbeat, 'not-confirmed', because('key-not-listed'))),
  ];
}

/** A recent heartbeat is marked, so that no alert says "offline" of an application that only writes the old key. */
function entryOf({ heartbeat, key, lastActiveAt }: LegacyHeartbeat, now: Millis): string {
  const metadata = { ...heartbeat.metadata, [MIGRATED_FROM]: key };
  return JSON.stringify(now - lastActiveAt > DAY ? heartbeat : { ...heartbeat, metadata });
}
