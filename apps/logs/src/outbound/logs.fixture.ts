import { logListKey as listOf } from '@bls/protocol';
import { logRules } from '../../../../libs/domain/src/testing/logs/logs.fixture.js';
import { RedisBlockStore } from './blocks/redis-block-store.js';
import { RedisLogMemory } from './blocks/redis-log-memory.js';
import { RedisIngestReplicas } from './catalog/redis-ingest-replicas.js';
import { RedisLogCatalog } from './catalog/redis-log-catalog.js';
import { RedisLogLists } from './lists/redis-log-lists.js';
import { RedisLogQueues } from './lists/redis-log-queues.js';
import { processClock } from './process-clock.js';
import { RedisLeftOutLines } from './shippers/redis-left-out-lines.js';
import { RedisLogStaging } from './staging/redis-log-staging.js';

export { admin, line, numbers } from '../../../../libs/domain/src/testing/logs/logs.fixture.js';
export { listOf };

/** One replica's adapters on a real Redis, in the shape of `inMemoryAdapters`. */
export function redisAdapters(store) {
  const onList = (project, command) => store.run([], (client) => command(client, listOf(project)));
  return {
    clock: processClock,
    blocks: new RedisBlockStore(store),
    lists: new RedisLogLists(store),
    queues: new RedisLogQueues(store),
    catalog: new RedisLogCatalog(store, 100, 'unrouted'),
    memory: new RedisLogMemory(store),
    leftOut: new RedisLeftOutLines(store),
    staging: new RedisLogStaging(store),
    ingestReplicas: new RedisIngestReplicas(store),
    producer: {
      push: (project, push, lines) => onList(project, (client, key) => client[push](key, lines)),
      trim: (project, push, keep) =>
        onList(project, (client, key) =>
          client.ltrim(key, ...(push === 'rpush' ? [-keep, -1] : [0, keep - 1])),
        ),
      setText: (project) => onList(project, (client, key) => client.set(key, 'text')),
      async listed(project, push) {
        const lines = await onList(project, (client, key) => client.lrange(key, 0, -1));
        return push === 'rpush' ? lines : lines.reverse();
      },
    },
  };
}

export const logsOn = (store, policy, options) => logRules(redisAdapters(store), policy, options);
