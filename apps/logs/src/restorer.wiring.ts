import { BlockReader, ListRestorer, notingReturns, type LogCatalog } from '@bls/domain';
import { commonSettings, ConfigFile, createLogger, readSettings, RedisStore } from '@bls/service-kit';
import { logPolicies, logsSettings } from './config.js';
import { RedisBlockStore } from './outbound/blocks/redis-block-store.js';
import { RedisLogStaging } from './outbound/staging/redis-log-staging.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisCopyProgress } from './outbound/history/redis-copy-progress.js';
import { processClock } from './outbound/process-clock.js';
import { rememberingRecords } from './records.wiring.js';

export interface OpenRestorer {
  restorer: ListRestorer;
  catalog: LogCatalog;
  close: () => void;
}

/** Works on Redis itself, with the logs service's settings, so the way back needs no running service. */
export async function openRestorer(environment: NodeJS.ProcessEnv): Promise<OpenRestorer> {
  const settings = readSettings({ ...commonSettings, ...logsSettings }, environment);
  const logger = createLogger('logs', 'silent');
  const config = new ConfigFile(settings.CONFIG_FILE, logger);
  const redis = await RedisStore.open(settings, logger);
  const reader = new BlockReader(new RedisBlockStore(redis));
  const returns = rememberingRecords(
    notingReturns(new RedisLogStaging(redis), new RedisCopyProgress(redis)),
    redis,
    config,
    settings,
  );
  return {
    restorer: new ListRestorer(reader, returns, logPolicies(settings, config), processClock),
    catalog: new RedisLogCatalog(redis, settings.LOG_MAX_PROJECTS, settings.LOG_DEFAULT_PROJECT),
    close: () => redis.close(),
  };
}
