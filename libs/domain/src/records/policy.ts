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

type RecordDefaults = Omit<ProjectRecordPolicy, 'rules'>;

/** `settingsOf` gives the same object until the project's settings change. */
export function recordPolicies(
  settingsOf: (project: string) => ProjectRecordSettings,
  defaults: RecordDefaults,
): RecordPolicies {
  const policies = new WeakMap<ProjectRecordSettings, ProjectRecordPolicy>();
  return (project) => {
    const settings = settingsOf(project);
    const policy = policies.get(settings) ?? recordPolicy(settings, defaults);
    policies.set(settings, policy);
    return policy;
  };
}

/** A project's own rules come before the default one, and do not replace it. */
function recordPolicy(
  { recordRules = [], recordsFromLogs = true, recordsPerUser, logTimezone }: ProjectRecordSettings,
  defaults: RecordDefaults,
): ProjectRecordPolicy {
  return {
    rules: recordsFromLogs ? [...recordRules, DEFAULT_RULE] : [],
    zone: logTimezone ?? defaults.zone,
    keepPerUser: recordsPerUser ?? defaults.keepPerUser,
  };
}
