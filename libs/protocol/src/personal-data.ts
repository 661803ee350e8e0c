import type { LogLine } from './logs.js';

/** Stands in for a masked value. */
export const MASK = '[masked]';

export const MASK_KINDS = ['phone-cn', 'id-card-cn', 'bank-card', 'email', 'jwt'] as const;
export type MaskKind = (typeof MASK_KINDS)[number];

/** The answer to a dry run. */
export interface PurgePreview {
  matched: number;
  /** A few of the newest matches in Redis, masked. */
  sample: LogLine[];
  /** True when not every line could be looked at, so that more may match. */
  unfinished: boolean;
}

/** Status 202 */
export interface PurgeAccepted {
  purgeId: string;
}

export type PurgeStage = 'lines' | 'history' | 'records';

/** `GET /api/logs/purges/{purgeId}` */
export interface Purge {
  purgeId: string;
  project: string;
  status: 'running' | 'done' | 'failed';
  /** Lines removed so far. */
  removed: number;
  removedRecords: number;
  stage: PurgeStage;
  /** The share of the lines in Redis that have been looked at, from 0 to 1. */
  progress: number;
  requestedBy: string;
  requestedAt: string;
  endedAt?: string;
  /** Why it failed, or what a running purge is waiting for. */
  reason?: string;
}

/** `GET /api/logs/purges`: newest first. */
export interface Purges {
  purges: Purge[];
}
