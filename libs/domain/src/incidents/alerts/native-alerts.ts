import { iso, type AlertKind, type AlertMessage } from '@bls/protocol';
import { HOUR, MINUTE, type Millis } from '../../time/index.js';
import { NEW_ERROR_RULE } from '../log-alerts/judgement.js';
import type { Alert, AlertItem, NativeAlert } from '../stored-values.js';

/** Alertmanager's names, which are those of the shipped Prometheus rules where both exist. */
const NAMES: Partial<Record<AlertKind, [alertname: string, severity: string]>> = {
  offline: ['BlsProjectOffline', 'critical'],
  degraded: ['BlsProjectDegraded', 'warning'],
  flapping: ['BlsProjectFlapping', 'warning'],
  blind: ['BlsConsoleBlind', 'critical'],
  sighted: ['BlsConsoleBlind', 'critical'],
  'log-firing': ['BlsLogRuleFiring', 'warning'],
  'log-unknown': ['BlsLogRuleUnknown', 'warning'],
  'new-error': ['BlsNewError', 'warning'],
  'approval-needed': ['BlsApprovalNeeded', 'info'],
  'rollout-halted': ['BlsRolloutHalted', 'warning'],
  test: ['BlsTest', 'info'],
};

/** The kinds that do not follow from stored state, with how long each fires. `blind` is repeated while it lasts. */
export const EVENT_LENGTHS: Partial<Record<AlertKind, Millis>> = {
  'new-error': HOUR,
  'approval-needed': HOUR,
  'rollout-halted': HOUR,
  test: 5 * MINUTE,
  blind: 5 * MINUTE,
  sighted: 0,
};

/** A project's labels under names that Prometheus takes. */
export function prometheusLabels(labels: Record<string, string>): Record<string, string> {
  const named = Object.entries(labels).map(
    ([name, value]) => [name.replace(/\W|^(?=\d)/g, '_'), value] as const,
  );
  return Object.fromEntries(named);
}

/** An alert about at most one project and one thing, as Alertmanager takes it, but for its end. */
export function nativeAlert(alert: Alert, { title, text, link }: AlertMessage): NativeAlert {
  const [alertname = '', severity = ''] = NAMES[alert.kind] ?? [];
  const [[project], [item] = []] = [alert.projects, alert.items];
  const labels = {
    ...prometheusLabels(alert.labels ?? {}),
    ...(project !== undefined && { project }),
    ...(item && subjectOf(item)),
    alertname,
    severity,
  };
  const annotations = { summary: title, description: text };
  return { labels, annotations, startsAt: iso(alert.since ?? alert.at), generatorURL: link ?? undefined };
}

/** The label that tells one alert from others of its name and project. */
function subjectOf(item: AlertItem): Record<string, string> {
  if ('rule' in item) return { rule: item.rule.name };
  if ('ruleName' in item) return { rule: item.ruleName ?? NEW_ERROR_RULE };
  return 'commandId' in item
    ? { command_id: item.commandId }
    : { error_group: item.groups[0]?.groupId ?? '' };
}
