import type { LogLine } from './logs.js';

export const MAX_TAIL_PROJECTS = 100;

/** `GET /api/logs/tail`: lines that this viewer will not get. */
export interface LogGap {
  project: string;
  /** Counted before filtering. Null when it cannot be known. */
  count: number | null;
  /** After `storage-changed` the tail goes on from the next line to arrive. */
  reason: 'expired' | 'too-slow' | 'trimmed' | 'damaged' | 'storage-changed';
}

/** `GET /api/logs/tail`: sent whenever the set of projects that cannot be followed changes. */
export interface LogTailState {
  /** Empty once every project is followed again. `code` and `detail` are those of a refusal. */
  stalled: { project: string; code: string; detail: string }[];
}

/** `GET /api/logs/tail`: the data of each event, by its name. */
export interface LogTailEvents {
  log: LogLine;
  gap: LogGap;
  state: LogTailState;
}
