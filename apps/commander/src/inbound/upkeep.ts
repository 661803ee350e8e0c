import {
  MINUTE,
  SECOND,
  type AuditTrail,
  type CommandDispatcher,
  type CommandPatrol,
  type LegacyCleanup,
} from '@bls/domain';
import type { Kit } from '@bls/service-kit';
import { Gauge } from 'prom-client';
import type { CommanderSettings } from '../config.js';

interface AuditUsage {
  entries: number;
  bytes: number;
  pendingApprovals: number;
  haltedRollouts: number;
}

export interface UpkeepParts {
  dispatcher: CommandDispatcher;
  patrol: CommandPatrol;
  trail: AuditTrail;
  cleanup: LegacyCleanup;
  timer: { synchronise(): Promise<void> };
  store: { usage(): Promise<AuditUsage> };
}

/** What the commander does without being asked: its jobs, its health check, its gauges and its hand-over. */
export function addUpkeep(kit: Kit, settings: CommanderSettings, parts: UpkeepParts): void {
  const { dispatcher, patrol, trail, cleanup, timer, store } = parts;
  const retention = { maxAge: settings.COMMAND_AUDIT_MAX_AGE, maxBytes: settings.COMMAND_AUDIT_MAX_SIZE };
  const showUsage = usageGauges(kit, dispatcher);

  kit.jobs.add({ name: 'commander:clock', every: SECOND, replicas: 'each', run: () => timer.synchronise() });
  kit.jobs.add({ name: 'commander:patrol', every: SECOND, replicas: 'each', run: () => patrol.round() });
  kit.jobs.add({
    name: 'commander:gauges',
    every: 5 * SECOND,
    replicas: 'each',
    run: () => store.usage().then(showUsage),
  });
  kit.jobs.add({
    name: 'commander:audit-retention',
    every: Math.min(MINUTE, retention.maxAge),
    replicas: 'one',
    async run(signal) {
      const removed = await trail.trim(retention, signal);
      if (removed > 0) kit.logger.info({ removed }, 'Retention removed the oldest audit entries');
    },
  });
  if (settings.LEGACY_CLEANUP_EVERY !== undefined)
    kit.jobs.add({
      name: 'commander:cleanup',
      every: settings.LEGACY_CLEANUP_EVERY,
      replicas: 'one',
      run: () => cleanup.onSchedule(),
    });

  kit.health.add('auditTrail', async () => ({ status: 'up', ...(await store.usage()) }));
  kit.lifecycle.onDrain(() => dispatcher.stop());
  // A request that was still open during the drain may have started one more.
  kit.lifecycle.onClose(() => dispatcher.stop());
}

function usageGauges({ metrics }: Kit, dispatcher: CommandDispatcher): (usage: AuditUsage) => void {
  const gauge = (name: string, help: string, collect?: (this: Gauge) => void) =>
    new Gauge({ name, help, collect, registers: [metrics] });
  gauge('bls_commands_running', 'Commands that this replica is sending', function () {
    this.set(dispatcher.running);
  });
  const bytes = gauge('bls_command_audit_bytes', 'What the audit trail takes in Redis');
  const pending = gauge('bls_commands_pending_approval', 'Commands that await approval');
  const halted = gauge('bls_rollouts_halted', 'Rollouts that wait to be resumed or cancelled');
  return (usage) => {
    bytes.set(usage.bytes);
    pending.set(usage.pendingApprovals);
    halted.set(usage.haltedRollouts);
  };
}
