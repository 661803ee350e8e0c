import { mayEverywhere, Refusal } from '@bls/domain';
import { SERVICE_NAMES, type ServiceName, type HealthReport, type CheckResult } from '@bls/protocol';
import { Controller, Get, Inject, Res, ServiceUnavailableException } from '@nestjs/common';
import { HealthCheckService, type HealthIndicatorFunction } from '@nestjs/terminus';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../access/authenticator.js';
import { Public } from '../access/route-access.js';
import { Answers, textOf, AlsoAnswers } from '../http/route-description.js';
import { RedisStore } from '../redis/redis-store.js';
import { Lifecycle } from '../runtime/lifecycle.js';
import { COMMON_SETTINGS } from '../runtime/tokens.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { HealthChecks } from './health-checks.js';
import { Metrics } from './metrics.js';
import { SERVICES_RUN } from './process-monitor.js';

@Controller()
export class ProbesController {
  constructor(
    private readonly terminus: HealthCheckService,
    private readonly checks: HealthChecks,
    private readonly measured: Metrics,
    private readonly lifecycle: Lifecycle,
    private readonly redis: RedisStore,
    private readonly authenticator: Authenticator,
    @Inject(SERVICES_RUN) private readonly runs: ServiceName[],
    @Inject(COMMON_SETTINGS) private readonly settings: CommonSettings,
  ) {}

  /** Up while the process answers. Never depends on Redis. */
  @Get('health/live')
  @Public()
  live(): Promise<HealthReport> {
    return this.terminus.check([]) as Promise<HealthReport>;
  }

  /** Up once the process has reached Redis, until it drains. */
  @Get('health/ready')
  @AlsoAnswers(503, 'A check has failed.')
  @Public()
  ready(@Res({ passthrough: true }) reply: FastifyReply): Promise<HealthReport> {
    const starting = this.redis.reached ? undefined : 'has not reached Redis yet';
    const message = this.lifecycle.draining ? 'draining' : starting;
    const process: CheckResult = { status: message ? 'down' : 'up', message };
    const redis = this.settings.READINESS === 'redis' ? this.checks.indicators('redis') : [];
    return this.report(reply, [() => ({ process }), ...redis]);
  }

  /** Every check, for monitoring; 503 when one fails. */
  @Get('health')
  @AlsoAnswers(503, 'A check has failed.')
  @Public()
  health(@Res({ passthrough: true }) reply: FastifyReply): Promise<HealthReport> {
    return this.report(reply, this.checks.indicators());
  }

  /** Metrics in the Prometheus text format. Where one port serves all three services, it needs a viewer's token. */
  @Get('metrics')
  @Answers(textOf('text/plain'))
  @Public()
  async metrics(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    // Metrics name projects, and no gateway keeps them from those who can reach the page.
    if (SERVICE_NAMES.every((name) => this.runs.includes(name))) {
      const { caller } = await this.authenticator.authenticate(reply.request.headers);
      const message = 'Metrics need projects:read over every project.';
      if (!mayEverywhere(caller, 'projects:read'))
        throw new Refusal('forbidden', 'missing-permission', message);
    }
    reply.type(this.measured.registry.contentType);
    return this.measured.registry.metrics();
  }

  /** A failed check keeps Terminus's format instead of becoming a problem document. */
  private async report(reply: FastifyReply, indicators: HealthIndicatorFunction[]): Promise<HealthReport> {
    try {
      return (await this.terminus.check(indicators)) as HealthReport;
    } catch (error) {
      if (!(error instanceof ServiceUnavailableException)) throw error;
      reply.status(503);
      return error.getResponse() as HealthReport;
    }
  }
}
