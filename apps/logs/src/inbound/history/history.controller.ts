import { NO_HISTORY, Refusal, type Caller, type HistoryTier } from '@bls/domain';
import type { HistoryRemoval, HistoryReport } from '@bls/protocol';
import { Allow, CurrentCaller } from '@bls/service-kit';
import { Controller, Delete, Get, Inject, Query } from '@nestjs/common';
import { HISTORY } from '../../config.js';
import { OneProjectRequest } from '../query/logs.requests.js';

@Controller('api/logs/history')
export class HistoryController {
  constructor(@Inject(HISTORY) private readonly history: HistoryTier | null) {}

  /** What ClickHouse holds of each project, how far back it reaches, and what waits to be copied. */
  @Get()
  @Allow('logs:read')
  async report(@CurrentCaller() caller: Caller): Promise<HistoryReport> {
    return this.history ? this.history.admin.report(caller) : NO_HISTORY;
  }

  /** Deletes a project's lines from ClickHouse. Those that Redis still holds stay there. */
  @Delete()
  @Allow('projects:remove')
  remove(@CurrentCaller() caller: Caller, @Query() { project }: OneProjectRequest): Promise<HistoryRemoval> {
    if (!this.history)
      throw new Refusal('conflict', 'no-history', 'History is off, because CLICKHOUSE_URL is not set.');
    return this.history.admin.removeProject(caller, project);
  }
}
