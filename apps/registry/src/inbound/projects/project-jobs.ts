import { HeartbeatProcessor, messageOf, PodWatcher, ProjectSnapshot, SECOND } from '@bls/domain';
import { HealthChecks, Lifecycle, LOGGER, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';

/** A heartbeat waits for one fold and, on another replica, for one refresh: well under a second together. */
const TICK = 200;

/** Keeps the project list up to date with heartbeats and pods. */
@Injectable()
export class ProjectJobs {
  constructor(
    private readonly processor: HeartbeatProcessor,
    private readonly snapshot: ProjectSnapshot,
    private readonly pods: PodWatcher,
    @Inject(LOGGER) private readonly logger: Logger,
    health: HealthChecks,
    lifecycle: Lifecycle,
  ) {
    // A key of the wrong type or a stalled fold fails; invalid entries are only counted.
    health.add('projectList', async () => {
      const { stale, names, rejected } = await snapshot.current();
      const figures = { projects: names.length, rejected, listLength: snapshot.listLength };
      if (!stale) return { status: 'up', ...figures };
      return { status: 'down', message: 'heartbeats are not being read', ...figures };
    });
    lifecycle.onClose(() => pods.close());
  }

  /** Does not wait for a watch, so that one namespace holds up no other. */
  @ScheduledJob({ name: 'registry:pods', every: TICK, replicas: 'each' })
  resumeWatches(): void {
    this.pods
      .resume()
      .catch((error: unknown) => this.logger.error(`Pods could not be read: ${messageOf(error)}`));
  }

  @ScheduledJob({ name: 'registry:refresh', every: TICK, replicas: 'each' })
  refresh(): Promise<unknown> {
    return this.snapshot.refresh();
  }

  @ScheduledJob({ name: 'registry:fold', every: TICK, replicas: 'one' })
  processHeartbeats(signal: AbortSignal): Promise<unknown> {
    return this.processor.catchUp(signal).then(() => this.snapshot.publish());
  }

  @ScheduledJob({ name: 'registry:compact', every: SECOND, replicas: 'one' })
  compact(signal: AbortSignal): Promise<unknown> {
    return this.processor.compact(signal);
  }
}
