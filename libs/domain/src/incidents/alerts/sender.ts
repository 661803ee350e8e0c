import type { Alert } from '../stored-values.js';
import { alertMessage } from './message.js';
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
  async send(channel: AlertChannel, id: string, alert: Alert): Promise<AlertFailure | null> {
    const message = alertMessage(id, alert, channel.language, this.consoleUrl);
    const body = channel.template === undefined ? message : templateBody(channel, message);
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
