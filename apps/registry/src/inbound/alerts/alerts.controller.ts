import { AlertDispatcher, ProjectSnapshot } from '@bls/domain';
import type { AlertsReport, AlertTestReport } from '@bls/protocol';
import { Allow } from '@bls/service-kit';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { IsOptional, IsString } from 'class-validator';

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
}
