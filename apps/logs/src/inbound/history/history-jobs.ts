import { HOUR, SECOND, type HistoryTier } from '@bls/domain';
import { HealthChecks, Metrics, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { HISTORY, isWriter, SETTINGS, type LogsSettings } from '../../config.js';

/** Exists only while history is on. */
@Injectable()
export class HistoryJobs {
  private readonly figures = { lag: 0, lines: 0 };

  constructor(
    health: HealthChecks,
    metrics: Metrics,
    @Inject(HISTORY) private readonly tier: HistoryTier,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {
    const { extents } = tier;
    metrics.gauge(
      'bls_log_history_up',
      '1 while ClickHouse answers',
      () => !!extents.known && !extents.failure,
    );
    metrics.gauge(
      'bls_log_history_lag_seconds',
      'How long the oldest line that is not copied has waited',
      () => this.figures.lag / SECOND,
    );
    metrics.gauge(
      'bls_log_history_waiting_lines',
      'Stored log lines that are not copied to history yet',
      () => this.figures.lines,
    );
    health.add('logHistory', () => {
      const message = extents.failure ? 'ClickHouse cannot be used' : undefined;
      return { status: message ? 'down' : 'up', message };
    });
  }

  @ScheduledJob({ name: 'logs:history-extents', every: 2 * SECOND, replicas: 'each' })
  readExtents(): Promise<unknown> {
    return this.tier.extents.now();
  }

  @ScheduledJob({ name: 'logs:history-lag', every: 3 * SECOND, replicas: 'each' })
  async measureLag(): Promise<void> {
    Object.assign(this.figures, await this.tier.admin.measureBacklog());
  }

  @ScheduledJob({ name: 'logs:history-copy', every: SECOND, replicas: 'each', when: isWriter })
  copy(signal: AbortSignal): Promise<unknown> {
    return this.tier.copier.run(signal);
  }

  @ScheduledJob({ name: 'logs:history-rewrite', every: 5 * SECOND, replicas: 'one', when: isWriter })
  rewrite(signal: AbortSignal): Promise<unknown> {
    return this.tier.rewrite(signal);
  }

  @ScheduledJob({ name: 'logs:history-expiry', every: HOUR, replicas: 'one', when: isWriter })
  removeExpired(): Promise<unknown> {
    return this.tier.admin.removeExpired();
  }
}
