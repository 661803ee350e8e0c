import { ContainerFollower, followFindings, messageOf, SECOND } from '@bls/domain';
import { Lifecycle, LOGGER, ScheduledJob, type Logger } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { isWriter, SETTINGS, type LogsSettings } from '../../config.js';

@Injectable()
export class ContainerJobs {
  private told = new Set<string>();

  constructor(
    private readonly follower: ContainerFollower,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(SETTINGS) readonly settings: LogsSettings,
    lifecycle: Lifecycle,
  ) {
    lifecycle.onClose(() => Promise.resolve(follower.watcher.close()));
  }

  /** Logs each finding as it appears, because someone who runs `serve --kube` is looking at that terminal. */
  @ScheduledJob({ name: 'logs:containers', every: SECOND, replicas: 'one', when: isWriter })
  async follow(): Promise<void> {
    this.follower.watcher
      .resume()
      .catch((error: unknown) => this.logger.error(`Pods could not be read: ${messageOf(error)}`));
    const report = await this.follower.resume();
    const findings = report ? followFindings(report, () => true) : [];
    for (const { check, cause, fix } of findings)
      if (!this.told.has(check)) this.logger.warn(`${cause.en} ${fix?.en ?? ''}`);
    this.told = new Set(findings.map(({ check }) => check));
  }
}
