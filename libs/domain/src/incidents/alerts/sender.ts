import { iso } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { Alert, NativeAlert } from '../stored-values.js';
import { alertMessage } from './message.js';
import { EVENT_LENGTHS, nativeAlert } from './native-alerts.js';
import type { AlertChannel, AlertWebhooks, WebhookAnswer } from './ports.js';
import { templateBody } from './template.js';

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
  let fields: Record<string, unknown> | null;
  try {
    fields = JSON.parse(body) as Record<string, unknown> | null;
  } catch {
    return false;
  }
  // A team's own receiver may say success as `code: 200`.
  const isError = (code: unknown) => Math.abs(Number(code)) > 0 && Number(code) !== 200;
  return fields?.ok === false || [fields?.errcode, fields?.code, fields?.StatusCode].some(isError);
}
