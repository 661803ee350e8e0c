import {
  AuditTrail,
  CommandDispatcher,
  CommandRecovery,
  MINUTE,
  SECOND,
  SteadyTime,
  TemplateRemover,
  type AuditUsage,
  LegacyMaintenance,
} from '@bls/domain';
import { HealthChecks, Jobs, Lifecycle, LOGGER, Metrics, ScheduledJob, type Logger } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, type CommanderSettings } from '../config.js';

const USAGE_GAUGES = [
  ['bytes', 'bls_command_audit_bytes', 'What the audit trail takes in Redis'],
  ['pendingApprovals', 'bls_commands_pending_approval', 'Commands that await approval'],
  ['haltedRollouts', 'bls_rollouts_halted', 'Rollouts that wait to be resumed or cancelled'],
] as const;

/** Registers the commander's jobs, health check, gauges and shutdown steps. */
@Injectable()
export class CommanderJobs {
  private usage: AuditUsage | undefined;

  constructor(
    dispatcher: CommandDispatcher,
    private readonly recovery: CommandRecovery,
    private readonly trail: AuditTrail,
    private readonly templates: TemplateRemover,
    maintenance: LegacyMaintenance,
    jobs: Jobs,
    health: HealthChecks,
    lifecycle: Lifecycle,
    metrics: Metrics,
    @Inject(LOGGER) logger: Logger,
    @Inject(SETTINGS) settings: CommanderSettings,
  ) {
    const retention = {
      maxAge: settings.COMMAND_AUDIT_MAX_AGE,
      maxBytes: settings.COMMAND_AUDIT_MAX_SIZE,
      time: new SteadyTime({ elapsed: () => performance.now() }, Date.now()),
    };
    metrics.gauge('bls_commands_running', 'Commands that this replica is sending', () => dispatcher.running);
    for (const [figure, name, help] of USAGE_GAUGES)
      metrics.gauge(name, help, () => this.usage?.[figure] ?? 0);

    jobs.add({
      name: 'commander:audit-retention',
      every: Math.min(MINUTE, retention.maxAge),
      replicas: 'one',
      async run(signal) {
        const removed = await trail.trim(retention, signal);
        if (removed > 0) logger.info({ removed }, 'Retention removed the oldest audit entries');
      },
    });
    if (settings.LEGACY_CLEANUP_EVERY !== undefined)
      jobs.add({
        name: 'commander:cleanup',
        every: settings.LEGACY_CLEANUP_EVERY,
        replicas: 'one',
        run: () => maintenance.cleanUpOnSchedule(),
      });

    health.add('auditTrail', async () => ({ status: 'up', ...(await trail.usage()) }));
    lifecycle.onDrain(() => dispatcher.stop());
    // A request that was still open during the drain may have started one more.
    lifecycle.onClose(() => dispatcher.stop());
  }

  @ScheduledJob({ name: 'commander:patrol', every: SECOND, replicas: 'each' })
  recover(): Promise<unknown> {
    return this.recovery.round();
  }

  @ScheduledJob({ name: 'commander:templates', every: 2 * SECOND, replicas: 'one' })
  removeTemplates(signal: AbortSignal): Promise<unknown> {
    return this.templates.round(signal);
  }

  @ScheduledJob({ name: 'commander:gauges', every: 5 * SECOND, replicas: 'each' })
  async measure(): Promise<void> {
    this.usage = await this.trail.usage();
  }
}
