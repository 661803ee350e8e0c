import { AuditTrail, CommandDecisions, exportAudit, isEntryOpen, type Caller } from '@bls/domain';
import {
  AUDIT_KINDS,
  phaseOf,
  SHOWN_PHASES,
  type AuditEntry,
  type AuditKind,
  type CommandsPage,
  type ShownPhase,
} from '@bls/protocol';
import {
  Allow,
  Answers,
  AtMostOnce,
  CurrentCaller,
  eventsOf,
  EXPORT_CONTENT_TYPES,
  IsChoice,
  IsCount,
  IsInstant,
  IsProjectName,
  linesOf,
  Repeatable,
  Streams,
  textOf,
} from '@bls/service-kit';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { IsOptional } from 'class-validator';
import type { FastifyReply } from 'fastify';

class AuditFilterQuery {
  @Repeatable()
  @IsProjectName({ each: true })
  project?: string[];

  @AtMostOnce()
  requestedBy?: string;

  @Repeatable()
  @IsChoice(SHOWN_PHASES, { each: true })
  status?: ShownPhase[];

  @IsOptional()
  @IsChoice(AUDIT_KINDS)
  kind?: AuditKind;

  /** Finds entries that were open at any time in the span, both ends included. */
  @IsOptional()
  @IsInstant()
  from?: number;

  @IsOptional()
  @IsInstant()
  to?: number;
}

export class CommandsQuery extends AuditFilterQuery {
  @IsCount(1, 500)
  limit: number = 50;

  @AtMostOnce()
  cursor?: string;
}

export class AuditExportQuery extends AuditFilterQuery {
  @IsChoice(['ndjson', 'csv'])
  format: 'ndjson' | 'csv' = 'ndjson';
}

@Controller('api/commands')
export class AuditController {
  constructor(
    private readonly trail: AuditTrail,
    private readonly decisions: CommandDecisions,
    private readonly streams: Streams,
  ) {}

  /** The audit trail of commands, migrations and clean-ups, newest first. */
  @Get()
  @Allow('commands:read')
  async list(
    @CurrentCaller() caller: Caller,
    @Query() { limit, cursor, ...filter }: CommandsQuery,
  ): Promise<CommandsPage> {
    const { commands, nextCursor } = await this.trail.page(caller, filter, limit, cursor);
    return { commands: commands.map((entry) => this.decisions.withActions(caller, entry)), nextCursor };
  }

  /** The audit trail as a file: NDJSON, or CSV with a row for each target. */
  @Get('export')
  @Answers(linesOf('AuditEntry'), textOf('text/csv'))
  @Allow('commands:read')
  export(
    @CurrentCaller() caller: Caller,
    @Query() { format, ...filter }: AuditExportQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const chunks = exportAudit(this.trail.pages(caller, filter), format, (entry) =>
      this.decisions.masked(entry),
    );
    return this.streams.download(reply, {
      contentType: EXPORT_CONTENT_TYPES[format],
      fileName: `commands.${format}`,
      chunks,
    });
  }

  /** One entry of the audit trail. */
  @Get(':commandId')
  @Allow('commands:read')
  async entry(@CurrentCaller() caller: Caller, @Param('commandId') commandId: string): Promise<AuditEntry> {
    return this.decisions.withActions(caller, await this.trail.get(caller, commandId));
  }

  /** A command's progress as server-sent events: `command` on every change, then `end`. */
  @Get(':commandId/events')
  @Answers(eventsOf('CommandStreamEvents'))
  @Allow('commands:read')
  async events(
    @CurrentCaller() caller: Caller,
    @Param('commandId') commandId: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.trail.get(caller, commandId);
    await this.streams.events(reply, async (stream) => {
      for await (const entry of this.trail.follow(caller, commandId, stream.signal)) {
        await stream.send([
          { event: 'command', data: JSON.stringify(this.decisions.withActions(caller, entry)) },
        ]);
        if (!isEntryOpen(entry))
          await stream.send([{ event: 'end', data: JSON.stringify({ phase: phaseOf(entry) }) }]);
      }
    });
  }
}
