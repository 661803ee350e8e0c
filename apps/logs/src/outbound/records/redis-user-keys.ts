import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { SECOND, type UserKeys } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import KEEP from './keep-sealed-keys.lua';
import { CLEAR_KEY_KEY, SEALED_KEYS_KEY } from './record-keys.js';

const KNOWN_FOR = 5 * SECOND;

const hmac = (secret: string, text: string) => createHmac('sha256', secret).update(text).digest();
const idOf = (secret: string, text = '') => hmac(secret, `id ${text}`).toString('hex', 0, 8);

/**
 * Redis holds each key that has been used, encrypted with each of the service's secrets. So a copy of Redis gives no
 * key, and one secret at a time can be changed.
 */
export class RedisUserKeys implements UserKeys {
  private known = { keys: [] as string[], until: 0 };

  constructor(
    private readonly redis: RedisStore,
    /** The first is the current key. */
    private readonly secrets: readonly string[],
    /** They may have sealed keys earlier, and seal none now. */
    private readonly former: readonly string[] = [],
  ) {}

  get current(): string {
    return this.secrets[0] as string;
  }

  async all(): Promise<string[]> {
    if (performance.now() >= this.known.until)
      this.known = { keys: await this.read(), until: performance.now() + KNOWN_FOR };
    return this.known.keys;
  }

  /** Seals every key with today's secrets. */
  async keep(): Promise<void> {
    const { redis, secrets } = this;
    const keys = await this.read();
    const fieldOf = (secret: string, key: string) => idOf(secret) + idOf(secret, key);
    const sealed = secrets.flatMap((secret) =>
      keys.flatMap((key) => [fieldOf(secret, key), seal(secret, key)]),
    );
    await redis.script(KEEP, [SEALED_KEYS_KEY], sealed);
    await redis.run(CLEAR_KEY_KEY, (client) => client.del(CLEAR_KEY_KEY));
  }

  private async read(): Promise<string[]> {
    // The clear key is read first, because it is deleted after it is sealed.
    const clear = await this.redis.run(CLEAR_KEY_KEY, (client) => client.get(CLEAR_KEY_KEY));
    const sealed = await this.redis.run(SEALED_KEYS_KEY, (client) => client.hgetall(SEALED_KEYS_KEY));
    const opened = [...this.secrets, ...this.former].flatMap((secret) =>
      Object.entries(sealed).flatMap(([id, value]) =>
        id.startsWith(idOf(secret)) ? open(secret, value) : [],
      ),
    );
    return [...new Set([this.current, ...opened, ...(clear ? [clear] : [])])];
  }
}

function seal(secret: string, key: string): string {
  const start = randomBytes(16);
  const cipher = createCipheriv('aes-256-ctr', hmac(secret, 'seal'), start);
  return Buffer.concat([start, cipher.update(key), cipher.final()]).toString('base64');
}

function open(secret: string, sealed: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const cipher = createDecipheriv('aes-256-ctr', hmac(secret, 'seal'), bytes.subarray(0, 16));
  return Buffer.concat([cipher.update(bytes.subarray(16)), cipher.final()]).toString();
}
