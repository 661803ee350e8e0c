import { ErrorBackfill, LogRetention, PurgeRunner, RecordBudget, SECOND, StorageHealth } from '@bls/domain';
import type { CheckResult } from '@bls/protocol';
import { FormatMigrations, HealthChecks, Metrics, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { isWriter, SETTINGS, type LogsSettings } from '../../config.js';

/** Measures what is stored, and removes what retention, a budget or a purge says must go. */
@Injectable()
export class StorageJobs {
  constructor(
    health: HealthChecks,
    metrics: Metrics,
    private readonly retention: LogRetention,
    private readonly storage: StorageHealth,
    private readonly purges: PurgeRunner,
    private readonly records: RecordBudget,
    migrations: FormatMigrations,
    backfill: ErrorBackfill,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {
    if (isWriter(this)) migrations.add('group-stored-errors', (signal) => backfill.runForAll(signal));
    for (const name of ['logQueues', 'logIntake', 'logBlocks'] as const) {
      const check = (): CheckResult => {
        const figures = storage.report()[name];
        return { status: figures.message ? 'down' : 'up', ...figures };
      };
      health.add(name, check, { needs: 'redis' });
    }
    metrics.gauge('bls_log_backlog_lines', 'Log lines that wait for intake', () => storage.queues.backlog);
  }

  @ScheduledJob({ name: 'logs:retention', every: SECOND, replicas: 'one', when: isWriter })
  enforceRetention(): Promise<unknown> {
    return this.retention.enforce();
  }

  @ScheduledJob({ name: 'logs:purge', every: SECOND, replicas: 'one', when: isWriter })
  purge(signal: AbortSignal): Promise<unknown> {
    return this.purges.run(signal);
  }

  @ScheduledJob({ name: 'records:budget', every: 5 * SECOND, replicas: 'one', when: isWriter })
  enforceBudget(signal: AbortSignal): Promise<unknown> {
    return this.records.enforce(signal);
  }

  @ScheduledJob({ name: 'logs:queues', every: 3 * SECOND, replicas: 'each' })
  measure(): Promise<unknown> {
    return this.storage.measure();
  }
}
