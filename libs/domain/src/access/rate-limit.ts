import { Refusal } from '../refusal/index.js';
import { describeDuration, type Millis } from '../time/index.js';

export interface RateLimit {
  /** Whose requests are counted together, such as `heartbeats:orders-token`. */
  bucket: string;
  limit: number;
  per: Millis;
  /** How much this request counts; 1 when absent. */
  cost?: number;
}

export interface RateLimiter {
  /** Counts a request against a limit that all replicas share. Past it, throws a `rate-limited` refusal. */
  spend(rate: RateLimit, limitSetting: string): Promise<void>;
}

/** The rule of every `RateLimiter`. `count` gives 0 when it counted the cost, else the time until it can. */
export async function enforceRateLimit(
  { limit, per, cost = 1 }: RateLimit,
  limitSetting: string,
  count: (cost: number) => Promise<Millis>,
): Promise<void> {
  const described = `the limit of ${limit} in ${describeDuration(per)} (${limitSetting})`;
  if (cost > limit) {
    const message = `${cost} at once can never fit ${described}. Send fewer.`;
    throw new Refusal('too-large', 'over-rate-limit', message);
  }
  const retryAfterMs = await count(cost);
  if (retryAfterMs === 0) return;
  const message = `This request is past ${described}. Try again in ${describeDuration(retryAfterMs)}.`;
  throw new Refusal('rate-limited', 'rate-limited', message, { retryAfterMs });
}
