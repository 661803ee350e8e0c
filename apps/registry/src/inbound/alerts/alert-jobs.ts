import {
  AlertDispatcher,
  AlertmanagerFeed,
  messageOf,
  moveAlertState,
  RedisOutageAlerter,
  StateRepository,
} from '@bls/domain';
import { FormatMigrations, Lifecycle, LOGGER, ScheduledJob, type Logger } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';

const EVERY = 200;

@Injectable()
export class AlertJobs {
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(
    private readonly dispatcher: AlertDispatcher,
    @Inject(LOGGER) private readonly logger: Logger,
    private readonly alerter: RedisOutageAlerter,
    private readonly feed: AlertmanagerFeed,
    lifecycle: Lifecycle,
    migrations: FormatMigrations,
    repository: StateRepository,
  ) {
    migrations.add('move-alert-state', () => moveAlertState(repository));
    lifecycle.onClose(async () => void (await Promise.all(this.underWay.values())));
  }

  @ScheduledJob({ name: 'registry:blind-alarm', every: EVERY, replicas: 'each' })
  checkRedisOutage(): Promise<unknown> {
    return this.alerter.check();
  }

  @ScheduledJob({ name: 'registry:alertmanager', every: 5 * EVERY, replicas: 'one' })
  feedAlertmanagers(): Promise<void> {
    return this.feed.run();
  }

  /** Does not wait for a delivery, so that a webhook that hangs holds up no other channel. */
  @ScheduledJob({ name: 'registry:alerts', every: EVERY, replicas: 'one' })
  startDeliveries(): void {
    for (const channel of this.dispatcher.channelsDue().filter((name) => !this.underWay.has(name))) {
      const delivery = this.dispatcher
        .deliverNext(channel)
        .catch((error: unknown) =>
          this.logger.warn({ channel }, `An alert's delivery could not be recorded: ${messageOf(error)}`),
        )
        .finally(() => this.underWay.delete(channel));
      this.underWay.set(channel, delivery);
    }
  }
}
