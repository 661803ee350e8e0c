import { LogDoctor, ProjectLogs, LogStatistics, narrowedTo, PurgeService, type Caller } from '@bls/domain';
import type { DoctorReport, LogProjects, LogStats, SettingsReport } from '@bls/protocol';
import { Allow, CurrentCaller, DoctorQuery, SETTINGS_REPORT } from '@bls/service-kit';
import { Controller, Get, Inject, Query } from '@nestjs/common';
import { LogProjectsQuery } from '../query/logs.requests.js';

@Controller('api/logs')
export class LogReportsController {
  constructor(
    private readonly projectLogs: ProjectLogs,
    private readonly statistics: LogStatistics,
    private readonly purges: PurgeService,
    private readonly doctor: LogDoctor,
    @Inject(SETTINGS_REPORT) private readonly settingsReport: () => SettingsReport,
  ) {}

  /** The projects that have logs, whether or not they send heartbeats. */
  @Get('projects')
  @Allow('logs:read')
  async projects(@CurrentCaller() caller: Caller): Promise<LogProjects> {
    const [{ projects }, purgedAt] = await Promise.all([
      this.projectLogs.list(caller),
      this.purges.lastPurges(),
    ]);
    return { projects: projects.map((each) => ({ ...each, purgedAt: purgedAt(each.project) })) };
  }

  /** What each project's logs take, how far back they reach, and what retention has removed. */
  @Get('stats')
  @Allow('logs:read')
  stats(@CurrentCaller() caller: Caller, @Query() { project }: LogProjectsQuery): Promise<LogStats> {
    return this.statistics.report(caller, project);
  }

  /** Why a project has no logs, or has them in the wrong order. */
  @Get('doctor')
  @Allow('doctor:read')
  examine(@CurrentCaller() caller: Caller, @Query() { project, scope }: DoctorQuery): Promise<DoctorReport> {
    return this.doctor.report(narrowedTo(caller, scope), project);
  }

  /** The logs service's settings in force. */
  @Get('settings')
  @Allow('system:manage')
  settings(): SettingsReport {
    return this.settingsReport();
  }
}
