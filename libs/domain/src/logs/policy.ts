import type { LogStorage } from '@bls/protocol';
import { DAY, type Millis } from '../time/index.js';
import { PLAIN_LINES, type LineSettings } from './line/line-settings.js';
import { maskRules, type ProjectMaskSettings } from './line/masks/mask-rules.js';

export const LOG_PUSH_COMMANDS = ['rpush', 'lpush'] as const;

/** How a producer adds to its list, which says at which end the newest line is. */
export type LogPush = (typeof LOG_PUSH_COMMANDS)[number];

/** One project's settings. */
export interface LogPolicy extends LineSettings {
  storage: LogStorage;
  push: LogPush;
  /** Null when nobody has set it. A producer's list is then left alone; blocks keep `DEFAULT_LOG_AGE`. */
  maxAge: Millis | null;
  maxLines: number | null;
  maxSize: number | null;
}

export type LogPolicies = (project: string) => LogPolicy;

export const DEFAULT_LOG_AGE: Millis = 7 * DAY;

export interface ProjectLogSettings extends ProjectMaskSettings {
  logStorage?: LogStorage;
  logPush?: LogPush;
  logTimezone?: string;
  logEncoding?: string;
  logPatterns?: string[];
  logMultiline?: string;
  logMaxAge?: Millis;
  logMaxLines?: number;
  logMaxSize?: number;
}

export function logPolicy(
  own: ProjectLogSettings,
  defaults: Pick<LogPolicy, 'storage' | 'zone' | 'maxAge' | 'maxLines' | 'maxSize' | 'userKey'> & {
    maskSecrets?: boolean;
  },
): LogPolicy {
  return {
    storage: own.logStorage ?? defaults.storage,
    push: own.logPush ?? 'rpush',
    zone: own.logTimezone ?? defaults.zone,
    encoding: own.logEncoding ?? PLAIN_LINES.encoding,
    patterns: own.logPatterns ?? PLAIN_LINES.patterns,
    multiline: own.logMultiline ?? PLAIN_LINES.multiline,
    masks: maskRules(own, defaults.maskSecrets),
    userKey: defaults.userKey,
    maxAge: own.logMaxAge ?? defaults.maxAge,
    maxLines: own.logMaxLines ?? defaults.maxLines,
    maxSize: own.logMaxSize ?? defaults.maxSize,
  };
}
