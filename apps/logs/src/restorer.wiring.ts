import { BlockReader, ListRestorer, noteReturnedLines, rememberReturnedLines } from '@bls/domain';
import { commonSettings, ConfigFile, createLogger, readSettings, RedisStore } from '@bls/service-kit';
import { logPolicies, logsSettings, recordPolicies } from './config.js';
import { RedisBlockStore } from './outbound/blocks/redis-block-store.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisCopyProgress } from './outbound/history/redis-copy-progress.js';
import { processClock } from './outbound/process-clock.js';
import { RedisReturnedLines } from './outbound/records/redis-returned-lines.js';
import { RedisLogStaging } from './outbound/staging/redis-log-staging.js';

/** Works on Redis itself, with the logs service's settings, so the way back needs no running service. */
export async function openRestorer(environment: NodeJS.ProcessEnv) {
  const settings = readSettings({ ...commonSettings, ...logsSettings }, environment);
  const logger = createLogger('logs', 'silent');
  const config = new ConfigFile(settings.CONFIG_FILE, logger);
  const redis = await RedisStore.open(settings, logger);
  const records = { returned: new RedisReturnedLines(redis), policyOf: recordPolicies(settings, config) };
  return {
    restorer: new ListRestorer({
      reader: new BlockReader(new RedisBlockStore(redis)),
      returns: new RedisLogStaging(redis),
      policies: logPolicies(settings, config),
      clock: processClock,
      async beforeReturn(project, numbers, lines) {
        await rememberReturnedLines(records, project, numbers.start, lines);
        await noteReturnedLines(new RedisCopyProgress(redis), project, numbers);
      },
    }),
    catalog: new RedisLogCatalog(redis, settings.LOG_MAX_PROJECTS, settings.LOG_DEFAULT_PROJECT),
    close: () => redis.close(),
  };
}
