import { CommanderDoctor, narrowedTo, type Caller } from '@bls/domain';
import type { DoctorReport, SettingsReport } from '@bls/protocol';
import { Allow, CurrentCaller, DoctorQuery, SETTINGS_REPORT } from '@bls/service-kit';
import { Controller, Get, Inject, Query } from '@nestjs/common';

@Controller('api/commands')
export class DiagnosisController {
  constructor(
    private readonly doctor: CommanderDoctor,
    @Inject(SETTINGS_REPORT) private readonly settingsReport: () => SettingsReport,
  ) {}

  /** Why commands would fail, and which deprecated keys await migration. */
  @Get('doctor')
  @Allow('doctor:read')
  examine(@CurrentCaller() caller: Caller, @Query() { project, scope }: DoctorQuery): Promise<DoctorReport> {
    return this.doctor.report(narrowedTo(caller, scope), project);
  }

  /** The commander's settings in force. */
  @Get('settings')
  @Allow('system:manage')
  settings(): SettingsReport {
    return this.settingsReport();
  }
}
