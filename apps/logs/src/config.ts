import { createHmac } from 'node:crypto';
import {
  logPolicy,
  MAX_RECORDS_PER_USER,
  recordPolicy,
  type HistoryTier,
  type LogPolicies,
  type RecordParts,
} from '@bls/domain';
import { LOG_STORAGES } from '@bls/protocol';
import {
  choice,
  commonSettings,
  duration,
  historyAge,
  integer,
  onOff,
  routingSettings,
  secretText,
  size,
  timeZone,
  token,
  valueKind,
  type ConfigFile,
  type SettingsOf,
} from '@bls/service-kit';
import { compact } from 'es-toolkit';
import { z } from 'zod';
import { CLICKHOUSE_URL_FORM, parseClickHouseUrl } from './outbound/history/clickhouse-address.js';

export const logsSettings = {
  LOGS_ROLE: choice(['all', 'intake', 'reader']).prefault('all'),
  LOG_STORAGE: choice(LOG_STORAGES).prefault('list'),
  LOG_MAX_AGE: duration.optional(),
  LOG_MAX_LINES: integer(1).optional(),
  LOG_MAX_SIZE: size.optional(),
  LOG_TOTAL_SIZE: size.prefault('1GB'),
  LOG_TIMEZONE: timeZone.optional(),
  LOG_MASK_SECRETS: onOff.prefault('on'),
  ...routingSettings,
  LOG_MAX_PROJECTS: integer(1, 100_000).prefault('10000'),
  LOG_QUEUE_LIMIT: integer(1).prefault('100000'),
  LOG_MAX_BACKLOG: integer(1).prefault('1000000'),
  LOG_SEARCH_BUDGET: duration.prefault('5s'),
  LOG_SEARCH_THREADS: integer(1, 64).prefault('2'),
  LOG_CACHE_SIZE: size.prefault('192MB'),
  CLICKHOUSE_URL: valueKind(CLICKHOUSE_URL_FORM, parseClickHouseUrl).optional(),
  CLICKHOUSE_PASSWORD: secretText.optional(),
  CLICKHOUSE_CA_FILE: z.string().optional(),
  LOG_HISTORY_MAX_AGE: historyAge.prefault('30d'),
  LOG_HISTORY_QUERY_TIME: duration.prefault('30s'),
  LOG_HISTORY_QUERY_MEMORY: size.prefault('2GB'),
  RECORDS_PER_USER: integer(1, MAX_RECORDS_PER_USER).prefault('200'),
  RECORDS_HASH_KEY: secretText.optional(),
  // `SERVICE_TOKEN` is as it was set. One that is generated at each start could not serve as a key.
  SERVICE_TOKEN: commonSettings.SERVICE_TOKEN,
  ADMIN_TOKEN: commonSettings.ADMIN_TOKEN,
  RECORDS_TOTAL_SIZE: size.prefault('1GB'),
};

export type LogsSettings = SettingsOf<typeof logsSettings>;

/** For the `when` of a job that a `reader` replica does not run. */
export const isWriter = ({ settings }: { settings: LogsSettings }) => settings.LOGS_ROLE !== 'reader';
export const isReader = ({ settings }: { settings: LogsSettings }) => settings.LOGS_ROLE !== 'intake';

/** A token is hashed first, so that no key gives access. */
const secretOf = (token: string) => createHmac('sha256', token).update('user ids').digest('hex');
const CONFIG_SECRETS = 10;

/** The first is the key for hashes of user ids. The config file's tokens serve only when the environment has no secret. */
export function userSecrets(settings: LogsSettings, config: ConfigFile): string[] {
  const { RECORDS_HASH_KEY, SERVICE_TOKEN, ADMIN_TOKEN } = settings;
  const own = compact([RECORDS_HASH_KEY, ...compact([SERVICE_TOKEN, ADMIN_TOKEN]).map(secretOf)]);
  return own.length > 0 ? own : configSecrets(config);
}

export function configSecrets(config: ConfigFile): string[] {
  return config.current.tokens.slice(0, CONFIG_SECRETS).map(({ hash }) => secretOf(hash));
}

export function logPolicies(settings: LogsSettings, config: ConfigFile): LogPolicies {
  const defaults = {
    storage: settings.LOG_STORAGE,
    zone: settings.LOG_TIMEZONE,
    maxAge: settings.LOG_MAX_AGE ?? null,
    maxLines: settings.LOG_MAX_LINES ?? null,
    maxSize: settings.LOG_MAX_SIZE ?? null,
    maskSecrets: settings.LOG_MASK_SECRETS,
    userKey: userSecrets(settings, config)[0],
  };
  return (project) => logPolicy(config.project(project), defaults);
}

export function recordPolicies(settings: LogsSettings, config: ConfigFile): RecordParts['policyOf'] {
  const defaults = { zone: settings.LOG_TIMEZONE ?? 'UTC', keepPerUser: settings.RECORDS_PER_USER };
  return (project) => recordPolicy(config.project(project), defaults);
}

export const SETTINGS = token<LogsSettings>('logs settings');
/** Null without `CLICKHOUSE_URL`. */
export const HISTORY = token<HistoryTier | null>('log history');
