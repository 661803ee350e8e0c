import { CommanderDoctor, type Caller } from '@bls/domain';
import type { DoctorQuery, DoctorReport, SettingsReport } from '@bls/protocol';
import { Allow, CurrentCaller, IsProjectName, Kit } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import { IsOptional } from 'class-validator';

class CommanderDoctorQuery implements DoctorQuery {
  @IsOptional()
  @IsProjectName()
  project?: string;
}

@Controller('api/commands')
export class DiagnosisController {
  constructor(
    private readonly doctor: CommanderDoctor,
    private readonly kit: Kit,
  ) {}

  /** Why commands would fail, and which deprecated keys await migration. */
  @Get('doctor')
  @Allow('doctor:read')
  examine(
    @CurrentCaller() caller: Caller,
    @Query() { project }: CommanderDoctorQuery,
  ): Promise<DoctorReport> {
    return this.doctor.report(caller, project);
  }

  /** The commander's settings in force. */
  @Get('settings')
  @Allow('system:manage')
  settings(): SettingsReport {
    return this.kit.settingsReport();
  }
}
