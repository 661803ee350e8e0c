import { HOUR, SECOND, type HistoryTier } from '@bls/domain';
import { HealthChecks, Metrics, ScheduledJob } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { HISTORY, isWriter, SETTINGS, type LogsSettings } from '../../config.js';

const isOn = ({ history }: HistoryJobs) => history !== null;
const writes = (jobs: HistoryJobs) => isOn(jobs) && isWriter(jobs);

/** Adds no job, check or metric while history is off. */
@Injectable()
export class HistoryJobs {
  private readonly figures = { up: false, lag: 0, lines: 0 };

  constructor(
    health: HealthChecks,
    metrics: Metrics,
    @Inject(HISTORY) readonly history: HistoryTier | null,
    @Inject(SETTINGS) readonly settings: LogsSettings,
  ) {
    if (!history) return;
    metrics.gauge('bls_log_history_up', '1 while ClickHouse answers', () => this.figures.up);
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
      const message = history.extents.failure ? 'ClickHouse cannot be used' : undefined;
      return { status: message ? 'down' : 'up', message };
    });
  }

  private get tier(): HistoryTier {
    return this.history as HistoryTier;
  }

  @ScheduledJob({ name: 'logs:history-extents', every: 2 * SECOND, replicas: 'each', when: isOn })
  async readExtents(): Promise<void> {
    const { extents } = this.tier;
    await extents.refresh();
    this.figures.up = !extents.failure;
    if (extents.failure) throw extents.failure;
  }

  @ScheduledJob({ name: 'logs:history-lag', every: 3 * SECOND, replicas: 'each', when: isOn })
  async measureLag(): Promise<void> {
    Object.assign(this.figures, await this.tier.admin.measureBacklog());
  }

  @ScheduledJob({ name: 'logs:history-copy', every: SECOND, replicas: 'each', when: writes })
  copy(signal: AbortSignal): Promise<unknown> {
    return this.tier.copier.run(signal);
  }

  @ScheduledJob({ name: 'logs:history-rewrite', every: 5 * SECOND, replicas: 'one', when: writes })
  rewrite(signal: AbortSignal): Promise<unknown> {
    return this.tier.rewrite(signal);
  }

  @ScheduledJob({ name: 'logs:history-expiry', every: HOUR, replicas: 'one', when: writes })
  removeExpired(): Promise<unknown> {
    return this.tier.admin.removeExpired();
  }
}
