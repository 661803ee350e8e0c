import { ProjectActions, type Caller } from '@bls/domain';
import type { ProjectRemoved, SilenceState } from '@bls/protocol';
import { Allow, AUDIT_LOGGER, CurrentCaller, type Logger } from '@bls/service-kit';
import { Body, Controller, Delete, HttpCode, Inject, Post, Query } from '@nestjs/common';
import { OneProject, SilenceRequest } from './projects.requests.js';

@Controller('api/projects')
export class ProjectActionsController {
  constructor(
    private readonly actions: ProjectActions,
    @Inject(AUDIT_LOGGER) private readonly auditLog: Logger,
  ) {}

  /** Holds a project's alerts back for a while. Its status still shows. */
  @Post('silence')
  @HttpCode(200)
  @Allow('projects:silence')
  async silence(@CurrentCaller() caller: Caller, @Body() body: SilenceRequest): Promise<SilenceState> {
    const result = await this.actions.silence(
      caller,
      body.projectName,
      body.duration,
      body.reason ?? undefined,
    );
    this.audit('project-silenced', caller, body.projectName);
    return result;
  }

  /** Ends a silence early. */
  @Delete('silence')
  @Allow('projects:silence')
  async unsilence(@CurrentCaller() caller: Caller, @Query() query: OneProject): Promise<SilenceState> {
    const result = await this.actions.unsilence(caller, query.name);
    this.audit('project-unsilenced', caller, query.name);
    return result;
  }

  /** Removes a project and its history. Only a new heartbeat brings it back. */
  @Delete()
  @Allow('projects:remove')
  async remove(@CurrentCaller() caller: Caller, @Query() query: OneProject): Promise<ProjectRemoved> {
    const result = await this.actions.remove(caller, query.name);
    this.audit('project-removed', caller, query.name);
    return result;
  }

  private audit(event: string, caller: Caller, projectName: string): void {
    this.auditLog.info({ event, caller: caller.name, projectName }, 'A project was changed by hand');
  }
}
