import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock, CommandTimer, Millis } from '@bls/domain';

/** The longest wait that a timer takes. */
const MAX_PAUSE = 2 ** 31 - 1;

/** This machine's clock, corrected to Redis's, so that telling the time costs no round trip. */
export class RedisTimer implements CommandTimer {
  private offset = 0;

  constructor(private readonly redis: Clock) {}

  now(): Millis {
    return Date.now() + this.offset;
  }

  /** Redis read its clock between our two readings, so a slow reply moves the offset no more than it must. */
  async synchronise(): Promise<void> {
    const askedAt = Date.now();
    const theirs = await this.redis.now();
    this.offset = Math.min(Math.max(this.offset, theirs - Date.now()), theirs - askedAt);
  }

  async pause(length: Millis, signal?: AbortSignal): Promise<void> {
    try {
      await sleep(Math.min(Math.max(length, 0), MAX_PAUSE), undefined, { signal });
    } catch (error) {
      if (!signal?.aborted) throw error;
    }
  }
}
