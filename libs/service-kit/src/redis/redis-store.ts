import { hash } from 'node:crypto';
import { messageOf, type Clock, type Millis, Refusal, type ServerMemory } from '@bls/domain';
import { memoize } from 'es-toolkit';
import { Cluster, Redis, type RedisValue } from 'ioredis';
import type { Logger } from '../runtime/logger.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { mastersOf } from './cluster-map.js';
import { RedisConnection } from './redis-connection.js';
import { explainFailure } from './redis-failure.js';
import { serverMemory } from './server-info.js';

export type RedisClient = Redis | Cluster;

const SCAN_STEP = 1000;
const CONNECTION_WAIT = 5000;
const shaOf = memoize((script: string) => hash('sha1', script));

/**
 * All access to Redis goes through this class. Every failure is a `Refusal` that names its cause: `redis-unavailable`,
 * `redis-full`, `redis-denied`, `redis-unsupported`, `wrong-key-type` or `newer-format`. After `redis-unavailable` a write may
 * or may not have happened; nothing is ever resent.
 */
export class RedisStore extends RedisConnection implements Clock {
  /** For a command line, which needs Redis at once. */
  static async open(settings: CommonSettings, logger: Logger): Promise<RedisStore> {
    const redis = new RedisStore(settings, logger);
    // When Redis does not come, its first use says why.
    await redis.whenUsable(AbortSignal.timeout(CONNECTION_WAIT)).catch(() => redis.now());
    return redis;
  }

  /** Runs commands on `keys`, which are given so that a wrong type can be named. Keep other work out of it. */
  async run<T>(keys: string | readonly string[], commands: (client: RedisClient) => Promise<T>): Promise<T> {
    if (this.failure) throw this.failure;
    if (this.client instanceof Redis) writeTogether(this.client.stream);
    try {
      return await commands(this.client);
    } catch (error) {
      if (messageOf(error).includes('WRONGTYPE')) throw await this.nameWrongKey([keys].flat(), error);
      throw explainFailure(error);
    }
  }

  /** Runs a script. All its keys must share a cluster slot; put a producer's key first. */
  script<T>(script: string, keys: readonly string[], args: readonly RedisValue[] = []): Promise<T> {
    return this.evaluate('call', script, keys, [...keys, ...args]) as Promise<T>;
  }

  /** Like `script`, with every string in the reply as a Buffer. */
  scriptBytes<T>(script: string, keys: readonly string[], args: readonly RedisValue[] = []): Promise<T> {
    return this.evaluate('callBuffer', script, keys, [...keys, ...args]) as Promise<T>;
  }

  /** Runs commands as one step, and gives their replies. All `keys` must share a cluster slot. */
  transaction(keys: readonly string[], commands: unknown[][]): Promise<unknown[]> {
    return this.run(keys, async (client) => {
      const replies = await client
        .multi(commands)
        .exec()
        .catch((error: Error & { previousErrors?: Error[] }) => {
          // The cause is in the reply to an earlier command, or at the end of this one.
          error.message = error.message.replace(/^EXECABORT .*? because of: /, '');
          throw error.previousErrors?.[0] ?? error;
        });
      return (replies ?? []).map(([error, reply]) => {
        if (error) throw error;
        return reply;
      });
    });
  }

  /** Asks the one primary, or each master of a cluster: for `INFO` and the like. */
  onEachMaster<T>(commands: (master: Redis) => Promise<T>): Promise<T[]> {
    return this.run([], (client) =>
      Promise.all((client instanceof Cluster ? mastersOf(client) : [client]).map(commands)),
    );
  }

  async memory(): Promise<ServerMemory[]> {
    return (await this.onEachMaster((master) => master.info('server', 'memory'))).map(serverMemory);
  }

  /** Walks every master in small steps, yielding each step's matches. A key can come more than once. */
  async *scan(pattern: string): AsyncGenerator<string[]> {
    for (const master of await this.onEachMaster((master) => Promise.resolve(master))) {
      let cursor = '0';
      do {
        const [next, keys] = await this.run([], () =>
          master.scan(cursor, 'MATCH', pattern, 'COUNT', SCAN_STEP),
        );
        cursor = next;
        yield keys;
      } while (cursor !== '0');
    }
  }

  /** Redis's clock. A cluster has several, so a step that needs one node's reads `TIME` in its script. */
  async now(): Promise<Millis> {
    const [seconds, micros] = await this.run([], (client) => client.time());
    return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
  }

  private evaluate(call: 'call' | 'callBuffer', script: string, keys: readonly string[], all: RedisValue[]) {
    return this.run(keys, async (client) => {
      const send = client[call].bind(client) as (command: string, args: RedisValue[]) => Promise<unknown>;
      try {
        return await send('evalsha', [shaOf(script), keys.length, ...all]);
      } catch (error) {
        if (!messageOf(error).startsWith('NOSCRIPT')) throw error;
        return send('eval', [script, keys.length, ...all]);
      }
    });
  }

  private async nameWrongKey(keys: string[], cause: unknown): Promise<Refusal> {
    const types = await this.run([], (client) => Promise.all(keys.map((key) => client.type(key))));
    const suspects = keys.flatMap((key, at) => (types[at] === 'none' ? [] : `${key} (a ${types[at]})`));
    const message = `The Redis key ${suspects.join(' or ')} has the wrong type. Rename or delete it, and fix whatever wrote it.`;
    return new Refusal('conflict', 'wrong-key-type', message, { cause });
  }
}

/** A question about many projects sends a command for each. One write for all of them saves the system calls. */
function writeTogether(socket: Redis['stream']): void {
  if (socket.writableCorked) return;
  socket.cork();
  process.nextTick(() => socket.uncork());
}
