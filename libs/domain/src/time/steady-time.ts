import type { Millis, MonotonicClock } from './clock.js';
import { HOUR } from './duration.js';

/**
 * The time by which old data may be removed. Redis's clock can jump ahead for a moment, and what is removed then is
 * gone. So a jump ahead counts only when it has lasted for an hour or two, and a jump back counts at once.
 */
export class SteadyTime {
  /** The least that Redis's clock was ahead of `elapsed()`, in the last period and in this one. */
  private offsets: [before: Millis, now: Millis];
  private periodStart: Millis;

  /** `startTime` is this machine's time. It stands for Redis's before we looked. */
  constructor(
    private readonly clock: Pick<MonotonicClock, 'elapsed'>,
    startTime: Millis,
  ) {
    this.periodStart = clock.elapsed();
    this.offsets = [startTime - this.periodStart, Infinity];
  }

  at(redisTime: Millis): Millis {
    const elapsed = this.clock.elapsed();
    if (elapsed - this.periodStart >= HOUR && this.offsets[1] < Infinity)
      [this.offsets, this.periodStart] = [[this.offsets[1], Infinity], elapsed];
    this.offsets[1] = Math.min(this.offsets[1], redisTime - elapsed);
    return Math.floor(elapsed + Math.min(...this.offsets));
  }
}
