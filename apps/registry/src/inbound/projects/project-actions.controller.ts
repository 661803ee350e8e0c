import { ProjectActions, type Caller } from '@bls/domain';
import type { DeployRecorded, ProjectRemoved, SilenceState } from '@bls/protocol';
import { Allow, AUDIT_LOGGER, CurrentCaller, type Logger } from '@bls/service-kit';
import { Body, Controller, Delete, HttpCode, Inject, Post, Query } from '@nestjs/common';
import { DeployRequest, OneProject, SilenceRequest } from './projects.requests.js';

@Controller('api')
export class ProjectActionsController {
  constructor(
    private readonly actions: ProjectActions,
    @Inject(AUDIT_LOGGER) private readonly auditLog: Logger,
  ) {}

  /** Holds a project's alerts back for a while. Its status still shows. */
  @Post('projects/silence')
  @HttpCode(200)
  @Allow('projects:silence')
  silence(@CurrentCaller() caller: Caller, @Body() body: SilenceRequest): Promise<SilenceState> {
    const { projectName, duration, reason } = body;
    const silenced = this.actions.silence(caller, projectName, duration, reason ?? undefined);
    return this.audited('project-silenced', caller, silenced);
  }

  /** Ends a silence early. */
  @Delete('projects/silence')
  @Allow('projects:silence')
  unsilence(@CurrentCaller() caller: Caller, @Query() { name }: OneProject): Promise<SilenceState> {
    return this.audited('project-unsilenced', caller, this.actions.unsilence(caller, name));
  }

  /** Removes a project and its history. Only a new heartbeat brings it back. */
  @Delete('projects')
  @Allow('projects:remove')
  remove(@CurrentCaller() caller: Caller, @Query() { name }: OneProject): Promise<ProjectRemoved> {
    return this.audited('project-removed', caller, this.actions.remove(caller, name));
  }

  /** Puts a deploy on a project's timeline, as from CI. */
  @Post('deploys')
  @Allow('deploys:write')
  record(@CurrentCaller() caller: Caller, @Body() body: DeployRequest): Promise<DeployRecorded> {
    return this.actions.recordDeploy(caller, body);
  }

  private async audited<T extends { projectName: string }>(event: string, by: Caller, action: Promise<T>) {
    const { projectName } = await action;
    this.auditLog.info({ event, caller: by.name, projectName }, 'A project was changed by hand');
    return action;
  }
}
