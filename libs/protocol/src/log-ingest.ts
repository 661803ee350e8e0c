import type { LogLevel } from './logs.js';

export const LEFT_OUT_CAUSES = [
  'forbidden',
  'list-storage',
  'too-many-projects',
  'invalid-name',
  'not-a-list',
] as const;

/** Why a project's lines in a posted body were not stored. */
export type LeftOutCause = (typeof LEFT_OUT_CAUSES)[number];

/** `POST /api/logs`, status 202 */
export interface LogsAccepted {
  /** The lines in the body that were taken; blank ones are not counted. */
  accepted: number;
  /** A batch with this `Idempotency-Key` had already been appended, so nothing was added now. */
  repeated: boolean;
  /** Present when some projects' lines were not stored. */
  leftOut?: { project: string; cause: LeftOutCause; lines: number; detail: string }[];
}

export const MAX_TRIED_CHARACTERS = 64 * 1024;

export interface TriedEvent {
  project: string;
  /** Null when the line names no time. Its time of arrival would be used. */
  timestamp: string | null;
  level: LogLevel;
  message: string;
  metadata: Record<string, unknown>;
  /** How many of the pasted lines make this event. */
  entries: number;
  /** Which of `logPatterns` matched, from 1; 0 when none did. Absent with no patterns, and for JSON, which they never read. */
  pattern?: number;
}

export interface TriedLines {
  lines: TriedEvent[];
}
