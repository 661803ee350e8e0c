import { messageOf, Refusal, type LogQueue, type LogQueues } from '@bls/domain';
import type { RedisClient, RedisStore } from '@bls/service-kit';
import { chunk } from 'es-toolkit';
import { Cluster } from 'ioredis';
import { logKeys } from '../log-keys.js';

const KEYS_AT_ONCE = 500;
/** Fewer keys than this are asked for one by one. */
const SMALL_GROUP = 20;

/**
 * Most queues are empty, and an empty list has no key. So one `EXISTS` rules out many at once, and only the rest
 * cost an `LLEN` each. A cluster or a sharding proxy refuses a command over several slots, and is asked for every key.
 */
export class RedisLogQueues implements LogQueues {
  /** The same projects are polled several times a second, so their keys are worked out once. */
  private readonly keys = new WeakMap<readonly string[], Partial<Record<LogQueue, string[]>>>();
  private spansSlots = true;

  constructor(private readonly redis: RedisStore) {}

  async lengths(projects: readonly string[], queue: LogQueue): Promise<Map<string, number>> {
    const known = this.keys.get(projects) ?? {};
    this.keys.set(projects, known);
    const keys = (known[queue] ??= projects.map((project) => logKeys(project)[queue]));
    const found = new Map<string, number>();
    for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
      const some = keys.slice(start, start + KEYS_AT_ONCE);
      const asked = await this.mayExist(some);
      if (asked.length === 0) continue;
      const lengths = await this.redis.run([], (client) => lengthsOf(client, asked));
      asked.forEach((key, at) => {
        if (lengths[at]) found.set(projects[keys.indexOf(key, start)] ?? '', lengths[at]);
      });
    }
    return found;
  }

  private async mayExist(keys: string[]): Promise<string[]> {
    if (!this.spansSlots || keys.length <= SMALL_GROUP) return keys;
    try {
      return await this.redis.run([], (client) => withoutEmptyGroups(client, keys));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'redis-unsupported')) throw error;
      this.spansSlots = false;
      return keys;
    }
  }
}

async function withoutEmptyGroups(client: RedisClient, keys: string[]): Promise<string[]> {
  if (client instanceof Cluster) return keys;
  if ((await client.exists(keys)) === 0) return [];
  const groups = chunk(keys, SMALL_GROUP);
  const replies = await client.pipeline(groups.map((group) => ['exists', ...group])).exec();
  return groups.filter((_, at) => replies?.[at]?.[1] !== 0).flat();
}

/** A pipeline is one write to the socket, but on a cluster it cannot span nodes. */
async function lengthsOf(client: RedisClient, keys: string[]): Promise<number[]> {
  if (client instanceof Cluster) return Promise.all(keys.map((key) => client.llen(key).catch(ifNoList)));
  const replies = await client.pipeline(keys.map((key) => ['llen', key])).exec();
  return (replies ?? []).map(([error, length]) => (error ? ifNoList(error) : (length as number)));
}

function ifNoList(error: unknown): number {
  if (messageOf(error).includes('WRONGTYPE')) return -1;
  throw error;
}
