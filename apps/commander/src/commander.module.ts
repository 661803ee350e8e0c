import {
  AuditTrail,
  AuditWriter,
  CommandDecisions,
  CommandDispatcher,
  CommanderDoctor,
  CommandPlanner,
  CommandRecovery,
  CommandService,
  examineLegacyKeys,
  HeartbeatMigration,
  isLoopbackHost,
  LegacyCleanup,
  MaintenanceRunner,
  SECOND,
  TemplateRemover,
} from '@bls/domain';
import { injectable, provide, type Shared } from '@bls/service-kit';
import type { ModuleMetadata } from '@nestjs/common';
import { configuredRules, SETTINGS, type CommanderSettings } from './config.js';
import { AuditController } from './inbound/audit.controller.js';
import { CommanderJobs } from './inbound/commander-jobs.js';
import { CommandsController } from './inbound/commands.controller.js';
import { OperationsController } from './inbound/operations.controller.js';
import { RedisAuditStore } from './outbound/audit/redis-audit-store.js';
import { cryptoIds } from './outbound/crypto-ids.js';
import { LeaseLock } from './outbound/legacy/lease-lock.js';
import { RedisLegacyKeys, RedisSharedHeartbeats } from './outbound/legacy/redis-legacy-keys.js';
import { logsErrorCounter, registryDirectory } from './outbound/other-services.js';
import { RedisTimer } from './outbound/redis-timer.js';
import { serviceTelemetry } from './outbound/service-telemetry.js';
import { HttpTransport } from './outbound/targets/http-transport.js';

export function commanderModule(settings: CommanderSettings, shared: Shared): ModuleMetadata {
  const { common, redis, services, rateLimiter } = shared;
  const store = new RedisAuditStore(redis);
  const timer = new RedisTimer(redis);
  const ids = cryptoIds(common.SERVICE_TOKEN);
  const rulesOf = configuredRules(settings, shared.config);
  const telemetry = serviceTelemetry(shared, rulesOf);
  shared.jobs.add({
    name: 'commander:clock',
    every: SECOND,
    replicas: 'each',
    run: () => timer.synchronise(),
  });
  shared.migrations.add('index-audit-entries', (signal) => store.indexOldEntries(signal));

  const parts = {
    store,
    timer,
    ids,
    telemetry,
    directory: registryDirectory(services),
    errors: logsErrorCounter(services),
    transport: new HttpTransport(),
    rulesOf,
    keys: new RedisLegacyKeys(redis),
    writer: new AuditWriter(store, ids, telemetry),
    trail: new AuditTrail(store, timer),
  };
  const planner = new CommandPlanner({ ...parts, approvalExpiry: settings.COMMAND_APPROVAL_EXPIRY });
  const dispatcher = new CommandDispatcher({ ...parts, concurrency: settings.COMMAND_CONCURRENCY });
  const runner = new MaintenanceRunner({
    ...parts,
    dispatcher,
    lock: new LeaseLock(shared.leases, telemetry),
  });
  const objects = injectable(
    parts.trail,
    planner,
    dispatcher,
    new TemplateRemover(parts),
    new CommandRecovery({ ...parts, dispatcher }),
    new CommandDecisions({ ...parts, dispatcher }),
    new CommandService({
      ...parts,
      planner,
      dispatcher,
      rateLimiter,
      rateLimit: settings.COMMAND_RATE_LIMIT,
    }),
    new CommanderDoctor({
      ...parts,
      local: isLoopbackHost(common.HOST),
      examineLegacyKeys: (projects, inScope) => examineLegacyKeys(parts, projects, inScope),
    }),
    new LegacyCleanup({ ...parts, runner }),
    new HeartbeatMigration({ ...parts, runner, list: new RedisSharedHeartbeats(redis) }),
  );
  return {
    controllers: [CommandsController, AuditController, OperationsController],
    providers: [...objects, provide(SETTINGS, settings), CommanderJobs],
  };
}
