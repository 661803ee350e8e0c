import { WindowMeasurer, type Caller } from '@bls/domain';
import type { LogMeasure, LogMeasureSeries } from '@bls/protocol';
import { Allow, CurrentCaller, IsDuration } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { IsOptional, IsString } from 'class-validator';
import { OneProjectRequest } from './logs.requests.js';

export class LogMeasureRequest extends OneProjectRequest {
  /** The query language. */
  @IsOptional()
  @IsString()
  query?: string;

  /** One stat as `/api/logs/aggregate` takes it; `count` when absent. */
  @IsOptional()
  @IsString()
  stat?: string;

  @IsDuration('1s', '24h')
  window!: number;
}

@Controller('api/logs/measure')
export class LogMeasureController {
  constructor(private readonly measurer: WindowMeasurer) {}

  /** One stat over the matching lines that arrived in the window that ends now: what a log alert reads. */
  @Get()
  @Allow('logs:read')
  measure(@CurrentCaller() caller: Caller, @Query() request: LogMeasureRequest): Promise<LogMeasure> {
    return this.measurer.measure(caller, request);
  }

  /** The same stat for each window of the past day. */
  @Get('past')
  @Allow('logs:read')
  past(@CurrentCaller() caller: Caller, @Query() request: LogMeasureRequest): Promise<LogMeasureSeries> {
    return this.measurer.past(caller, request);
  }
}
