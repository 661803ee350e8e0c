import { PurgeService, requestedUserId, type Caller } from '@bls/domain';
import type { Purge, PurgeAccepted, PurgePreview, Purges } from '@bls/protocol';
import { Allow, AlsoAnswers, CurrentCaller } from '@bls/service-kit';
import { Body, Controller, Get, HttpCode, Param, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { EraseUserRequest, PurgeRequest } from './purge.requests.js';

@Controller('api/logs')
export class PurgeController {
  constructor(private readonly purges: PurgeService) {}

  /** Deletes a project's matching lines for good, or with `dryRun` counts them. It needs a `query`, `from`, `to` or `all`. */
  @Post('purge')
  @AlsoAnswers(202, 'The purge has started. A dry run answers 200.')
  @HttpCode(200)
  @Allow('logs:purge')
  purge(
    @CurrentCaller() caller: Caller,
    @Body() body: PurgeRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PurgePreview | PurgeAccepted> {
    return this.answer(caller, body, reply);
  }

  /** Deletes one user's records and lines for good, or with `dryRun` counts the lines. */
  @Post('erase')
  @AlsoAnswers(202, 'The erasure has started, as a purge. A dry run answers 200.')
  @HttpCode(200)
  @Allow('logs:purge')
  erase(
    @CurrentCaller() caller: Caller,
    @Body() body: EraseUserRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PurgePreview | PurgeAccepted> {
    return this.answer(caller, { ...body, userId: requestedUserId(body.userId) }, reply);
  }

  /** The purges that are running, and those that ended last. */
  @Get('purges')
  @Allow('logs:purge')
  list(@CurrentCaller() caller: Caller): Promise<Purges> {
    return this.purges.list(caller);
  }

  /** How far one purge has come. */
  @Get('purges/:purgeId')
  @Allow('logs:purge')
  progress(@CurrentCaller() caller: Caller, @Param('purgeId') purgeId: string): Promise<Purge> {
    return this.purges.get(caller, purgeId);
  }

  private answer(caller: Caller, request: PurgeRequest | EraseUserRequest, reply: FastifyReply) {
    reply.status(request.dryRun ? 200 : 202);
    return request.dryRun ? this.purges.preview(caller, request) : this.purges.start(caller, request);
  }
}
