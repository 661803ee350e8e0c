import { ProjectHistoryReader, type Caller } from '@bls/domain';
import type { ProjectHistory, RemovedProjects, UptimeReport } from '@bls/protocol';
import { Allow, CurrentCaller } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { HistoryQuery, UptimeQuery } from './projects.requests.js';

@Controller('api/projects')
export class HistoryController {
  constructor(private readonly reader: ProjectHistoryReader) {}

  /** Uptime and an uptime bar for many projects at once. */
  @Get('uptime')
  @Allow('projects:read')
  uptime(@CurrentCaller() caller: Caller, @Query() query: UptimeQuery): Promise<UptimeReport> {
    return this.reader.uptime(caller, query.name, query.window, query.slices);
  }

  /** The projects that were removed, and whose old heartbeats are therefore ignored. */
  @Get('removed')
  @Allow('projects:read')
  removed(@CurrentCaller() caller: Caller): Promise<RemovedProjects> {
    return this.reader.removed(caller);
  }

  /** One project's status over time, and what its instances did. */
  @Get('history')
  @Allow('projects:read')
  history(@CurrentCaller() caller: Caller, @Query() query: HistoryQuery): Promise<ProjectHistory> {
    return this.reader.history(caller, query.name, query.window);
  }
}
