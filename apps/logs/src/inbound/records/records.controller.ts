import { randomUUID } from 'node:crypto';
import { RecordLookups, RecordService, RecordReports, RecordRuleTrials, type Caller } from '@bls/domain';
import type {
  LogLine,
  RecordRuleTrial,
  RecordsAccepted,
  RecordsErased,
  RecordsPage,
  RecordStats,
} from '@bls/protocol';
import { Allow, CurrentCaller, TakesMany } from '@bls/service-kit';
import { Body, Controller, Delete, Get, Headers, HttpCode, Post, Query } from '@nestjs/common';
import { batchId } from '../batch-id.js';
import { LogProjectsQuery, OneProjectRequest } from '../query/logs.requests.js';
import {
  EraseRecordsRequest,
  RecordLineQuery,
  RecordsQuery,
  TryRecordRuleRequest,
} from './records.requests.js';

const BATCH_ID_LENGTH = 10;
const utf8 = new TextDecoder();

@Controller('api/records')
export class RecordsController {
  constructor(
    private readonly service: RecordService,
    private readonly lookups: RecordLookups,
    private readonly reports: RecordReports,
    private readonly trials: RecordRuleTrials,
  ) {}

  /** One user's operations, newest first. */
  @Get()
  @Allow('records:read')
  lookUp(@CurrentCaller() caller: Caller, @Query() { project, ...page }: RecordsQuery): Promise<RecordsPage> {
    return this.lookups.page(caller, project, page);
  }

  /** The log line that one of a user's records was read from. */
  @Get('line')
  @Allow('records:read')
  line(@CurrentCaller() caller: Caller, @Query() query: RecordLineQuery): Promise<LogLine> {
    return this.lookups.line(caller, query);
  }

  /** Stores one record, an array of them, or one a line. */
  @Post()
  @TakesMany('PostedRecord', 'application/json', 'application/x-ndjson')
  @HttpCode(202)
  @Allow('records:write')
  post(
    @CurrentCaller() caller: Caller,
    @Query() { project }: OneProjectRequest,
    @Body() body: Buffer,
    @Headers('idempotency-key') key?: string,
  ): Promise<RecordsAccepted> {
    return this.service.post(caller, {
      project,
      body: utf8.decode(body),
      batchId: batchId(key || randomUUID(), body, BATCH_ID_LENGTH),
    });
  }

  /** Erases all of one user's records. Their log lines stay; `POST /api/logs/erase` takes both. */
  @Delete()
  @Allow('records:erase')
  erase(
    @CurrentCaller() caller: Caller,
    @Query() { project, userId }: EraseRecordsRequest,
  ): Promise<RecordsErased> {
    return this.service.erase(caller, project, userId);
  }

  /** What each project's records take, and what was removed to keep within the limits. */
  @Get('stats')
  @Allow('records:read')
  stats(@CurrentCaller() caller: Caller, @Query() { project }: LogProjectsQuery): Promise<RecordStats> {
    return this.reports.stats(caller, project);
  }

  /** Shows what a rule makes of a project's newest lines, or of lines given. Stores nothing. */
  @Post('try')
  @HttpCode(200)
  @Allow('logs:read')
  tryRule(@CurrentCaller() caller: Caller, @Body() request: TryRecordRuleRequest): Promise<RecordRuleTrial> {
    return this.trials.run(caller, request);
  }
}
