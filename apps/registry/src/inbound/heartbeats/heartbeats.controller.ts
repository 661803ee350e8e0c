import {
  HeartbeatIntake,
  ProjectSnapshot,
  StateRepository,
  rejectedReport,
  scopeOf,
  type Caller,
} from '@bls/domain';
import type { HeartbeatsAccepted, RejectedReport } from '@bls/protocol';
import { Allow, CurrentCaller, decodeJson, TakesMany } from '@bls/service-kit';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';

@Controller('api/heartbeats')
export class HeartbeatsController {
  constructor(
    private readonly intake: HeartbeatIntake,
    private readonly snapshot: ProjectSnapshot,
    private readonly repository: StateRepository,
  ) {}

  /** Takes one heartbeat, or an array of them. One that is invalid refuses them all. */
  @Post()
  @TakesMany('Heartbeat', 'application/json')
  @HttpCode(202)
  @Allow('heartbeats:write')
  accept(@CurrentCaller() caller: Caller, @Body() body: Buffer): Promise<HeartbeatsAccepted> {
    return this.intake.accept(caller, decodeJson(body));
  }

  /** The latest invalid entries of the heartbeat list with their reasons, and the projects that flood it. */
  @Get('rejected')
  @Allow('doctor:read')
  async rejected(@CurrentCaller() caller: Caller): Promise<RejectedReport> {
    await this.snapshot.current();
    return rejectedReport(this.repository.state, scopeOf(caller, 'doctor:read'));
  }
}
