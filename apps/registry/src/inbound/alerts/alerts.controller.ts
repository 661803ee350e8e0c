import { AlertDispatcher, LogRules, ProjectSnapshot } from '@bls/domain';
import type { AlertsReport, AlertTestReport, LogRulesReport, LogRuleTrial } from '@bls/protocol';
import { Allow, IsProjectName } from '@bls/service-kit';
import { Body, Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { IsOptional, IsString } from 'class-validator';

export class LogRuleTrialQuery {
  @IsProjectName()
  project!: string;

  /** The rule's name in the config file. */
  @IsString()
  name!: string;
}

export class TestAlert {
  /** Without it, every channel. */
  @IsOptional()
  @IsString()
  channel?: string;
}

@Controller('api/alerts')
export class AlertsController {
  constructor(
    private readonly dispatcher: AlertDispatcher,
    private readonly rules: LogRules,
    private readonly snapshot: ProjectSnapshot,
  ) {}

  /** The alert channels, the messages that wait, and the latest that ended. */
  @Get()
  @Allow('system:manage')
  async report(): Promise<AlertsReport> {
    await this.snapshot.current();
    return this.dispatcher.report();
  }

  /** Sends a test message now, and says what each webhook answered. */
  @Post('test')
  @HttpCode(200)
  @Allow('system:manage')
  test(@Body() body: TestAlert): Promise<AlertTestReport> {
    return this.dispatcher.test(body.channel ?? undefined);
  }

  /** Each log alert rule with its state and last value. */
  @Get('rules')
  @Allow('system:manage')
  async listRules(): Promise<LogRulesReport> {
    await this.snapshot.current();
    return { rules: this.rules.statuses() };
  }

  /** When a rule would have fired in the past day. Nothing is sent. */
  @Get('rules/trial')
  @Allow('system:manage')
  trial(@Query() { project, name }: LogRuleTrialQuery): Promise<LogRuleTrial> {
    return this.rules.trial(project, name);
  }
}
