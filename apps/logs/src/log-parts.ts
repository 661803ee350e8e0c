import { BlockReader, IntakePace } from '@bls/domain';
import type { Shared } from '@bls/service-kit';
import { isReader, logPolicies, type LogsSettings } from './config.js';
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

export function logParts(settings: LogsSettings, { redis, config, lifecycle }: Shared) {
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
