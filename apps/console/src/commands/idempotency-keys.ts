import type { StoredValue } from '../preferences/stored-value.js';

/** After this long, the same request counts as a new command and not as a repeat. */
export const KEEP_KEY_FOR = 10 * 60_000;

type Unanswered = Record<string, { key: string; usedAt: number }>;

/** Gives a request the same key until it is answered, so that repeating it sends nothing twice, also after a reload. */
export class IdempotencyKeys {
  constructor(private readonly stored: Pick<StoredValue, 'get' | 'set'>) {}

  keyFor(request: string, now: number): string {
    const unanswered = this.read(now);
    // `randomUUID` is missing on a page without HTTPS.
    const key = unanswered[request]?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.stored.set(JSON.stringify({ ...unanswered, [request]: { key, usedAt: now } }));
    return key;
  }

  answered(request: string, now: number): void {
    this.stored.set(JSON.stringify({ ...this.read(now), [request]: undefined }));
  }

  private read(now: number): Unanswered {
    const all = Object.entries(JSON.parse(this.stored.get() ?? '{}') as Unanswered);
    return Object.fromEntries(all.filter(([, { usedAt }]) => now - usedAt <= KEEP_KEY_FOR));
  }
}
