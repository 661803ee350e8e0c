import { ErrorGroupSearch, NewErrorSearch, type Caller } from '@bls/domain';
import {
  ERROR_ORDERS,
  type ErrorGroups,
  type ErrorOrder,
  type NewErrors,
  type TemplateRemovals,
} from '@bls/protocol';
import { Allow, AtMostOnce, CurrentCaller, IsChoice, IsCount, IsInstant } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { IsOptional } from 'class-validator';
import { LogProjectsQuery, LogRangeQuery } from '../query/logs.requests.js';

export class ErrorGroupsQuery extends LogRangeQuery {
  /** Only the groups that one of their projects first saw at this time or later. */
  @IsOptional()
  @IsInstant()
  firstSeenFrom?: number;

  /** `onset` puts first the group whose lines began, or rose, first. */
  @IsChoice(ERROR_ORDERS)
  order: ErrorOrder = 'count';

  /** The most groups wanted. */
  @IsCount(1, 1000)
  limit: number = 100;
}

export class NewErrorsRequest extends LogProjectsQuery {
  /** Arrival time, included. */
  @IsInstant()
  from!: number;

  /** Arrival time, left out. */
  @IsOptional()
  @IsInstant()
  to?: number;

  /** With one project: a `position` of this route or of `/api/logs/counts`. It takes the place of `from`. */
  @AtMostOnce()
  after?: string;

  /** The most groups wanted for each project. */
  @IsCount(1, 1000)
  limit: number = 20;
}

@Controller('api/logs/errors')
export class ErrorsController {
  constructor(
    private readonly search: ErrorGroupSearch,
    private readonly newErrors: NewErrorSearch,
  ) {}

  /** The error lines that match, in groups, largest first or by onset. */
  @Get()
  @Allow('logs:read')
  groups(@CurrentCaller() caller: Caller, @Query() request: ErrorGroupsQuery): Promise<ErrorGroups> {
    return this.search.groups(caller, request);
  }

  /** The groups whose first line ever arrived in a window, or after a position. */
  @Get('new')
  @Allow('logs:read')
  newGroups(@CurrentCaller() caller: Caller, @Query() request: NewErrorsRequest): Promise<NewErrors> {
    return this.newErrors.find(caller, request);
  }

  /** When a purge last removed each project's templates. The commander then removes its copies. */
  @Get('removals')
  @Allow('logs:read')
  removals(@CurrentCaller() caller: Caller): Promise<TemplateRemovals> {
    return this.newErrors.templateRemovals(caller);
  }
}
