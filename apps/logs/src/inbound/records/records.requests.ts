import { MAX_RECORDS_PAGE_SIZE } from '@bls/protocol';
import { IsCount, IsInstant, IsProjectName } from '@bls/service-kit';
import { applyDecorators } from '@nestjs/common';
import { Transform, Type } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsObject, IsOptional, IsString, ValidateNested } from 'class-validator';
import { LogProjectsQuery, OneProjectRequest } from '../query/logs.requests.js';

const MAX_TRIED_LINES = 1000;

/** A form sends a field that was left blank as null or as empty text. */
const Optional = () =>
  applyDecorators(
    IsOptional(),
    Transform(({ value }): unknown => (value === null || value === '' ? undefined : value)),
  );

export class EraseRecordsRequest extends LogProjectsQuery {
  @IsString({ message: 'userId must be given, once' })
  userId!: string;
}

export class RecordsQuery extends EraseRecordsRequest {
  /** Counts from 1. */
  @IsCount(1, 1_000_000)
  pageIndex: number = 1;

  @IsCount(1, MAX_RECORDS_PAGE_SIZE)
  pageSize: number = 20;

  /** The earliest `startTime`, included. */
  @IsOptional()
  @IsInstant()
  from?: number;

  /** The latest `startTime`, included. */
  @IsOptional()
  @IsInstant()
  to?: number;
}

export class RecordLineQuery extends OneProjectRequest {
  @IsString({ message: 'userId must be given, once' })
  userId!: string;

  /** The record's `logPosition`. */
  @IsString({ message: 'position must be given, once' })
  position!: string;
}

class RecordFieldsRequest {
  @Optional() @IsString() userId?: string;
  @Optional() @IsString() operation?: string;
  @Optional() @IsString() status?: string;
  @Optional() @IsString() result?: string;
  @Optional() @IsString() startTime?: string;
}

class RecordRuleRequest {
  /** Matched against the message, and then the whole line, such as `用户 <userId> <operation>`. `<_>` skips any text. */
  @Optional()
  @IsString()
  template?: string;

  /** For each part of a record, the metadata field that holds it. */
  @Optional()
  @IsObject()
  @ValidateNested()
  @Type(() => RecordFieldsRequest)
  fields?: RecordFieldsRequest;

  @Optional()
  @IsString()
  operation?: string;
}

export class TryRecordRuleRequest {
  @IsProjectName()
  projectName!: string;

  /** When absent, the project's rules in force. */
  @Optional()
  @IsObject()
  @ValidateNested()
  @Type(() => RecordRuleRequest)
  rule?: RecordRuleRequest;

  /** Lines as a producer would push them. When absent, the project's newest lines. */
  @Optional()
  @ArrayMaxSize(MAX_TRIED_LINES)
  @IsString({ each: true })
  @IsArray()
  lines?: string[];

  /** How many of the newest lines to try; 100 when absent. */
  @Optional()
  @IsCount(1, MAX_TRIED_LINES)
  limit?: number;
}
