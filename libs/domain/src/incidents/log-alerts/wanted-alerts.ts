import { compareText } from '../../text/index.js';
import type { RegistryState } from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import type { LogAlertPolicy } from './ports.js';
import type { ProjectRule } from './threshold-rules.js';

/** This many rules are judged, and this many projects are watched for new errors. */
export const MAX_JUDGED = 1000;

/**
 * What the config file asks for, by project name. A `match` entry covers the projects that have heartbeats or
 * logs. When `withLogs` is not known, the projects that were judged before stand in for it.
 */
export function wantedAlerts(
  state: RegistryState,
  alerts: LogAlertPolicy,
  withLogs: readonly string[] | null,
): { rules: ProjectRule[]; watched: string[] } {
  const { names, byPattern } = alerts.configured();
  const judgedBefore = () => [
    ...[...incidentsOf(state).logRules.values()].map(({ project }) => project),
    ...incidentsOf(state).newErrorWatches.rows.keys(),
  ];
  const others = byPattern ? [...state.projects.rows.keys(), ...(withLogs ?? judgedBefore())] : [];
  const projects = [...new Set([...names, ...others])].sort(compareText);
  return {
    rules: projects.flatMap((project) => alerts.of(project).rules.map((rule) => ({ project, rule }))),
    watched: projects.filter((project) => alerts.of(project).onNewError),
  };
}
