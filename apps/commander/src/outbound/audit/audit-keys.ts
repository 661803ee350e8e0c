import { isLongRunning, summaryOfEntry, type EntrySummary } from '@bls/domain';
import type { AuditEntry, ShownPhase } from '@bls/protocol';
import { zipObject } from 'es-toolkit';

/** One hash tag, so that an entry, its indexes and its idempotency key change in one step on a cluster. */
const PREFIX = 'bls:commands:{trail}';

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

/** A summary is stored as a JSON array of these. The scripts read the size from its start. */
const SUMMARY_FIELDS = ['bytes', 'kind', 'phases', 'projectName', 'requestedBy', 'finishedAt'] as const;

export function encodeSummary(summary: EntrySummary): string {
  return JSON.stringify(SUMMARY_FIELDS.map((field) => summary[field]));
}

export function decodeSummary(commandId: string, text: string): EntrySummary {
  const stored = zipObject(SUMMARY_FIELDS, JSON.parse(text) as unknown[]) as EntrySummary;
  return { ...stored, commandId, finishedAt: stored.finishedAt ?? undefined };
}

export function indexesOf(entry: AuditEntry): string[] {
  return indexKeys(summaryOfEntry(entry, 0), isLongRunning(entry));
}

export function indexKeys(summary: Pick<EntrySummary, 'phases' | 'projectName'>, longRunning: boolean) {
  return [
    auditKeys.all,
    ...summary.phases.map(auditKeys.phase),
    ...(summary.projectName === null ? [] : [auditKeys.project(summary.projectName)]),
    ...(longRunning ? [auditKeys.longRunning] : []),
  ];
}
