import { enforceRateLimit, type RateLimit, type RateLimiter } from '@bls/domain';
import COUNT from './rate-limit.lua';
import { RedisStore } from './redis-store.js';

export class RedisRateLimiter implements RateLimiter {
  constructor(private readonly redis: RedisStore) {}

  spend(rate: RateLimit, limitSetting: string): Promise<void> {
    return enforceRateLimit(rate, limitSetting, (cost) =>
      this.redis.script<number>(COUNT, [`bls:rate:${rate.bucket}`], [cost, rate.limit, rate.per]),
    );
  }
}
