import type { LogMemory, ServerMemory } from '@bls/domain';
import { luaScript, type RedisStore } from '@bls/service-kit';
import { logKeys } from '../log-keys.js';
import serverOf from './server-of.lua';

const SERVER_OF = luaScript(serverOf);

export class RedisLogMemory implements LogMemory {
  constructor(private readonly redis: RedisStore) {}

  servers(): Promise<ServerMemory[]> {
    return this.redis.memory();
  }

  serverOf(project: string): Promise<string> {
    return this.redis.script(SERVER_OF, [logKeys(project).state]);
  }
}
