import { CommanderDoctor, narrowedTo, type Caller, LegacyMaintenance } from '@bls/domain';
import type { CleanupResult, DoctorReport, MigrationResult, SettingsReport } from '@bls/protocol';
import {
  Allow,
  CurrentCaller,
  currentRequestId,
  DoctorQuery,
  MayBeAbsent,
  SETTINGS_REPORT,
} from '@bls/service-kit';
import { Body, Controller, Get, HttpCode, Inject, Post, Query } from '@nestjs/common';
import { IsBoolean, IsString } from 'class-validator';

export class CleanupRequest {
  @MayBeAbsent()
  @IsBoolean()
  dryRun?: boolean;

  /** From a dry run. If the run would now import or delete other keys, it is refused as `preview-changed`. */
  @MayBeAbsent()
  @IsString()
  previewDigest?: string;
}

export class MigrationRequest extends CleanupRequest {
  @MayBeAbsent()
  @IsBoolean()
  deleteOldKeys?: boolean;
}

@Controller('api')
export class OperationsController {
  constructor(
    private readonly maintenance: LegacyMaintenance,
    private readonly doctor: CommanderDoctor,
    @Inject(SETTINGS_REPORT) private readonly settingsReport: () => SettingsReport,
  ) {}

  /** Moves the heartbeats of deprecated `_项目心跳` keys onto the shared list. */
  @Post('projects/migrate')
  @HttpCode(200)
  @Allow('system:manage')
  migrate(@CurrentCaller() caller: Caller, @Body() body: MigrationRequest): Promise<MigrationResult> {
    return this.maintenance.migrate(body, { requestedBy: caller.name, requestId: currentRequestId() });
  }

  /** Deletes deprecated `_控制` lists, and the `_项目心跳` keys that have been migrated. */
  @Post('commands/cleanup')
  @HttpCode(200)
  @Allow('system:manage')
  cleanUp(@CurrentCaller() caller: Caller, @Body() body: CleanupRequest): Promise<CleanupResult> {
    return this.maintenance.cleanUp(body, { requestedBy: caller.name, requestId: currentRequestId() });
  }

  /** Why commands would fail, and which deprecated keys await migration. */
  @Get('commands/doctor')
  @Allow('doctor:read')
  examine(@CurrentCaller() caller: Caller, @Query() { project, scope }: DoctorQuery): Promise<DoctorReport> {
    return this.doctor.report(narrowedTo(caller, scope), project);
  }

  /** The commander's settings in force. */
  @Get('commands/settings')
  @Allow('system:manage')
  settings(): SettingsReport {
    return this.settingsReport();
  }
}
