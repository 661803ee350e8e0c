import {
  AuditWriter,
  AuditTrail,
  CommandDecisions,
  CommandService,
  examineLegacyKeys,
  SECOND,
  CommandDispatcher,
  CommanderDoctor,
  CommandRecovery,
  CommandPlanner,
  HeartbeatMigration,
  isLoopbackHost,
  LegacyCleanup,
  MaintenanceRunner,
  type CommandPorts,
} from '@bls/domain';
import {
  AUDIT_LOGGER,
  COMMON_SETTINGS,
  ConfigFile,
  FormatMigrations,
  Jobs,
  Leases,
  LOGGER,
  METRICS,
  provide,
  RedisRateLimiter,
  RedisStore,
  ServiceClient,
  token,
} from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import { SETTINGS, type CommanderSettings } from './config.js';
import { AuditController } from './inbound/audit.controller.js';
import { CommandsController } from './inbound/commands.controller.js';
import { DiagnosisController } from './inbound/diagnosis.controller.js';
import { MaintenanceController } from './inbound/maintenance.controller.js';
import { CommanderJobs } from './inbound/commander-jobs.js';
import { RedisAuditStore } from './outbound/audit/redis-audit-store.js';
import { configuredRules } from './outbound/configured-rules.js';
import { cryptoIds } from './outbound/crypto-ids.js';
import { LeaseLock } from './outbound/legacy/lease-lock.js';
import { RedisLegacyKeys } from './outbound/legacy/redis-legacy-keys.js';
import { RedisSharedHeartbeats } from './outbound/legacy/redis-shared-heartbeats.js';
import { logsErrorCounter, registryDirectory } from './outbound/other-services.js';
import { RedisTimer } from './outbound/redis-timer.js';
import { ServiceTelemetry } from './outbound/service-telemetry.js';
import { HttpTransport } from './outbound/targets/http-transport.js';

const PORTS = token<CommandPorts>('command ports');

const adapters = [
  provide(RedisLegacyKeys, [RedisStore], (redis) => new RedisLegacyKeys(redis)),
  provide(RedisTimer, [RedisStore, Jobs], (redis, jobs) => {
    const timer = new RedisTimer(redis);
    jobs.add({ name: 'commander:clock', every: SECOND, replicas: 'each', run: () => timer.synchronise() });
    return timer;
  }),
  provide(RedisAuditStore, [RedisStore, FormatMigrations], (redis, migrations) => {
    const store = new RedisAuditStore(redis);
    migrations.add('index-audit-entries', (signal) => store.indexOldEntries(signal));
    return store;
  }),
  provide(ServiceTelemetry, [METRICS, LOGGER, AUDIT_LOGGER], (...parts) => new ServiceTelemetry(...parts)),
  provide(
    PORTS,
    [RedisAuditStore, RedisTimer, ServiceTelemetry, ServiceClient, ConfigFile, SETTINGS, COMMON_SETTINGS],
    (store, timer, telemetry, services, config, settings, { SERVICE_TOKEN }) => ({
      store,
      directory: registryDirectory(services),
      errors: logsErrorCounter(services),
      transport: new HttpTransport(),
      rulesOf: configuredRules(settings, config),
      ids: cryptoIds(SERVICE_TOKEN),
      timer,
      telemetry,
    }),
  ),
];

const commands = [
  provide(AuditWriter, [PORTS], ({ store, ids, telemetry }) => new AuditWriter(store, ids, telemetry)),
  provide(AuditTrail, [PORTS], ({ store, timer }) => new AuditTrail(store, timer)),
  provide(
    CommandPlanner,
    [PORTS, SETTINGS],
    (ports, settings) => new CommandPlanner({ ...ports, approvalExpiry: settings.COMMAND_APPROVAL_EXPIRY }),
  ),
  provide(
    CommandDispatcher,
    [PORTS, AuditWriter, SETTINGS],
    (ports, writer, settings) =>
      new CommandDispatcher({ ...ports, writer, concurrency: settings.COMMAND_CONCURRENCY }),
  ),
  provide(
    CommandRecovery,
    [PORTS, AuditWriter, CommandDispatcher],
    (ports, writer, dispatcher) => new CommandRecovery({ ...ports, writer, dispatcher }),
  ),
  provide(
    CommandDecisions,
    [PORTS, AuditTrail, AuditWriter, CommandDispatcher],
    (ports, trail, writer, dispatcher) => new CommandDecisions({ ...ports, trail, writer, dispatcher }),
  ),
  provide(
    CommandService,
    [PORTS, CommandPlanner, AuditTrail, AuditWriter, CommandDispatcher, RedisRateLimiter, SETTINGS],
    (ports, planner, trail, writer, dispatcher, rateLimiter, { COMMAND_RATE_LIMIT: rateLimit }) =>
      new CommandService({ ...ports, planner, trail, writer, dispatcher, rateLimiter, rateLimit }),
  ),
  provide(
    CommanderDoctor,
    [PORTS, RedisLegacyKeys, COMMON_SETTINGS],
    (ports, keys, { HOST }) =>
      new CommanderDoctor({
        ...ports,
        local: isLoopbackHost(HOST),
        examineLegacyKeys: (projects, inScope) => examineLegacyKeys({ ...ports, keys }, projects, inScope),
      }),
  ),
];

const maintenance = [
  provide(
    MaintenanceRunner,
    [PORTS, AuditWriter, CommandDispatcher, Leases],
    (ports, writer, dispatcher, leases) =>
      new MaintenanceRunner({ ...ports, writer, dispatcher, lock: new LeaseLock(leases, ports.telemetry) }),
  ),
  provide(
    LegacyCleanup,
    [PORTS, RedisLegacyKeys, MaintenanceRunner],
    (ports, keys, runner) => new LegacyCleanup({ ...ports, keys, runner }),
  ),
  provide(
    HeartbeatMigration,
    [PORTS, RedisLegacyKeys, MaintenanceRunner, RedisStore],
    (ports, keys, runner, redis) =>
      new HeartbeatMigration({ ...ports, keys, runner, list: new RedisSharedHeartbeats(redis) }),
  ),
];

@Module({
  controllers: [CommandsController, AuditController, MaintenanceController, DiagnosisController],
  providers: [...adapters, ...commands, ...maintenance, CommanderJobs],
})
class CommanderModule {}

export function commanderModule(settings: CommanderSettings): DynamicModule {
  return { module: CommanderModule, providers: [{ provide: SETTINGS, useValue: settings }] };
}
