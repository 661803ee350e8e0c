import { invalidField, TimelineReader, type Caller } from '@bls/domain';
import { TIMELINE_KINDS, type Overview, type Timeline, type TimelineKind } from '@bls/protocol';
import { Allow, CurrentCaller, IsChoice, IsInstant, IsProjectName, Repeatable } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { ArrayMaxSize, IsOptional } from 'class-validator';

export class TimelineQuery {
  /** Without it, every project that the caller may see. */
  @IsOptional()
  @IsProjectName()
  project?: string;

  /** With no `project`: an exact label, such as `team=pay`, as `/api/projects` takes it. May repeat. */
  @Repeatable()
  @ArrayMaxSize(100)
  label?: string[];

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

  /** Statuses, deploys, commands, surges of errors, new errors and alerts in order of time: of one project, or of all. */
  @Get()
  @Allow('projects:read')
  timeline(@CurrentCaller() caller: Caller, @Query() query: TimelineQuery): Promise<Timeline | Overview> {
    const { project, label } = query;
    if (project === undefined) return this.reader.overview(caller, query);
    if (label) throw invalidField('label', 'label chooses among all projects. Leave out project or label.');
    return this.reader.read(caller, { ...query, project });
  }
}
