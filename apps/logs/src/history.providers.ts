import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { BlockReader, HistoryGuard, HistoryTier, messageOf, type LogHistory } from '@bls/domain';
import {
  AUDIT_LOGGER,
  callerSignal,
  ConfigFile,
  Lifecycle,
  LOGGER,
  METRICS,
  provide,
  RedisStore,
  SettingsError,
  token,
} from '@bls/service-kit';
import { HISTORY, POLICIES, SETTINGS, type LogsSettings } from './config.js';
import { HistoryJobs } from './inbound/history/history-jobs.js';
import { HistoryController } from './inbound/history/history.controller.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { historyEvents } from './outbound/history/history-events.js';
import { RedisCopyProgress } from './outbound/history/redis-copy-progress.js';
import { processClock as clock } from './outbound/process-clock.js';
import { ThreadScanner } from './outbound/search/thread-scanner.js';

const STORE = token<LogHistory | null>('history store');

/** The client is loaded only where history is on. */
async function openStore(settings: LogsSettings, lifecycle: Lifecycle): Promise<LogHistory | null> {
  const { CLICKHOUSE_URL: address, CLICKHOUSE_PASSWORD: password, CLICKHOUSE_CA_FILE: caFile } = settings;
  if (!address) return null;
  if (caFile !== undefined && !address.url.startsWith('https:'))
    throw new SettingsError('CLICKHOUSE_CA_FILE is set, so CLICKHOUSE_URL must start with https://.');
  const { ClickHouseHistory } = await import('./outbound/history/clickhouse-history.js');
  const store = new ClickHouseHistory({
    address: { ...address, password: password ?? address.password },
    ca: caFile === undefined ? undefined : readAuthority(caFile),
    queryTime: settings.LOG_HISTORY_QUERY_TIME,
    queryMemory: settings.LOG_HISTORY_QUERY_MEMORY,
    callerSignal,
  });
  lifecycle.onDrain(() => store.stopInserts());
  lifecycle.onClose(() => store.close());
  return store;
}

function readAuthority(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new SettingsError(`CLICKHOUSE_CA_FILE cannot be read: ${messageOf(error)}`);
  }
}

export const historyControllers = [HistoryController];

export const historyProviders = [
  { provide: STORE, inject: [SETTINGS, Lifecycle], useFactory: openStore },
  provide(
    HistoryGuard,
    [STORE, RedisStore, POLICIES, ConfigFile, SETTINGS, METRICS, LOGGER],
    (history, redis, policies, config, settings, metrics, logger) =>
      new HistoryGuard({
        policies,
        isOn: history !== null,
        progress: new RedisCopyProgress(redis),
        ages: (project) => (config.project(project).logHistoryMaxAge ?? settings.LOG_HISTORY_MAX_AGE) || null,
        events: historyEvents(history ? [metrics] : [], logger),
      }),
  ),
  provide(
    HISTORY,
    [STORE, HistoryGuard, BlockReader, ThreadScanner, RedisLogCatalog, RedisStore, AUDIT_LOGGER],
    (history, guard, reader, scanner, catalog, time, auditLog) =>
      history &&
      new HistoryTier({
        ...guard.parts,
        history,
        guard,
        reader,
        scanner,
        catalog,
        clock,
        time,
        newId: randomUUID,
        audit: (event) => auditLog.info({ action: 'logs.history.remove', ...event }, 'Log history removed'),
      }),
  ),
  HistoryJobs,
];
