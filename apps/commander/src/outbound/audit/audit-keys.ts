import { isLongRunning, summaryOfEntry, type EntrySummary } from '@bls/domain';
import type { AuditEntry, ShownPhase } from '@bls/protocol';

/** One hash tag, so that an entry, its indexes and its idempotency key change in one step on a cluster. */
const PREFIX = 'bls:commands:{trail}';

/** What the key, the facts and the index members of an entry cost beside its text. */
const OVERHEAD_BYTES = 600;

export const auditKeys = {
  facts: `${PREFIX}:facts`,
  due: `${PREFIX}:due`,
  rollouts: `${PREFIX}:rollouts`,
  all: `${PREFIX}:all`,
  longRunning: `${PREFIX}:long-running`,
  keyTimes: `${PREFIX}:once-times`,
  entry: (commandId: string) => `${PREFIX}:entry:${commandId}`,
  once: (key: string) => `${PREFIX}:once:${key}`,
  phase: (phase: ShownPhase) => `${PREFIX}:status:${phase}`,
  // The name is not last, or a scan for producers' suffixes could take this for one of their keys.
  project: (projectName: string) => `${PREFIX}:project:${projectName}:ids`,
};

type StoredSummary = [
  bytes: number,
  kind: EntrySummary['kind'],
  phases: ShownPhase[],
  projectName: string | null,
  requestedBy: string,
  finishedAt?: number | null,
];

export function storedSummary(entry: AuditEntry, storedText = ''): EntrySummary {
  return summaryOfEntry(entry, Buffer.byteLength(storedText) + OVERHEAD_BYTES);
}

export function encodeSummary(summary: EntrySummary): string {
  const { bytes, kind, phases, projectName, requestedBy, finishedAt = null } = summary;
  const stored: StoredSummary = [bytes, kind, phases, projectName, requestedBy, finishedAt];
  return JSON.stringify(stored);
}

export function decodeSummary(commandId: string, text: string): EntrySummary {
  const [bytes, kind, phases, projectName, requestedBy, finishedAt] = JSON.parse(text) as StoredSummary;
  return { commandId, bytes, kind, phases, projectName, requestedBy, finishedAt: finishedAt ?? undefined };
}

export function indexesOf(entry: AuditEntry): string[] {
  const { phases, projectName } = storedSummary(entry);
  return indexKeys(phases, projectName, isLongRunning(entry));
}

export function indexKeys(
  phases: readonly ShownPhase[],
  projectName: string | null,
  longRunning: boolean,
): string[] {
  return [
    auditKeys.all,
    ...phases.map(auditKeys.phase),
    ...(projectName === null ? [] : [auditKeys.project(projectName)]),
    ...(longRunning ? [auditKeys.longRunning] : []),
  ];
}
