import type { LogAlertRule } from '@bls/protocol';
import type { RegistryState } from '../../registry/index.js';
import { compareText } from '../../text/index.js';
import { incidentsOf } from '../incident-state.js';
import type { Judgement, RuleRecord } from '../stored-values.js';
import type { LogAlertPolicy } from './ports.js';
import { keyOfRule } from './threshold-rules.js';

/** Each round stores a record for every rule, in one commit. */
export const MAX_JUDGED = 5000;

export interface WantedAlert {
  project: string;
  /** Null for `alertOnNewError`. */
  rule: LogAlertRule | null;
  /** False past `MAX_JUDGED`. The projects with the most rules lose their last ones. */
  isJudged: boolean;
}

/**
 * What the config file asks for, by project name. A `match` entry covers the projects that have heartbeats or
 * logs. When `withLogs` is not known, the projects that were judged before stand in for it.
 */
export function wantedAlerts(
  state: RegistryState,
  alerts: LogAlertPolicy,
  withLogs: readonly string[] | null,
): WantedAlert[] {
  const { names, byPattern } = alerts.configured();
  const { logRules, newErrorWatches } = incidentsOf(state);
  const judgedBefore = () => [
    ...[...logRules.values()].map(({ project }) => project),
    ...newErrorWatches.rows.keys(),
  ];
  const others = byPattern ? [...state.projects.rows.keys(), ...(withLogs ?? judgedBefore())] : [];
  const wanted = [...new Set([...names, ...others])].sort(compareText).flatMap((project) => {
    const { rules, onNewError } = alerts.of(project);
    const own = onNewError ? [...rules, null] : rules;
    return own.map((rule, place) => ({ project, rule, rank: rule ? place : -1 }));
  });
  const judged = new Set(wanted.toSorted((a, b) => a.rank - b.rank).slice(0, MAX_JUDGED));
  return wanted.map((each) => ({ project: each.project, rule: each.rule, isJudged: judged.has(each) }));
}

export function recordOf(
  state: RegistryState,
  { project, rule }: WantedAlert,
): (Judgement & Partial<RuleRecord>) | undefined {
  const { logRules, newErrorWatches } = incidentsOf(state);
  return rule ? logRules.get(keyOfRule({ project, rule })) : newErrorWatches.get(project);
}
