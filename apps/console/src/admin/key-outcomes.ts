import type { CleanupResult, Explained, MigrationResult, SkipCode, SkippedKey } from '@bls/protocol';

export type MaintenanceResult = CleanupResult & Partial<Pick<MigrationResult, 'projects' | 'skipped'>>;

export interface KeyOutcome {
  outcome: 'import' | 'delete' | 'skip' | 'keep';
  name: string;
  detail: Explained | null;
  /** A person has to correct the key, or decide about it. */
  problem: boolean;
}

const ROUTINE: SkipCode[] = ['up-to-date', 'removed'];

/** What a migration or a clean-up does with each key, with the problems first. */
export function keyOutcomes({ projects = [], skipped = [], deleted, kept }: MaintenanceResult): KeyOutcome[] {
  const left =
    (outcome: 'skip' | 'keep') =>
    ({ key, reason, why, code }: SkippedKey): KeyOutcome => ({
      outcome,
      name: key,
      detail: { reason, why },
      problem: !ROUTINE.includes(code),
    });
  return [
    ...projects.map(({ projectName, apiBaseUrl }): KeyOutcome => ({
      outcome: 'import',
      name: projectName,
      detail: apiBaseUrl === null ? null : { reason: apiBaseUrl },
      problem: false,
    })),
    ...deleted.map((key): KeyOutcome => ({ outcome: 'delete', name: key, detail: null, problem: false })),
    ...skipped.map(left('skip')),
    ...kept.map(left('keep')),
  ].toSorted((a, b) => Number(b.problem) - Number(a.problem));
}
