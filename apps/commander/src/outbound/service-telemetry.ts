import {
  isEntryOpen,
  maskedEntry,
  messageOf,
  Refusal,
  withoutTemplates,
  type CommandRulesOf,
  type CommandTelemetry,
} from '@bls/domain';
import { COMMAND_PHASES, phaseOf, TARGET_OUTCOMES, type AuditEntry } from '@bls/protocol';
import type { Shared } from '@bls/service-kit';

const SECONDS = [0.01, 0.1, 0.5, 2, 10, 60];

/** Writes the audit trail to the service's log as well, where a Redis writer cannot alter it, and counts outcomes. */
export function serviceTelemetry(
  { metrics, logger, auditLog }: Shared,
  rulesOf: CommandRulesOf,
): CommandTelemetry {
  const commands = metrics.counter('bls_commands_total', 'Commands that came to an end or a halt', 'status');
  const halts = metrics.counter('bls_rollout_halts_total', 'Rollouts that halted', 'cause');
  const deliveries = metrics.counter(
    'bls_command_deliveries_total',
    'Attempts to send a command to a target',
    'outcome',
  );
  const lengths = metrics.histogram(
    'bls_command_delivery_seconds',
    'How long targets took to answer',
    SECONDS,
  );
  // Prometheus sees no increase in a series that appears with its first count.
  for (const status of COMMAND_PHASES)
    if (status !== 'running' && status !== 'pending_approval') commands.inc({ status }, 0);
  for (const outcome of TARGET_OUTCOMES) deliveries.inc({ outcome }, 0);

  return {
    recorded(entry) {
      const status = phaseOf(entry);
      const shown = maskedEntry(withoutPurgeableText(entry), rulesOf);
      auditLog.info(
        { event: entry.kind, caller: entry.requestedBy, entry: shown },
        `${entry.commandId} ${status}`,
      );
      if (entry.kind !== 'command' || isEntryOpen(entry)) return;
      commands.inc({ status });
      if (status === 'halted') halts.inc({ cause: entry.rollout?.halt?.cause });
    },
    delivered({ outcome, durationMs = 0 }) {
      deliveries.inc({ outcome });
      lengths.observe(durationMs / 1000);
    },
    failed(doing, error) {
      const detail = error instanceof Refusal ? { code: error.code } : { err: error };
      logger.error(detail, `Failed while ${doing}: ${messageOf(error)}`);
    },
  };
}

/** No purge reaches the service's log. */
function withoutPurgeableText(entry: AuditEntry): AuditEntry {
  if (entry.kind !== 'command') return entry;
  return {
    ...withoutTemplates(entry),
    results: entry.results.map((result) => ({ ...result, body: undefined })),
  };
}
