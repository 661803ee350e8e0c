import type { RecordRule } from '@bls/protocol';

export const MAX_RECORDS_PER_USER = 10_000;

export interface ProjectRecordSettings {
  recordRules?: readonly RecordRule[];
  recordsFromLogs?: boolean;
  recordsPerUser?: number;
  logTimezone?: string;
}

export type RecordPolicy = ReturnType<typeof recordPolicy>;

export function recordPolicy(own: ProjectRecordSettings, defaults: { zone: string; keepPerUser: number }) {
  // A project's own rules come before the default one, which reads the fields `userId` and `operation`.
  const rules: RecordRule[] = own.recordsFromLogs === false ? [] : [...(own.recordRules ?? []), {}];
  return {
    rules,
    zone: own.logTimezone ?? defaults.zone,
    keepPerUser: own.recordsPerUser ?? defaults.keepPerUser,
  };
}
