import { randomUUID, createHmac } from 'node:crypto';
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
  isLoopbackHost,
  SECOND,
  TemplateRemover,
  LegacyMaintenance,
} from '@bls/domain';
import { injectable, provide, type Shared } from '@bls/service-kit';
import type { ModuleMetadata } from '@nestjs/common';
import { configuredRules, SETTINGS, type CommanderSettings } from './config.js';
import { AuditController } from './inbound/audit.controller.js';
import { CommanderJobs } from './inbound/commander-jobs.js';
import { CommandsController } from './inbound/commands.controller.js';
import { OperationsController } from './inbound/operations.controller.js';
import { RedisAuditStore } from './outbound/audit/redis-audit-store.js';
import { RedisLegacyKeys } from './outbound/legacy/redis-legacy-keys.js';
import { logsErrorCounter, registryDirectory } from './outbound/other-services.js';
import { RedisTimer } from './outbound/redis-timer.js';
import { serviceTelemetry } from './outbound/service-telemetry.js';
import { HttpTransport } from './outbound/targets/http-transport.js';

export function commanderModule(settings: CommanderSettings, shared: Shared): ModuleMetadata {
  const { common, redis, services, rateLimiter } = shared;
  const store = new RedisAuditStore(redis);
  const timer = new RedisTimer(redis);
  // `SERVICE_TOKEN` is the one secret that all replicas have and that Redis never sees.
  const key = common.SERVICE_TOKEN;
  const ids = {
    unique: () => randomUUID().slice(-12),
    sign: (text: string) => (key ? createHmac('sha256', key).update(text).digest('hex') : null),
  };
  const rulesOf = configuredRules(settings, shared.config);
  const telemetry = serviceTelemetry(shared, rulesOf);
  shared.jobs.add({
    name: 'commander:clock',
    every: SECOND,
    replicas: 'each',
    run: () => timer.synchronise(),
  });
  shared.migrations.add('index-audit-entries', (signal) => store.indexOldEntries(signal));

  const ports = {
    store,
    timer,
    ids,
    telemetry,
    rulesOf,
    rateLimiter,
    directory: registryDirectory(services),
    errors: logsErrorCounter(services),
    transport: new HttpTransport(),
    keys: new RedisLegacyKeys(redis),
    writer: new AuditWriter({ store, ids, telemetry }),
    trail: new AuditTrail(store, timer),
    concurrency: settings.COMMAND_CONCURRENCY,
  };
  const parts = { ...ports, dispatcher: new CommandDispatcher(ports) };
  const planner = new CommandPlanner({ ...ports, approvalExpiry: settings.COMMAND_APPROVAL_EXPIRY });
  const objects = injectable(
    parts.trail,
    parts.dispatcher,
    planner,
    new TemplateRemover(parts),
    new CommandRecovery(parts),
    new CommandDecisions(parts),
    new LegacyMaintenance(parts),
    new CommandService({ ...parts, planner, rateLimit: settings.COMMAND_RATE_LIMIT }),
    new CommanderDoctor({
      ...parts,
      local: isLoopbackHost(common.HOST),
      examineLegacyKeys: (projects, inScope) => examineLegacyKeys(parts, projects, inScope),
    }),
  );
  return {
    controllers: [CommandsController, AuditController, OperationsController],
    providers: [...objects, provide(SETTINGS, settings), CommanderJobs],
  };
}
