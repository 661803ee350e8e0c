import { SECOND, type ServiceName, type CheckResult } from '@bls/protocol';
import { Inject, Injectable } from '@nestjs/common';
import { collectDefaultMetrics } from 'prom-client';
import { ConfigFile } from '../config-file/config-file.js';
import { ServiceClient } from '../http/service-client.js';
import { Streams } from '../http/streams.js';
import { ScheduledJob } from '../jobs/scheduled-job.js';
import { RedisStore } from '../redis/redis-store.js';
import { Lifecycle } from '../runtime/lifecycle.js';
import { token } from '../runtime/tokens.js';
import { HealthChecks } from './health-checks.js';
import { Metrics } from './metrics.js';

export const SERVICES_RUN = token<ServiceName[]>('services that this process runs');

/** The health checks, metrics, jobs and shutdown steps of every process. */
@Injectable()
export class ProcessMonitor {
  constructor(
    health: HealthChecks,
    metrics: Metrics,
    redis: RedisStore,
    private readonly config: ConfigFile,
    private readonly streams: Streams,
    services: ServiceClient,
    lifecycle: Lifecycle,
    @Inject(SERVICES_RUN) runs: ServiceName[],
  ) {
    health.add('redis', () => checkRedis(redis));
    health.add('configFile', () => ({ status: 'up', message: config.state }));

    metrics.gauge('bls_redis_up', 'Whether this process can use Redis', () => redis.usable);
    metrics.gauge('bls_config_file_valid', '0 while the newest config file is refused', () => !config.error);
    metrics.gauge('bls_open_streams', 'Event streams and downloads being served', () => streams.count);
    metrics.gauge('bls_service_info', 'The services that this process runs', () =>
      runs.map((name) => ({ labels: { runs: name }, value: 1 })),
    );
    collectDefaultMetrics({ register: metrics.registry });

    lifecycle.onDrain(() => streams.drain());
    lifecycle.onClose(() => services.close());
  }

  @ScheduledJob({ name: 'config-reload', every: SECOND, replicas: 'each' })
  reloadConfig(): Promise<void> {
    return this.config.reload();
  }

  @ScheduledJob({ name: 'stream-patrol', every: SECOND, replicas: 'each' })
  checkStreams(): Promise<void> {
    return this.streams.checkOpenStreams();
  }
}

/** `PING` would pass on a demoted primary, which refuses every write. */
async function checkRedis(redis: RedisStore): Promise<CheckResult> {
  const roles = await redis.onEachMaster((master) => master.info('replication'));
  if (roles.length > 0 && !roles.some((info) => /^role:(slave|replica)/m.test(info))) return { status: 'up' };
  return { status: 'down', message: 'connected to a replica, which refuses writes' };
}
