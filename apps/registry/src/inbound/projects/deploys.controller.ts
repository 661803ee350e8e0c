import { ProjectActions, type Caller } from '@bls/domain';
import type { DeployRecorded } from '@bls/protocol';
import { Allow, CurrentCaller } from '@bls/service-kit';
import { Body, Controller, Post } from '@nestjs/common';
import { DeployRequest } from './projects.requests.js';

@Controller('api/deploys')
export class DeploysController {
  constructor(private readonly actions: ProjectActions) {}

  /** Puts a deploy on a project's timeline, as from CI. */
  @Post()
  @Allow('deploys:write')
  record(@CurrentCaller() caller: Caller, @Body() body: DeployRequest): Promise<DeployRecorded> {
    return this.actions.recordDeploy(caller, body);
  }
}
