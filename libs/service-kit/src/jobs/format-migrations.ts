import { SECOND } from '@bls/domain';
import type { ServiceName } from '@bls/protocol';
import type { RedisStore } from '../redis/redis-store.js';
import type { Logger } from '../runtime/logger.js';
import type { Jobs } from './jobs.js';

/** Every step that brings an older release's data up to date. A number is stored, so it is never used again. */
const STEPS = {
  'group-stored-errors': { number: 1, service: 'logs' },
  'index-audit-entries': { number: 2, service: 'commander' },
  'move-alert-state': { number: 3, service: 'registry' },
} as const satisfies Record<string, { number: number; service: ServiceName }>;

type StepName = keyof typeof STEPS;

/** The numbers of a service's finished steps. Each key is one that the service's Redis user may already write. */
const FINISHED_KEYS: Record<ServiceName, string> = {
  registry: 'bls:registry:migrations',
  logs: 'bls:logs:migrations',
  commander: 'bls:commands:migrations',
};

/** Runs each step to its end on one replica, in the background. Reads must be whole while a step is unfinished. */
export class FormatMigrations {
  constructor(
    private readonly redis: RedisStore,
    private readonly jobs: Jobs,
    private readonly logger: Logger,
  ) {}

  /**
   * `run` resolves when nothing is left to do, and throws when the signal fires. It is called again after a failure
   * or a crash, and after a backup from before it is restored, so it must be safe to repeat.
   */
  add(name: StepName, run: (signal: AbortSignal) => Promise<unknown>): void {
    const { number, service } = STEPS[name];
    const key = FINISHED_KEYS[service];
    this.jobs.add({
      name: `${service}:migration-${number}`,
      every: 30 * SECOND,
      replicas: 'one',
      run: async (signal) => {
        if (await this.redis.run(key, (client) => client.hexists(key, String(number)))) return;
        await run(signal);
        signal.throwIfAborted();
        await this.redis.run(key, (client) => client.hset(key, number, name));
        this.logger.debug(`Migration ${number} (${name}) is finished`);
      },
    });
  }
}
