import type { AlertKind, AlertMessage } from '@bls/protocol';

export interface AlertChannel {
  name: string;
  type: 'webhook' | 'alertmanager';
  language: 'en' | 'zh';
  /** Name patterns. */
  projects: string[];
  /** A project must carry all of these. */
  labels: Record<string, string>;
  kinds: AlertKind[];
  /** The body, in whose texts `{{title}}` and the like are filled in. */
  template?: unknown;
  signature?: { kind: string };
}

export type WebhookAnswer =
  { kind: 'answered'; httpStatus: number; body: string } | { kind: 'unanswered'; reason: string };

export interface AlertWebhooks {
  /** Posts JSON to the channel's address, which is a secret and so never part of an answer. */
  post(channel: string, id: AlertMessage['id'], body: unknown): Promise<WebhookAnswer>;
}
