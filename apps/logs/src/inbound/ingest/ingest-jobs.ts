import {
  ContainerFollower,
  followFindings,
  INTAKE_POLL,
  IntakeRounds,
  LogDiscovery,
  messageOf,
  MINUTE,
  Reindexer,
  SECOND,
} from '@bls/domain';
import { Lifecycle, LOGGER, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from 'pino';
import { isWriter, SETTINGS, type LogsSettings } from '../../config.js';

@Injectable()
export class IngestJobs {
  private told = new Set<string>();

  constructor(
    private readonly rounds: IntakeRounds,
    private readonly discovery: LogDiscovery,
    private readonly reindexer: Reindexer,
    private readonly follower: ContainerFollower,
    lifecycle: Lifecycle,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {
    lifecycle.onClose(() => follower.watcher.close());
    if (isWriter(this)) lifecycle.onClose(() => rounds.leave());
  }

  @ScheduledJob({ name: 'logs:intake', every: INTAKE_POLL, replicas: 'each', when: isWriter })
  takeIn(signal: AbortSignal): Promise<unknown> {
    return this.rounds.run(signal);
  }

  @ScheduledJob({ name: 'logs:discovery', every: SECOND, replicas: 'one', when: isWriter })
  findLists(signal: AbortSignal): Promise<unknown> {
    return this.discovery.findLists(signal);
  }

  @ScheduledJob({ name: 'logs:recovery', every: 30 * MINUTE, replicas: 'one', when: isWriter })
  findStored(signal: AbortSignal): Promise<unknown> {
    return this.discovery.findStored(signal);
  }

  @ScheduledJob({ name: 'logs:reindex', every: SECOND, replicas: 'one', when: isWriter })
  reindex(): Promise<unknown> {
    return this.reindexer.run();
  }

  /** Logs each finding as it appears, because someone who runs `serve --kube` is looking at that terminal. */
  @ScheduledJob({ name: 'logs:containers', every: SECOND, replicas: 'one', when: isWriter })
  async followContainers(): Promise<void> {
    this.follower.watcher
      .resume()
      .catch((error: unknown) => this.logger.error(`Pods could not be read: ${messageOf(error)}`));
    const findings = followFindings(await this.follower.resume(), () => true);
    for (const { check, cause, fix } of findings)
      if (!this.told.has(check)) this.logger.warn(`${cause.en} ${fix?.en ?? ''}`);
    this.told = new Set(findings.map(({ check }) => check));
  }
}
