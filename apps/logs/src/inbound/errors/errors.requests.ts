import { ERROR_ORDERS, type ErrorOrder } from '@bls/protocol';
import { IsChoice, IsCount, IsInstant } from '@bls/service-kit';
import { IsOptional, IsString } from 'class-validator';
import { LogRangeQuery, ONCE, LogProjectsQuery } from '../query/logs.requests.js';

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
  @IsOptional()
  @IsString(ONCE)
  after?: string;

  /** The most groups wanted for each project. */
  @IsCount(1, 1000)
  limit: number = 20;
}
