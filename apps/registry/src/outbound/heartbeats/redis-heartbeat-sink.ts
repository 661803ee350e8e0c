import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_HEARTBEATS_A_REQUEST, MINUTE, Refusal, type HeartbeatSink, type RateLimiter } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import APPEND from './append-heartbeats.lua';

const MAX_LIST_LENGTH = 2_000_000;

interface Batch {
  entries: string[];
  stored: Promise<void>;
}

/** One sender's requests of one turn of the event loop share their two trips to Redis. */
export class RedisHeartbeatSink implements HeartbeatSink {
  private readonly open = new Map<string, Batch>();

  constructor(
    private readonly redis: RedisStore,
    private readonly rateLimiter: RateLimiter,
    /** `rateLimit` is in heartbeats a minute for each sender. */
    private readonly target: { key: string; rateLimit: number },
  ) {}

  async append(sender: string, entries: readonly string[]): Promise<void> {
    const batch = this.batchWithRoom(sender, entries.length);
    batch.entries.push(...entries);
    try {
      await batch.stored;
    } catch (error) {
      const pastLimit =
        error instanceof Refusal && (error.kind === 'rate-limited' || error.kind === 'too-large');
      if (!pastLimit || batch.entries.length === entries.length) throw error;
      // Too many together; this request may still fit alone.
      await this.store(sender, entries);
    }
  }

  private batchWithRoom(sender: string, count: number): Batch {
    const open = this.open.get(sender);
    if (open && open.entries.length + count <= MAX_HEARTBEATS_A_REQUEST) return open;

    const batch: Batch = {
      entries: [],
      stored: nextTurn().then(() => {
        if (this.open.get(sender) === batch) this.open.delete(sender);
        return this.store(sender, batch.entries);
      }),
    };
    this.open.set(sender, batch);
    return batch;
  }

  private async store(sender: string, entries: readonly string[]): Promise<void> {
    const { key, rateLimit } = this.target;
    const rate = { bucket: `heartbeats:${sender}`, limit: rateLimit, per: MINUTE, cost: entries.length };
    await this.rateLimiter.spend(rate, 'HEARTBEAT_RATE_LIMIT');
    if ((await this.redis.script<number>(APPEND, [key], [MAX_LIST_LENGTH, ...entries])) === 1) return;
    const message = `${MAX_LIST_LENGTH} heartbeats already wait in ${key}. See GET /api/doctor for why they are not folded.`;
    throw new Refusal('unavailable', 'heartbeat-backlog', message, { retryAfterMs: 5000 });
  }
}
