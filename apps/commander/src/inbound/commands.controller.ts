import {
  CommandDecisions,
  CommandPlanner,
  CommandService,
  memberJson,
  type Caller,
  type Requester,
} from '@bls/domain';
import {
  IDEMPOTENCY_KEY_HEADER,
  type Command,
  type CommandCatalog,
  type CommandPreview,
} from '@bls/protocol';
import { Allow, AlsoAnswers, BodyLimit, CurrentCaller, currentRequestId } from '@bls/service-kit';
import {
  applyDecorators,
  Body,
  Controller,
  Get,
  Headers,
  HttpCode,
  Param,
  Post,
  Query,
  Req,
  Res,
  UseFilters,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  ApproveBody,
  CatalogQuery,
  MAX_COMMAND_BYTES,
  ReasonBody,
  ResumeBody,
  SendCommandRequest,
} from './command.requests.js';
import { EarlyRefusalFilter, reachedHandler } from './early-refusal.filter.js';

const SendingRoute = (path = '') =>
  applyDecorators(
    Post(path),
    HttpCode(200),
    AlsoAnswers(202, 'Still running, or awaiting approval.'),
    Allow('commands:send'),
  );

@Controller('api/commands')
export class CommandsController {
  constructor(
    private readonly commands: CommandService,
    private readonly planner: CommandPlanner,
    private readonly decisions: CommandDecisions,
  ) {}

  /** Sends a command to one, all, or batch after batch of a project's instances; `dryRun` only shows it. */
  @SendingRoute()
  @BodyLimit(MAX_COMMAND_BYTES)
  @UseFilters(EarlyRefusalFilter)
  async send(
    @CurrentCaller() caller: Caller,
    @Body() body: SendCommandRequest,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers(IDEMPOTENCY_KEY_HEADER) idempotencyKey?: string,
  ): Promise<Command | CommandPreview> {
    reachedHandler.add(reply);
    const requester = requesterOf(caller, idempotencyKey);
    const asked = {
      ...body,
      extraArgsSource: body.extraArgs && memberJson(String(request.body), 'extraArgs'),
    };
    return body.dryRun
      ? this.planner.preview(requester, asked)
      : this.answer(reply, caller, await this.commands.send(requester, asked));
  }

  /** The commands that the config file lists for a project. */
  @Get('catalog')
  @Allow('commands:read')
  catalog(@CurrentCaller() caller: Caller, @Query() { project }: CatalogQuery): Promise<CommandCatalog> {
    return this.planner.catalog(caller, project);
  }

  /** Approves another person's command, exactly as it was shown, and sends it. */
  @SendingRoute(':commandId/approve')
  async approve(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Body() { digest, reason }: ApproveBody,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Command> {
    return this.answer(reply, caller, await this.decisions.approve(caller, commandId, digest, reason));
  }

  /** Turns down another person's command that awaits approval. It ends as cancelled. */
  @Post(':commandId/reject')
  @HttpCode(200)
  @Allow('commands:send')
  async reject(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Body() { reason }: ReasonBody,
  ): Promise<Command> {
    return this.decisions.withActions(caller, await this.decisions.reject(caller, commandId, reason));
  }

  /** Stops a command that runs, is halted or awaits approval. */
  @SendingRoute(':commandId/cancel')
  async cancel(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Body() { reason }: ReasonBody,
  ): Promise<Command> {
    return this.decisions.withActions(caller, await this.decisions.cancel(caller, commandId, reason));
  }

  /** Takes a halted rollout on to its next batch. */
  @Post(':commandId/resume')
  @HttpCode(202)
  @Allow('commands:send')
  async resume(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Body() { reason, haltedAt }: ResumeBody,
  ): Promise<Command> {
    const resumed = await this.decisions.resume(caller, commandId, reason, haltedAt);
    return this.decisions.withActions(caller, resumed);
  }

  /** Sends a new command, which points to this one, to the targets that did not succeed. */
  @SendingRoute(':commandId/retry')
  async retry(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Body() { reason }: ReasonBody,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Headers(IDEMPOTENCY_KEY_HEADER) idempotencyKey?: string,
  ): Promise<Command> {
    const retried = await this.commands.retry(requesterOf(caller, idempotencyKey), commandId, reason);
    return this.answer(reply, caller, retried);
  }

  private answer(reply: FastifyReply, caller: Caller, command: Command): Command {
    if (command.status === 'running' || command.status === 'pending_approval')
      reply.status(202).header('location', `/api/commands/${command.commandId}`);
    return this.decisions.withActions(caller, command);
  }
}

function requesterOf(caller: Caller, idempotencyKey: string | undefined): Requester {
  return { caller, idempotencyKey, requestId: currentRequestId() };
}
