import type { SharedHeartbeats } from '@bls/domain';
import { HEARTBEAT_LIST_KEY as KEY } from '@bls/protocol';
import type { RedisStore } from '@bls/service-kit';

const PAGE = 500;

export class RedisSharedHeartbeats implements SharedHeartbeats {
  constructor(private readonly redis: RedisStore) {}

  /** Counted from the tail: a trim then shifts nothing, and a push repeats entries rather than hide them. */
  async *pages(): AsyncGenerator<string[]> {
    // Producers that push as fast as we read would otherwise keep us here for ever.
    const most = 2 * (await this.redis.run(KEY, (client) => client.llen(KEY)));
    for (let read = 0; read < most; read += PAGE) {
      const page = await this.redis.run(KEY, (client) => client.lrange(KEY, -read - PAGE, -read - 1));
      yield page;
      if (page.length < PAGE) return;
    }
  }

  async append(entries: readonly string[]): Promise<void> {
    await this.redis.run(KEY, (client) => client.rpush(KEY, ...entries));
  }
}
