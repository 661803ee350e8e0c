import type { Hinted, LogStorage, LevelCounts } from './logs.js';

export interface LogBucket extends LevelCounts {
  /** Milliseconds since 1970. */
  start: number;
}

/** `GET /api/logs/histogram` */
export interface LogHistogram extends Hinted {
  /** The length of each bucket, in milliseconds. */
  step: number;
  /** Oldest first, with the empty ones. */
  buckets: LogBucket[];
  total: number;
  /** Counting ran out of time, or stored lines could not be read, so lines are missing from the counts. */
  unfinished: boolean;
}

export interface LogSparkline {
  project: string;
  /** One count for each bucket, oldest first. */
  errors: number[];
  totals: number[];
  /** Only the newest lines were counted. */
  unfinished: boolean;
}

/** `GET /api/logs/sparklines`. A project with no lines in the window is left out. */
export interface LogSparklines {
  /** The start of the first bucket, in milliseconds since 1970. */
  start: number;
  step: number;
  projects: LogSparkline[];
}

export interface InstanceLogCounts {
  /** The first that the line has of `instanceId`, `instance`, `pod`, `podName`, `hostname`, `host` and the like. */
  instance: string;
  total: number;
  errors: number;
}

/** `GET /api/logs/counts`: what a rollout's gate needs. */
export interface LogCounts {
  project: string;
  storage: LogStorage;
  total: number;
  errors: number;
  /** Lines that name no instance are in the totals alone. */
  instances: InstanceLogCounts[];
  /** Counting ran out of time, or part of the window is no longer stored. */
  incomplete: boolean;
  /** Lines that arrived in the window may still wait for intake: ask again shortly. */
  behind: boolean;
  /** The end of the log as it stands now, whatever the window: give it as `after` to count what arrives next. */
  position?: string;
}
