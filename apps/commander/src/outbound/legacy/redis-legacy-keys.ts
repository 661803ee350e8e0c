import type { LegacyKeys, LegacyValue } from '@bls/domain';
import { HEARTBEAT_LIST_KEY as KEY } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';
import READ from './read-key.lua';
import REMOVE from './remove-key.lua';

const MAX_VALUE_BYTES = 16 * 1024;
const PAGE = 500;

export class RedisLegacyKeys implements LegacyKeys {
  constructor(private readonly redis: RedisStore) {}

  endingIn(suffix: string): AsyncIterable<string[]> {
    return this.redis.scan(`*${suffix}`);
  }

  async read(key: string): Promise<LegacyValue> {
    const [type = '', text, digest = ''] = await this.redis.script<string[]>(READ, [key], [MAX_VALUE_BYTES]);
    if (type === 'none') return { kind: 'gone' };
    if (type !== 'string') return { kind: 'other-type', type };
    return text === undefined ? { kind: 'too-large' } : { kind: 'text', text, digest };
  }

  async removeIfUnchanged(key: string, digest: string): Promise<boolean> {
    return (await this.redis.script<number>(REMOVE, [key], ['string', digest])) === 1;
  }

  async removeIfList(key: string): Promise<boolean> {
    return (await this.redis.script<number>(REMOVE, [key], ['list'])) === 1;
  }

  /** Counted from the tail: a trim then shifts nothing, and a push repeats entries rather than hide them. */
  async *heartbeatPages(): AsyncGenerator<string[]> {
    // Producers that push as fast as we read would otherwise keep us here for ever.
    const most = 2 * (await this.redis.run(KEY, (client) => client.llen(KEY)));
    for (let read = 0; read < most; read += PAGE) {
      const page = await this.redis.run(KEY, (client) => client.lrange(KEY, -read - PAGE, -read - 1));
      yield page;
      if (page.length < PAGE) return;
    }
  }

  async appendHeartbeats(entries: readonly string[]): Promise<void> {
    await this.redis.run(KEY, (client) => client.rpush(KEY, ...entries));
  }
}
