import { randomEvent, type LogEvent } from './events.js';
import { Random } from './random.js';

const FIRST_LINE_AT = Date.UTC(2026, 2, 1);

const PODS = 6;
const REQUESTS_UNDER_WAY = 8;
const MEAN_LINES_A_REQUEST = 4;

/** A generated line, parsed. */
export interface GeneratedLine extends LogEvent {
  id: string;
  timestamp: string;
}

export interface LineOptions {
  seed?: number;
  /** The time of the first line. */
  startAt?: number;
  /** The mean time between lines. */
  gapMs?: number;
  users?: number;
}

/**
 * Endless JSON lines in the producers' format, about 260 bytes each. Every line has a random id, and
 * the lines of interleaved requests share a random 128-bit trace id: neither can be compressed.
 */
export function* logLines(options: LineOptions = {}): Generator<string, never> {
  const { seed = 1, startAt = FIRST_LINE_AT, gapMs = 50, users = 50_000 } = options;
  const random = new Random(seed);
  const pods = Array.from({ length: PODS }, () => `shop-${random.digits(5, 36)}`);
  const newRequest = () => ({
    traceId: random.digits(32, 16),
    instance: random.pick(pods),
    userId: `u${100_000 + random.skewed(users)}`,
  });
  const requests = Array.from({ length: REQUESTS_UNDER_WAY }, newRequest);

  for (let clock = startAt; ; clock += 2 * gapMs * random.fraction()) {
    if (random.chance(1 / MEAN_LINES_A_REQUEST)) requests[random.below(requests.length)] = newRequest();
    const { traceId, instance, userId } = random.pick(requests);
    const { level, message, metadata } = randomEvent(random, userId);
    const at = Math.floor(clock);
    const line: GeneratedLine = {
      id: `log-${at}-${random.digits(6, 36)}`,
      timestamp: new Date(at).toISOString(),
      level,
      message,
      metadata: { traceId, instance, ...metadata },
    };
    yield JSON.stringify(line);
  }
}

/** The next `total` items of an endless source, in arrays of at most `size`. */
export function* batches<T>(source: Iterator<T, never>, total: number, size = 1000): Generator<T[]> {
  for (let left = total; left > 0; left -= size)
    yield Array.from({ length: Math.min(size, left) }, () => source.next().value);
}
