import type { ServiceName, SettingInForce } from '@bls/protocol';
import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_GUARD, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { TerminusModule } from '@nestjs/terminus';
import { Registry } from 'prom-client';
import { AccessGuard } from '../access/access.guard.js';
import { Authenticator } from '../access/authenticator.js';
import { IdentityController } from '../access/identity.controller.js';
import { ConfigFile } from '../config-file/config-file.js';
import { HealthChecks } from '../health/health-checks.js';
import { ProbesController } from '../health/probes.controller.js';
import { ProcessMonitor, SERVICES_RUN } from '../health/process-monitor.js';
import { BodyReader } from '../http/body-reader.js';
import { ProxyAwareAgent } from '../http/proxy-aware-agent.js';
import { RequestPipe } from '../http/request.pipe.js';
import { ServiceClient } from '../http/service-client.js';
import { Streams } from '../http/streams.js';
import { FormatMigrations } from '../jobs/format-migrations.js';
import { Jobs } from '../jobs/jobs.js';
import { Leases } from '../jobs/leases.js';
import { RedisRateLimiter } from '../redis/redis-rate-limiter.js';
import { RedisStore } from '../redis/redis-store.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { Lifecycle } from './lifecycle.js';
import type { Logger } from './logger.js';
import { provide } from './provide.js';
import { SharedJobs } from './shared-jobs.js';
import { AUDIT_LOGGER, COMMON_SETTINGS, LOGGER, SETTINGS_REPORT } from './tokens.js';

/** Lets another service's own Redis timeout pass first. */
const SERVICE_CALL_MARGIN = 300;
const MAX_OIDC_ANSWER_BYTES = 1024 * 1024;

/** What is read before Nest starts, because a fault in it stops the process. */
export interface Startup {
  runs: ServiceName[];
  settings: CommonSettings;
  settingsInForce: SettingInForce[];
  config: ConfigFile;
  logger: Logger;
  environment: NodeJS.ProcessEnv;
  serviceUrl: (service: ServiceName) => string | undefined;
}

/** What a process has once, however many services it runs. Any service can inject it. */
@Global()
@Module({
  imports: [DiscoveryModule, TerminusModule.forRoot({ logger: false }), ScheduleModule.forRoot()],
  controllers: [ProbesController, IdentityController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useClass: RequestPipe },
    BodyReader,
    ProcessMonitor,
    SharedJobs,
  ],
})
export class SharedModule {
  static forRoot(startup: Startup, services: DynamicModule[]): DynamicModule {
    const { runs, settings, settingsInForce, config, logger, serviceUrl } = startup;
    const toProvider = new ProxyAwareAgent({ maxResponseSize: MAX_OIDC_ANSWER_BYTES }, startup.environment);
    const serviceTimeout = settings.REDIS_TIMEOUT + SERVICE_CALL_MARGIN;
    const providers = [
      provide(SERVICES_RUN, [], () => runs),
      provide(COMMON_SETTINGS, [], () => settings),
      provide(SETTINGS_REPORT, [], () => () => ({
        settings: settingsInForce,
        configFile: config.describe(),
      })),
      provide(ConfigFile, [], () => config),
      provide(LOGGER, [], () => logger),
      provide(AUDIT_LOGGER, [], () => logger.child({ audit: true }, { level: 'info' })),
      provide(RedisStore, [], () => new RedisStore(settings, logger)),
      provide(Authenticator, [], () => new Authenticator(settings, config, toProvider)),
      provide(ServiceClient, [], () => new ServiceClient(serviceUrl, settings.SERVICE_TOKEN, serviceTimeout)),
      Registry,
      Lifecycle,
      Leases,
      RedisRateLimiter,
      Jobs,
      FormatMigrations,
      HealthChecks,
      Streams,
    ];
    return { module: SharedModule, imports: services, providers, exports: providers };
  }
}
