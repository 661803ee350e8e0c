import { EventEmitter, once } from 'node:events';
import { messageOf, Refusal, type Clock, type Millis } from '@bls/domain';
import { Cluster, type Redis, type RedisValue } from 'ioredis';
import type { Logger } from '../runtime/logger.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { connect } from './connect.js';
import type { LuaScript } from './lua-script.js';
import { explainFailure, redisUnavailable, wrongKeyType } from './redis-failure.js';
import { checkStoredFormat, stampStoredFormat } from './stored-format.js';

export type RedisClient = Redis | Cluster;

const VERIFY_EVERY = 2000;
const SCAN_STEP = 1000;

/**
 * The one way to Redis. Every failure is a `Refusal` that names its cause: `redis-unavailable`,
 * `redis-full`, `redis-denied`, `wrong-key-type` or `newer-format`. After `redis-unavailable` a write may
 * or may not have happened; nothing is ever resent.
 */
export class RedisStore implements Clock {
  /** Whether Redis has been usable at some time since the process started. */
  reached = false;

  private readonly client: RedisClient;
  private readonly verifier: NodeJS.Timeout;
  private readonly events = new EventEmitter();
  private obstacle: Refusal | null = redisUnavailable('not connected yet');
  private connectionFault: string | null = null;

  constructor(
    settings: CommonSettings,
    private readonly logger: Logger,
  ) {
    this.client = connect(settings);
    this.client.on('error', (error: Error) => this.noteConnectionFault(error));
    this.client.on('connecting', () => (this.connectionFault = null));
    this.client.on('close', () =>
      this.setObstacle(redisUnavailable(this.connectionFault ?? 'connection closed')),
    );
    this.client.on('ready', () => void this.verify());
    this.verifier = setInterval(() => void this.verify(), VERIFY_EVERY).unref();
  }

  get usable(): boolean {
    return this.obstacle === null;
  }

  async whenUsable(signal: AbortSignal): Promise<void> {
    if (!this.usable) await once(this.events, 'usable', { signal });
  }

  /** Runs commands on `keys`, which are given so that a wrong type can be named. Keep other work out of it. */
  async run<T>(keys: string | readonly string[], commands: (client: RedisClient) => Promise<T>): Promise<T> {
    if (this.obstacle) throw this.obstacle;
    try {
      return await commands(this.client);
    } catch (error) {
      if (messageOf(error).includes('WRONGTYPE')) throw await this.nameWrongKey([keys].flat(), error);
      throw explainFailure(error);
    }
  }

  /** Runs a script. All its keys must share a cluster slot; put a producer's key first. */
  script<T>(script: LuaScript, keys: readonly string[], args: readonly RedisValue[] = []): Promise<T> {
    return this.evaluate('call', script, keys, args) as Promise<T>;
  }

  /** Like `script`, with every string in the reply as a Buffer. */
  scriptBytes<T>(script: LuaScript, keys: readonly string[], args: readonly RedisValue[] = []): Promise<T> {
    return this.evaluate('callBuffer', script, keys, args) as Promise<T>;
  }

  /** Asks the one primary, or each master of a cluster: for `INFO` and the like. */
  onEachMaster<T>(commands: (master: Redis) => Promise<T>): Promise<T[]> {
    return this.run([], () => Promise.all(this.masters().map(commands)));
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

  close(): void {
    clearInterval(this.verifier);
    this.obstacle = redisUnavailable('the service is stopping');
    this.client.removeAllListeners('close');
    this.client.disconnect();
  }

  private masters(): Redis[] {
    return this.client instanceof Cluster ? this.client.nodes('master') : [this.client];
  }

  private evaluate(
    call: 'call' | 'callBuffer',
    script: LuaScript,
    keys: readonly string[],
    args: readonly RedisValue[],
  ) {
    return this.run(keys, async (client) => {
      const send = client[call].bind(client) as (command: string, args: RedisValue[]) => Promise<unknown>;
      try {
        return await send('evalsha', [script.sha, keys.length, ...keys, ...args]);
      } catch (error) {
        if (!messageOf(error).startsWith('NOSCRIPT')) throw error;
        return send('eval', [script.source, keys.length, ...keys, ...args]);
      }
    });
  }

  private async nameWrongKey(keys: string[], cause: unknown): Promise<Refusal> {
    const types = await this.run([], (client) => Promise.all(keys.map((key) => client.type(key))));
    return wrongKeyType(
      keys.map((key, index) => ({ key, type: types[index] ?? 'none' })).filter(({ type }) => type !== 'none'),
      cause,
    );
  }

  private async verify(): Promise<void> {
    if (this.client.status !== 'ready') return;
    // ioredis reports a refused SELECT and carries on in database 0, which is someone else's.
    if (this.connectionFault?.includes('DB index'))
      return this.setObstacle(redisUnavailable(this.connectionFault));
    try {
      this.setObstacle(await checkStoredFormat(this.client));
      await stampStoredFormat(this.client);
    } catch (error) {
      // One master of a cluster can be away, or Redis full, while the rest still serves.
      const failure = explainFailure(error);
      if (this.obstacle && failure instanceof Refusal) this.setObstacle(failure);
      else this.logger.debug({ err: error }, 'The stored format could not be checked');
    }
  }

  private noteConnectionFault(error: Error): void {
    this.connectionFault = error.message || (error as NodeJS.ErrnoException).code || error.name;
    if (this.client.status !== 'ready') this.setObstacle(redisUnavailable(this.connectionFault));
  }

  private setObstacle(obstacle: Refusal | null): void {
    if (obstacle?.message === this.obstacle?.message) return;
    this.obstacle = obstacle;
    if (obstacle) return this.logger.error(obstacle.message);
    this.logger.info('Connected to Redis');
    this.reached = true;
    this.events.emit('usable');
  }
}
