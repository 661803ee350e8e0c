import { LogRules, ProjectSnapshot } from '@bls/domain';
import type { LogRulesReport, LogRuleTrial } from '@bls/protocol';
import { Allow, IsProjectName } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { IsString } from 'class-validator';

export class LogRuleTrialQuery {
  @IsProjectName()
  project!: string;

  /** The rule's name in the config file. */
  @IsString()
  name!: string;
}

@Controller('api/alerts/rules')
export class LogRulesController {
  constructor(
    private readonly rules: LogRules,
    private readonly snapshot: ProjectSnapshot,
  ) {}

  /** Each log alert rule with its state and last value. */
  @Get()
  @Allow('system:manage')
  async list(): Promise<LogRulesReport> {
    await this.snapshot.current();
    return { rules: this.rules.statuses() };
  }

  /** When a rule would have fired in the past day. Nothing is sent. */
  @Get('trial')
  @Allow('system:manage')
  trial(@Query() { project, name }: LogRuleTrialQuery): Promise<LogRuleTrial> {
    return this.rules.trial(project, name);
  }
}
