import type { ServiceName, SettingInForce } from '@bls/protocol';
import { Global, Module, type DynamicModule, type ModuleMetadata } from '@nestjs/common';
import { APP_GUARD, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { TerminusModule } from '@nestjs/terminus';
import { AccessGuard } from '../access/access.guard.js';
import { Authenticator } from '../access/authenticator.js';
import { IdentityController } from '../access/identity.controller.js';
import { HealthChecks } from '../health/health-checks.js';
import { ProbesController } from '../health/probes.controller.js';
import { ProcessMonitor, SERVICES_RUN } from '../health/process-monitor.js';
import { BodyReader } from '../http/body-reader.js';
import { ProxyAwareAgent } from '../http/proxy-aware-agent.js';
import { NoQueryGuard, RequestPipe } from '../http/request.pipe.js';
import { Streams } from '../http/streams.js';
import type { Shared } from './shared.js';
import { AUDIT_LOGGER, COMMON_SETTINGS, injectable, LOGGER, provide, SETTINGS_REPORT } from './tokens.js';

const MAX_OIDC_ANSWER_BYTES = 1024 * 1024;

type Startup = { runs: ServiceName[]; settings: SettingInForce[]; environment: NodeJS.ProcessEnv };

@Global()
@Module({
  imports: [DiscoveryModule, TerminusModule.forRoot({ logger: false }), ScheduleModule.forRoot()],
  controllers: [ProbesController, IdentityController],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_GUARD, useClass: NoQueryGuard },
    { provide: APP_PIPE, useClass: RequestPipe },
    BodyReader,
    ProcessMonitor,
  ],
})
export class SharedModule {
  static forRoot(
    { runs, settings, environment }: Startup,
    shared: Shared,
    services: ModuleMetadata[],
  ): DynamicModule {
    const { common, logger, auditLog, ...objects } = shared;
    const toProvider = new ProxyAwareAgent({ maxResponseSize: MAX_OIDC_ANSWER_BYTES }, environment);
    const providers = [
      ...injectable(...Object.values(objects), new Authenticator(common, shared.config, toProvider)),
      provide(SERVICES_RUN, runs),
      provide(COMMON_SETTINGS, common),
      provide(SETTINGS_REPORT, () => ({ settings, configFile: shared.config.describe() })),
      provide(LOGGER, logger),
      provide(AUDIT_LOGGER, auditLog),
      HealthChecks,
      Streams,
    ];
    const imports = services.map((service) => ({ ...service, module: class ServiceModule {} }));
    return { module: SharedModule, imports, providers, exports: providers };
  }
}
