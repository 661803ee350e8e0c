import { ErrorGroupSearch, NewErrorSearch, type Caller } from '@bls/domain';
import type { ErrorGroups, NewErrors, TemplateRemovals } from '@bls/protocol';
import { Allow, CurrentCaller } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { ErrorGroupsQuery, NewErrorsRequest } from './errors.requests.js';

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
