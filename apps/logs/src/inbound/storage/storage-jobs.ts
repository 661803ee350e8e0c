import { LogRetention, SECOND, StorageHealth } from '@bls/domain';
import { HealthChecks, Metrics, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { isWriter, SETTINGS, type LogsSettings } from '../../config.js';

@Injectable()
export class StorageJobs {
  constructor(
    health: HealthChecks,
    metrics: Metrics,
    private readonly retention: LogRetention,
    private readonly storage: StorageHealth,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {
    for (const name of ['logQueues', 'logIntake', 'logBlocks'] as const)
      health.add(
        name,
        () => {
          const figures = storage.report()[name];
          return Promise.resolve({ status: figures.message ? 'down' : 'up', ...figures });
        },
        { needs: 'redis' },
      );
    metrics.gauge(
      'bls_log_backlog_lines',
      'Log lines that wait for intake',
      () => storage.queues.figures.backlog,
    );
  }

  @ScheduledJob({ name: 'logs:retention', every: SECOND, replicas: 'one', when: isWriter })
  enforceRetention(): Promise<unknown> {
    return this.retention.enforce();
  }

  @ScheduledJob({ name: 'logs:queues', every: 3 * SECOND, replicas: 'each' })
  measure(): Promise<unknown> {
    return this.storage.measure();
  }
}
