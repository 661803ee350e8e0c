import { randomUUID } from 'node:crypto';
import { AUDITED_ACTIONS, BlockReader, IntakePace, userHash, type Audit } from '@bls/domain';
import { SettingsError, type Shared } from '@bls/service-kit';
import { isReader, logPolicies, userSecrets, type LogsSettings } from './config.js';
import { RedisBlockStore } from './outbound/blocks/redis-block-store.js';
import { RedisIngestReplicas } from './outbound/catalog/redis-ingest-replicas.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisLogLists } from './outbound/lists/redis-log-lists.js';
import { RedisLogQueues } from './outbound/lists/redis-log-queues.js';
import { processClock as clock } from './outbound/process-clock.js';
import { ThreadScanner } from './outbound/search/thread-scanner.js';
import { RedisLeftOutLines } from './outbound/shippers/redis-left-out-lines.js';

/** What most classes of the logs area take. Each names only the parts that it needs. */
export type LogParts = ReturnType<typeof logParts>;

export function logParts(settings: LogsSettings, { redis, config, lifecycle, auditLog }: Shared) {
  const [userKey] = userSecrets(settings, config);
  if (userKey === undefined)
    throw new SettingsError(
      'User ids are hashed with a secret, and there is none. Set RECORDS_HASH_KEY, the same on every replica.',
    );
  const audit: Audit = (action, { userId, ...entry }) =>
    auditLog.info({ action, ...entry, user: userId && userHash(userKey, userId) }, AUDITED_ACTIONS[action]);
  const store = new RedisBlockStore(redis);
  const scanner = new ThreadScanner({
    store,
    threads: settings.LOG_SEARCH_THREADS,
    cacheBytes: settings.LOG_CACHE_SIZE,
  });
  if (isReader({ settings })) scanner.start();
  lifecycle.onClose(() => scanner.close());
  return {
    clock,
    audit,
    newId: randomUUID,
    time: redis,
    policies: logPolicies(settings, config),
    scanner,
    pace: new IntakePace(clock),
    reader: new BlockReader(store),
    catalog: new RedisLogCatalog(redis, settings.LOG_MAX_PROJECTS, settings.LOG_DEFAULT_PROJECT),
    lists: new RedisLogLists(redis),
    queues: new RedisLogQueues(redis),
    leftOut: new RedisLeftOutLines(redis),
    ingestReplicas: new RedisIngestReplicas(redis),
  };
}
