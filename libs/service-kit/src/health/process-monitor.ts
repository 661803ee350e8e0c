import type { ServiceName } from '@bls/protocol';
import { Inject, Injectable } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { ConfigFile } from '../config-file/config-file.js';
import { Streams } from '../http/streams.js';
import { RedisStore } from '../redis/redis-store.js';
import { token } from '../runtime/provide.js';
import { HealthChecks } from './health-checks.js';
import { Metrics } from './metrics.js';
import { checkRedis } from './redis-check.js';

export const SERVICES_RUN = token<ServiceName[]>('services that this process runs');

/** Registers the health checks and metrics of every process. */
@Injectable()
export class ProcessMonitor {
  constructor(
    health: HealthChecks,
    metrics: Metrics,
    redis: RedisStore,
    config: ConfigFile,
    streams: Streams,
    @Inject(SERVICES_RUN) runs: ServiceName[],
  ) {
    health.add('redis', () => checkRedis(redis));
    health.add('configFile', () => Promise.resolve({ status: 'up', message: config.state }));

    metrics.gauge('bls_redis_up', 'Whether this process can use Redis', () => redis.usable);
    metrics.gauge('bls_config_file_valid', '0 while the newest config file is refused', () => !config.error);
    metrics.gauge('bls_open_streams', 'Event streams and downloads being served', () => streams.count);
    metrics.gauge('bls_service_info', 'The services that this process runs', () =>
      runs.map((name) => ({ labels: { runs: name }, value: 1 })),
    );
    collectDefaultMetrics({ register: metrics.registry });
  }
}
