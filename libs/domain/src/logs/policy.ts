import type { LogStorage } from '@bls/protocol';
import { DAY, type Millis } from '../time/index.js';

export const LOG_PUSH_COMMANDS = ['rpush', 'lpush'] as const;

/** How a producer adds to its list, which says at which end the newest line is. */
export type LogPush = (typeof LOG_PUSH_COMMANDS)[number];

/** One project's settings. */
export interface LogPolicy {
  storage: LogStorage;
  push: LogPush;
  zone: string;
  /** Null when nobody has set it. A producer's list is then left alone; blocks keep `DEFAULT_LOG_AGE`. */
  maxAge: Millis | null;
  maxLines: number | null;
  maxSize: number;
}

export type LogPolicies = (project: string) => LogPolicy;

export const DEFAULT_LOG_AGE: Millis = 7 * DAY;

export interface ProjectLogSettings {
  logStorage?: LogStorage;
  logPush?: LogPush;
  logTimezone?: string;
  logMaxAge?: Millis;
  logMaxLines?: number;
  logMaxSize?: number;
}

export function logPolicy(own: ProjectLogSettings, defaults: Omit<LogPolicy, 'push'>): LogPolicy {
  return {
    storage: own.logStorage ?? defaults.storage,
    push: own.logPush ?? 'rpush',
    zone: own.logTimezone ?? defaults.zone,
    maxAge: own.logMaxAge ?? defaults.maxAge,
    maxLines: own.logMaxLines ?? defaults.maxLines,
    maxSize: own.logMaxSize ?? defaults.maxSize,
  };
}
