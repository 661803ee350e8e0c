import {
  isEntryOpen,
  maskedEntry,
  messageOf,
  Refusal,
  withoutTemplates,
  type CommandRulesOf,
  type CommandTelemetry,
} from '@bls/domain';
import { COMMAND_PHASES, phaseOf, TARGET_OUTCOMES, type AuditEntry, type TargetResult } from '@bls/protocol';
import type { Logger, Metrics } from '@bls/service-kit';
import type { Counter, Histogram } from 'prom-client';

const SECONDS = [0.01, 0.1, 0.5, 2, 10, 60];

/** Writes the audit trail to the service's log as well, where a Redis writer cannot alter it, and counts outcomes. */
export class ServiceTelemetry implements CommandTelemetry {
  private readonly commands: Counter;
  private readonly halts: Counter;
  private readonly deliveries: Counter;
  private readonly lengths: Histogram;

  constructor(
    metrics: Metrics,
    private readonly logger: Logger,
    private readonly auditLog: Logger,
    private readonly rulesOf: CommandRulesOf,
  ) {
    this.commands = metrics.counter('bls_commands_total', 'Commands that came to an end or a halt', 'status');
    this.halts = metrics.counter('bls_rollout_halts_total', 'Rollouts that halted', 'cause');
    this.deliveries = metrics.counter(
      'bls_command_deliveries_total',
      'Attempts to send a command to a target',
      'outcome',
    );
    this.lengths = metrics.histogram(
      'bls_command_delivery_seconds',
      'How long targets took to answer',
      SECONDS,
    );
    // Prometheus sees no increase in a series that appears with its first count.
    for (const status of COMMAND_PHASES)
      if (status !== 'running' && status !== 'pending_approval') this.commands.inc({ status }, 0);
    for (const outcome of TARGET_OUTCOMES) this.deliveries.inc({ outcome }, 0);
  }

  recorded(entry: AuditEntry): void {
    const status = phaseOf(entry);
    // No purge reaches the service's log.
    const logged =
      entry.kind === 'command'
        ? {
            ...withoutTemplates(entry),
            results: entry.results.map((result) => ({ ...result, body: undefined })),
          }
        : entry;
    this.auditLog.info(
      { event: entry.kind, caller: entry.requestedBy, entry: maskedEntry(logged, this.rulesOf) },
      `${entry.commandId} ${status}`,
    );
    if (entry.kind !== 'command' || isEntryOpen(entry)) return;
    this.commands.inc({ status });
    if (status === 'halted') this.halts.inc({ cause: entry.rollout?.halt?.cause });
  }

  delivered({ outcome, durationMs = 0 }: TargetResult): void {
    this.deliveries.inc({ outcome });
    this.lengths.observe(durationMs / 1000);
  }

  failed(doing: string, error: unknown): void {
    const detail = error instanceof Refusal ? { code: error.code } : { err: error };
    this.logger.error(detail, `Failed while ${doing}: ${messageOf(error)}`);
  }
}
