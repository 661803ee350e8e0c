import type { ServiceName } from '@bls/protocol';
import type { ModuleMetadata } from '@nestjs/common';
import type { ConfigFile } from '../config-file/config-file.js';
import { Metrics } from '../health/metrics.js';
import { ServiceClient } from '../http/service-client.js';
import { FormatMigrations } from '../jobs/format-migrations.js';
import { Jobs } from '../jobs/jobs.js';
import { Leases } from '../jobs/leases.js';
import { RedisRateLimiter } from '../redis/redis-rate-limiter.js';
import { RedisStore } from '../redis/redis-store.js';
import type { CommonSettings } from '../settings/common-settings.js';
import type { SettingsOf, SettingsShape } from '../settings/read-settings.js';
import { Lifecycle } from './lifecycle.js';
import type { Logger } from './logger.js';

/** Lets another service's own Redis timeout pass first. */
const SERVICE_CALL_MARGIN = 300;

/** What a process has once, however many services it runs. */
export type Shared = ReturnType<typeof createShared>;

export function createShared(
  settings: CommonSettings,
  config: ConfigFile,
  logger: Logger,
  serviceUrl: (service: ServiceName) => string | undefined,
) {
  const redis = new RedisStore(settings, logger);
  const metrics = new Metrics();
  const leases = new Leases(redis);
  const jobs = new Jobs(leases, logger, metrics);
  const callTimeout = settings.REDIS_TIMEOUT + SERVICE_CALL_MARGIN;
  return {
    common: settings,
    config,
    logger,
    auditLog: logger.child({ audit: true }, { level: 'info' }),
    redis,
    metrics,
    leases,
    jobs,
    migrations: new FormatMigrations(redis, jobs, logger),
    rateLimiter: new RedisRateLimiter(redis),
    lifecycle: new Lifecycle(),
    services: new ServiceClient(serviceUrl, settings.SERVICE_TOKEN, callTimeout),
  };
}

export interface Service<Shape extends SettingsShape = SettingsShape> {
  name: ServiceName;
  /** The environment variables of this service, beside those that all share. */
  settings: Shape;
  /** Builds the service's objects, and names the controllers and jobs that Nest makes from them. */
  module(settings: SettingsOf<Shape>, shared: Shared): ModuleMetadata | Promise<ModuleMetadata>;
}

export function defineService<Shape extends SettingsShape>(service: Service<Shape>): Service<Shape> {
  return service;
}
