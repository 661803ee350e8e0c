import { HistoryGuard, HistoryTier, type HistoryStore } from '@bls/domain';
import {
  callerSignal,
  Metrics,
  readSettingFile,
  SettingsError,
  type Lifecycle,
  type Shared,
} from '@bls/service-kit';
import type { LogsSettings } from './config.js';
import type { LogParts } from './log-parts.js';
import { historyEvents } from './outbound/history/history-events.js';
import { RedisCopyProgress } from './outbound/history/redis-copy-progress.js';

/** `tier` is null without `CLICKHOUSE_URL`. */
export async function wireHistory(settings: LogsSettings, shared: Shared, parts: LogParts) {
  const progress = new RedisCopyProgress(shared.redis);
  const store = await openStore(settings, shared.lifecycle, () => progress.reset());
  const guard = new HistoryGuard({
    policies: parts.policies,
    isOn: store !== null,
    progress,
    ages: (project) =>
      (shared.config.project(project).logHistoryMaxAge ?? settings.LOG_HISTORY_MAX_AGE) || null,
    events: historyEvents(store ? shared.metrics : new Metrics(), shared.logger),
  });
  const tier = store && new HistoryTier({ ...parts, ...guard.parts, store, guard });
  return { guard, tier };
}

/** The client is loaded only where history is on. */
async function openStore(
  settings: LogsSettings,
  lifecycle: Lifecycle,
  onCreated: () => Promise<void>,
): Promise<HistoryStore | null> {
  const { CLICKHOUSE_URL: address, CLICKHOUSE_PASSWORD: password, CLICKHOUSE_CA_FILE: caFile } = settings;
  if (!address) return null;
  if (caFile !== undefined && !address.url.startsWith('https:'))
    throw new SettingsError('CLICKHOUSE_CA_FILE is set, so CLICKHOUSE_URL must start with https://.');
  const { ClickHouseHistory } = await import('./outbound/history/clickhouse-history.js');
  const store = new ClickHouseHistory({
    address: { ...address, password: password ?? address.password },
    ca: caFile === undefined ? undefined : readSettingFile('CLICKHOUSE_CA_FILE', caFile),
    queryTime: settings.LOG_HISTORY_QUERY_TIME,
    queryMemory: settings.LOG_HISTORY_QUERY_MEMORY,
    callerSignal,
    onCreated,
  });
  lifecycle.onDrain(() => store.stopWrites());
  lifecycle.onClose(() => store.close());
  return store;
}
