import { shownPhase, type AuditEntry } from '@bls/protocol';
import { MINUTE } from '../../time/index.js';
import type { EntrySummary } from './audit-store.js';

/** Entries are kept in the order of their start. Those that last longer than this are also listed apart. */
export const LONG_RUN = MINUTE;

export function isLongRunning({ createdAt, finishedAt }: AuditEntry): boolean {
  return finishedAt === undefined || finishedAt - createdAt > LONG_RUN;
}

export function summaryOf(entry: AuditEntry, bytes: number): EntrySummary {
  const { commandId, kind, status, requestedBy, finishedAt } = entry;
  const phases = [...new Set([status, shownPhase(entry)])];
  return { commandId, kind, phases, projectName: projectOf(entry), requestedBy, bytes, finishedAt };
}

export function projectOf(entry: AuditEntry): string | null {
  return entry.kind === 'command' ? entry.projectName : null;
}
