import { SECOND, type IntakeCrew } from '@bls/domain';
import { luaScript, type RedisStore } from '@bls/service-kit';
import { CREW_KEY } from '../log-keys.js';
import checkIn from './check-in.lua';

const CHECK_IN = luaScript(checkIn);
/** How long a dead replica's projects wait for another. */
const MAY_BE_SILENT = 3 * SECOND;

export class RedisIntakeCrew implements IntakeCrew {
  constructor(private readonly redis: RedisStore) {}

  checkIn(replica: string): Promise<string[]> {
    return this.redis.script(CHECK_IN, [CREW_KEY], [replica, MAY_BE_SILENT]);
  }

  async checkOut(replica: string): Promise<void> {
    await this.redis.run(CREW_KEY, (client) => client.zrem(CREW_KEY, replica));
  }

  async atWork(): Promise<boolean> {
    return (await this.redis.run(CREW_KEY, (client) => client.exists(CREW_KEY))) === 1;
  }
}
