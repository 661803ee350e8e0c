import type { LegacyKeys, LegacyValue } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import READ from './read-key.lua';
import REMOVE from './remove-key.lua';

const MAX_VALUE_BYTES = 16 * 1024;

export class RedisLegacyKeys implements LegacyKeys {
  constructor(private readonly redis: RedisStore) {}

  endingIn(suffix: string): AsyncIterable<string[]> {
    return this.redis.scan(`*${suffix}`);
  }

  async read(key: string): Promise<LegacyValue> {
    const [type, text, digest = ''] = await this.redis.script<[string, string?, string?]>(
      READ,
      [key],
      [MAX_VALUE_BYTES],
    );
    if (type === 'none') return { kind: 'gone' };
    if (type !== 'string') return { kind: 'other-type', type };
    return text === undefined ? { kind: 'too-large' } : { kind: 'text', text, digest };
  }

  async removeIfUnchanged(key: string, digest: string): Promise<boolean> {
    return (await this.redis.script<number>(REMOVE, [key], ['string', digest])) === 1;
  }

  async removeIfList(key: string): Promise<boolean> {
    return (await this.redis.script<number>(REMOVE, [key], ['list'])) === 1;
  }
}
