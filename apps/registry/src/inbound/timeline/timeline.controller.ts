import { TimelineReader, type Caller } from '@bls/domain';
import { TIMELINE_KINDS, type Timeline, type TimelineKind } from '@bls/protocol';
import { Allow, CurrentCaller, IsChoice, IsInstant, IsProjectName, Repeatable } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { IsOptional } from 'class-validator';

export class TimelineQuery {
  @IsProjectName()
  project!: string;

  /** An hour before `to` when absent. */
  @IsOptional()
  @IsInstant()
  from?: number;

  /** Now when absent. */
  @IsOptional()
  @IsInstant()
  to?: number;

  /** May repeat. Only events of these kinds. */
  @IsChoice(TIMELINE_KINDS, { each: true })
  @Repeatable()
  kind?: TimelineKind[];
}

@Controller('api/timeline')
export class TimelineController {
  constructor(private readonly reader: TimelineReader) {}

  /** A project's statuses, deploys, commands, surges of errors, new errors and alerts, in order of time. */
  @Get()
  @Allow('projects:read')
  timeline(@CurrentCaller() caller: Caller, @Query() query: TimelineQuery): Promise<Timeline> {
    return this.reader.read(caller, query);
  }
}
