import type { LocalText } from './operations.js';

export type AlertKind =
  | 'offline'
  | 'degraded'
  | 'recovered'
  | 'flapping'
  | 'blind'
  | 'sighted'
  | 'test'
  | 'log-firing'
  | 'log-resolved'
  | 'log-unknown'
  | 'log-judged'
  | 'new-error'
  | 'approval-needed'
  | 'rollout-halted';

/** What a webhook receives when its channel has no template. */
export interface AlertMessage {
  /** The same on every retry, and sent as `Idempotency-Key` too. */
  id: string;
  kind: AlertKind;
  title: string;
  text: string;
  /** Empty for `blind`, `sighted` and `test`. */
  projects: string[];
  /** Null without `CONSOLE_URL`. */
  link: string | null;
  /** ISO 8601. */
  time: string;
}

export interface AlertDelivery {
  id: string;
  channel: string;
  kind: AlertKind;
  title: string;
  /** The title in each language of the console. */
  titles: LocalText;
  raisedAt: number;
  state: 'pending' | 'delivered' | 'abandoned';
  attempts: number;
  /** Why the last attempt failed. */
  error?: string;
}

/** `GET /api/alerts` */
export interface AlertsReport {
  channels: { name: string; language: 'en' | 'zh'; projects: string[] }[];
  /** Those that wait, and the latest that ended; newest first. */
  deliveries: AlertDelivery[];
}

/** `POST /api/alerts/test` answers 200 whatever the webhooks said. */
export interface AlertTestReport {
  results: { channel: string; delivered: boolean; error?: string }[];
}
