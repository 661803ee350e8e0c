import { randomUUID } from 'node:crypto';
import type { Millis } from '@bls/domain';
import { RedisStore } from '../redis/redis-store.js';
import HOLD from './hold-lease.lua';

/** Keeps replicas from doing the same work. It is not a lock: a paused holder can still write after it expires. */
export class Leases {
  /** Names this process among the replicas. */
  readonly holder = randomUUID();

  constructor(private readonly redis: RedisStore) {}

  /** Takes or extends the lease; false when another replica has it. */
  async hold(name: string, length: Millis): Promise<boolean> {
    return (await this.redis.script<number>(HOLD, [`bls:lease:${name}`], [this.holder, length])) === 1;
  }

  async release(name: string): Promise<void> {
    await this.hold(name, 0);
  }
}
