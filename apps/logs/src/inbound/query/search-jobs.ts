import { SECOND, WarmUp } from '@bls/domain';
import { LOGGER, RedisStore, ScheduledJob, type Logger } from '@bls/service-kit';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { isReader, SETTINGS, type LogsSettings } from '../../config.js';

@Injectable()
export class SearchJobs implements OnApplicationBootstrap {
  constructor(
    private readonly warmUp: WarmUp,
    private readonly redis: RedisStore,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {}

  /** The replica listens only after this, so no user's search has to share the cores with it. */
  async onApplicationBootstrap(): Promise<void> {
    if (isReader(this) && this.redis.usable)
      await this.warmUp
        .run()
        .catch((err: unknown) => this.logger.warn({ err }, 'Starting without a warm-up'));
  }

  @ScheduledJob({ name: 'logs:warm-up', every: 15 * SECOND, replicas: 'each', when: isReader })
  warmUpLater(): Promise<unknown> {
    return this.warmUp.run();
  }
}
