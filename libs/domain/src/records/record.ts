import { iso, type OperationRecord } from '@bls/protocol';
import { pick } from 'es-toolkit';
import type { Millis } from '../time/index.js';

export const RECORD_PARTS = ['userId', 'operation', 'status', 'result', 'startTime'] as const;
export type RecordPart = (typeof RECORD_PARTS)[number];

/** In characters. */
export const RECORD_LIMITS = { userId: 200, operation: 200, status: 200, result: 2000 } as const;

export interface RecordContent {
  userId: string;
  operation: string;
  status: string;
  result: string;
  startTime: Millis;
  cut: boolean;
  /** The other fields of a posted record, and how many more did not fit. */
  fields?: Record<string, unknown>;
  omittedFields?: number;
}

/** A record's source tells it from an equal one, and makes adding it again harmless. */
export interface UserRecord extends RecordContent {
  source: 'line' | 'post';
  /** The line's position, or the record's place in a posted batch. */
  sourceId: string;
  /** Set before it is stored, when its line shows a mask in place of the user. */
  hasMaskedUser?: boolean;
}

/** The one spelling of a user's id, for writing and looking up alike; null when the value cannot be one. */
export function readUserId(value: unknown): string | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const userId = String(value).trim();
  // Cutting an id, or repairing its Unicode, could make two users one.
  const fits = userId !== '' && userId.length <= RECORD_LIMITS.userId && !/\p{Surrogate}/u.test(userId);
  return fits ? userId : null;
}

export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return value === undefined || value === null ? '' : JSON.stringify(value);
}

/** The position of the line that a record was read from. */
export function positionOf({ source, sourceId }: UserRecord): string | undefined {
  return source === 'line' ? sourceId : undefined;
}

export function wireRecord(
  projectName: string,
  record: RecordContent,
  logPosition?: string,
): OperationRecord {
  const shown = pick(record, ['userId', 'operation', 'status', 'result', 'fields', 'omittedFields']);
  return {
    projectName,
    ...shown,
    startTime: iso(record.startTime),
    cut: record.cut || undefined,
    logPosition,
  };
}
