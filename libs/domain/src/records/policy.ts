import type { RecordRule } from '@bls/protocol';
import type { ProjectRecordPolicy, RecordPolicies } from './ports.js';
import { DEFAULT_RULE } from './rule.js';

export const MAX_RECORDS_PER_USER = 10_000;

export interface ProjectRecordSettings {
  recordRules?: readonly RecordRule[];
  recordsFromLogs?: boolean;
  recordsPerUser?: number;
  logTimezone?: string;
}

export function recordPolicies(
  settingsOf: (project: string) => ProjectRecordSettings,
  defaults: Omit<ProjectRecordPolicy, 'rules'>,
): RecordPolicies {
  return (project) => {
    const { recordRules = [], recordsFromLogs = true, recordsPerUser, logTimezone } = settingsOf(project);
    return {
      // A project's own rules come before the default one, and do not replace it.
      rules: recordsFromLogs ? [...recordRules, DEFAULT_RULE] : [],
      zone: logTimezone ?? defaults.zone,
      keepPerUser: recordsPerUser ?? defaults.keepPerUser,
    };
  };
}
