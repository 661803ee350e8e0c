import type { Millis } from '../time/index.js';

export interface RateLimit {
  /** Whose allowance is spent, such as `heartbeats:orders-token`. */
  bucket: string;
  limit: number;
  per: Millis;
  /** How much this request spends; 1 when absent. */
  cost?: number;
}

export interface RateLimiter {
  /** Spends from an allowance that all replicas share. Past it, throws a `rate-limited` refusal. */
  spend(rate: RateLimit, limitSetting: string): Promise<void>;
}
