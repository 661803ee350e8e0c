import {
  AuditLedger,
  AuditTrail,
  CommandDecisions,
  CommandDesk,
  CommandDispatcher,
  CommanderDoctor,
  CommandPatrol,
  CommandPlanner,
  HeartbeatMigration,
  isLoopbackHost,
  LegacyCleanup,
  MaintenanceLog,
} from '@bls/domain';
import { providersOf, type Kit } from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import type { CommanderSettings } from './config.js';
import { AuditController } from './inbound/audit.controller.js';
import { CommandsController } from './inbound/commands.controller.js';
import { DiagnosisController } from './inbound/diagnosis.controller.js';
import { MaintenanceController } from './inbound/maintenance.controller.js';
import { addUpkeep } from './inbound/upkeep.js';
import { RedisAuditStore } from './outbound/audit/redis-audit-store.js';
import { configuredRules } from './outbound/configured-rules.js';
import { cryptoStamps } from './outbound/crypto-stamps.js';
import { LeaseLock } from './outbound/legacy/lease-lock.js';
import { RedisLegacyKeys } from './outbound/legacy/redis-legacy-keys.js';
import { RedisSharedHeartbeats } from './outbound/legacy/redis-shared-heartbeats.js';
import { logsErrorCounter, registryDirectory } from './outbound/other-services.js';
import { RedisTimer } from './outbound/redis-timer.js';
import { ServiceWitness } from './outbound/service-witness.js';
import { HttpCourier } from './outbound/targets/http-courier.js';

@Module({})
class CommanderModule {}

export function commanderModule(settings: CommanderSettings, kit: Kit): DynamicModule {
  const ports = {
    store: new RedisAuditStore(kit.redis),
    keys: new RedisLegacyKeys(kit.redis),
    list: new RedisSharedHeartbeats(kit.redis),
    directory: registryDirectory(kit.services),
    errors: logsErrorCounter(kit.services),
    courier: new HttpCourier(),
    rulesOf: configuredRules(settings, kit.config),
    rateLimiter: kit.rateLimiter,
    timer: new RedisTimer(kit.redis),
    stamps: cryptoStamps(kit.settings.SERVICE_TOKEN),
    witness: new ServiceWitness(kit),
  };
  const ledger = new AuditLedger(ports.store, ports.stamps, ports.witness);
  const trail = new AuditTrail(ports.store, ledger, ports.timer);
  const planner = new CommandPlanner({ ...ports, approvalExpiry: settings.COMMAND_APPROVAL_EXPIRY });
  const dispatcher = new CommandDispatcher({ ...ports, ledger, concurrency: settings.COMMAND_CONCURRENCY });
  const parts = { ...ports, ledger, trail, planner, dispatcher };
  const log = new MaintenanceLog({ ...parts, lock: new LeaseLock(kit.leases, ports.witness) });
  const cleanup = new LegacyCleanup({ ...ports, log });
  addUpkeep(kit, settings, { ...parts, cleanup, patrol: new CommandPatrol(parts) });

  const useCases = [
    trail,
    planner,
    cleanup,
    new CommandDesk({ ...parts, rateLimit: settings.COMMAND_RATE_LIMIT }),
    new CommandDecisions(parts),
    new HeartbeatMigration({ ...ports, log }),
    new CommanderDoctor({ ...ports, local: isLoopbackHost(kit.settings.HOST) }),
  ];
  return {
    module: CommanderModule,
    controllers: [CommandsController, AuditController, MaintenanceController, DiagnosisController],
    providers: providersOf(...useCases),
  };
}
