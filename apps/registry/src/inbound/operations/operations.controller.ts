import { Doctor, narrowedTo, type Caller } from '@bls/domain';
import type { DoctorReport, ServicesReport, SettingsReport } from '@bls/protocol';
import { Allow, CurrentCaller, DoctorQuery, SETTINGS_REPORT } from '@bls/service-kit';
import { Controller, Get, Inject, Query } from '@nestjs/common';

@Controller('api')
export class OperationsController {
  constructor(
    private readonly doctor: Doctor,
    @Inject(SETTINGS_REPORT) private readonly settingsReport: () => SettingsReport,
  ) {}

  /** Why the project list is empty, why there are no logs, why a command fails: all three services' findings. */
  @Get('doctor')
  @Allow('doctor:read')
  examine(@CurrentCaller() caller: Caller, @Query() { project, scope }: DoctorQuery): Promise<DoctorReport> {
    return this.doctor.report(narrowedTo(caller, scope), project);
  }

  /** The health of one replica of each service. */
  @Get('services')
  @Allow('doctor:read')
  services(): Promise<ServicesReport> {
    return this.doctor.serviceHealth();
  }

  /** The registry's settings in force. */
  @Get('settings')
  @Allow('system:manage')
  settings(): SettingsReport {
    return this.settingsReport();
  }
}
