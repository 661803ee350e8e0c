import type { LogLine } from './logs.js';
import type { Explained } from './wording/reasons.js';

/** Stands in for a masked value. */
export const MASK = '[masked]';

export const MASK_KINDS = ['phone-cn', 'id-card-cn', 'bank-card', 'email', 'jwt'] as const;
export type MaskKind = (typeof MASK_KINDS)[number];

export interface MatchedValue {
  project: string;
  /** The field's path. Empty for a word in a text. */
  field: string;
  value: string;
  lines: number;
}

/** The answer to a dry run. */
export interface PurgePreview {
  matched: number;
  /** The values that matched, masked, with the most lines first. A line with several counts under each. */
  values: MatchedValue[];
  /** How many more values matched than `values` has room for. */
  otherValues: number;
  /** A few of the newest matches, masked. */
  sample: LogLine[];
  /** True when not every line could be looked at, so that more may match. */
  unfinished: boolean;
}

/** Status 202 */
export interface PurgeAccepted {
  purgeId: string;
}

export type PurgeStage = 'lines' | 'history' | 'records' | 'files';

/** `GET /api/logs/purges/{purgeId}` */
export interface Purge {
  purgeId: string;
  /** For an erasure, the projects or patterns that it covers, joined by commas. */
  project: string;
  erasure?: true;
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
  why?: Explained['why'];
}

/** `GET /api/logs/purges`: newest first. */
export interface Purges {
  purges: Purge[];
}
