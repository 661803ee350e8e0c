import { MAX_ENDED_PURGES, MAX_RUNNING_PURGES, type PurgeState, type PurgeStore } from '@bls/domain';
import type { RedisStore } from '@bls/service-kit';
import ADD from './add-purge.lua';
import READ from './read-purges.lua';
import SAVE from './save-purge.lua';

const RUNNING_KEY = 'bls:logs:{purges}:running';
const KEYS = [RUNNING_KEY, 'bls:logs:{purges}:ended'];

const parse = (stored: string) => JSON.parse(stored) as PurgeState;

export class RedisPurgeStore implements PurgeStore {
  constructor(private readonly redis: RedisStore) {}

  async add(purge: PurgeState): Promise<boolean> {
    const values = [purge.id, JSON.stringify(purge), MAX_RUNNING_PURGES];
    return (await this.redis.script(ADD, [RUNNING_KEY], values)) === 1;
  }

  async save(purge: PurgeState): Promise<boolean> {
    const values = [purge.id, JSON.stringify(purge), purge.status, MAX_ENDED_PURGES];
    return (await this.redis.script(SAVE, KEYS, values)) === 1;
  }

  async running(): Promise<PurgeState[]> {
    return (await this.redis.run(RUNNING_KEY, (client) => client.hvals(RUNNING_KEY))).map(parse);
  }

  async all(): Promise<PurgeState[]> {
    return (await this.redis.script<string[][]>(READ, KEYS, [MAX_ENDED_PURGES])).flat().map(parse);
  }
}
