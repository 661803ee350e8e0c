import { iso, type AlertKind, type AlertMessage } from '@bls/protocol';
import { attempt, mapKeys } from 'es-toolkit';
import type { StateRepository } from '../../registry/index.js';
import { HOUR, MINUTE, type Millis } from '../../time/index.js';
import type { Alert, AlertItem, NativeAlert } from '../incident-state.js';
import { NEW_ERROR_RULE } from '../log-alerts/judgement.js';
import type { AlertWebhooks, AlertChannel, WebhookAnswer } from '../ports.js';
import { alertMessage } from './message.js';
import { templateBody } from './template.js';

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

/** `refused` means that the receiver understood and said no, so trying for long would not help. */
export type AlertFailure = { reason: string; refused: boolean };

export class AlertSender {
  constructor(
    private readonly webhooks: AlertWebhooks,
    private readonly consoleUrl: string | undefined,
    private readonly onAttempt: (channel: string, failure: AlertFailure | null) => void,
  ) {}

  /** One attempt. Gives null when the message was delivered. */
  send(channel: AlertChannel, id: string, alert: Alert, now: Millis): Promise<AlertFailure | null> {
    if (channel.type === 'alertmanager') {
      const endsAt = iso(now + (EVENT_LENGTHS[alert.kind] ?? 0));
      return this.post(channel, id, [{ ...this.native(channel, alert), endsAt }]);
    }
    const message = alertMessage(id, alert, channel.language, this.consoleUrl);
    return this.post(channel, id, channel.template === undefined ? message : templateBody(channel, message));
  }

  native(channel: AlertChannel, alert: Alert): NativeAlert {
    return nativeAlert(alert, alertMessage('', alert, channel.language, this.consoleUrl));
  }

  async post(channel: AlertChannel, id: string, body: unknown): Promise<AlertFailure | null> {
    const failure = failureIn(await this.webhooks.post(channel.name, id, body));
    this.onAttempt(channel.name, failure);
    return failure;
  }
}

/** What each class that sends alerts is made from. */
export type AlertParts = {
  repository: StateRepository;
  sender: AlertSender;
  channels: () => readonly AlertChannel[];
};

export function failureIn(answer: WebhookAnswer): AlertFailure | null {
  if (answer.kind === 'unanswered') return { reason: answer.reason, refused: false };
  const { httpStatus, body } = answer;
  const succeeded = httpStatus >= 200 && httpStatus < 300;
  if (succeeded && !reportsError(body)) return null;
  return {
    reason: `it answered ${httpStatus}: ${body.trim().slice(0, 200)}`,
    refused: httpStatus < 500 && httpStatus !== 408 && httpStatus !== 429,
  };
}

/** DingTalk and WeCom put `errcode` in a 200, Feishu `code`, and Slack's Web API `ok`. */
function reportsError(body: string): boolean {
  const [, fields] = attempt(() => JSON.parse(body) as Record<string, unknown> | null);
  // A team's own receiver may say success as `code: 200`.
  const isError = (code: unknown) => Math.abs(Number(code)) > 0 && Number(code) !== 200;
  return fields?.ok === false || [fields?.errcode, fields?.code, fields?.StatusCode].some(isError);
}

/** A project's labels under names that Prometheus takes. */
export function prometheusLabels(labels: Record<string, string>): Record<string, string> {
  return mapKeys(labels, (_, name) => name.replace(/\W|^(?=\d)/g, '_'));
}

/** An alert about at most one project and one thing, as Alertmanager takes it, but for its end. */
function nativeAlert(alert: Alert, { title, text, link }: AlertMessage): NativeAlert {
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
