import {
  projectFinding,
  type Finding,
  type Permission,
  type ProjectRecordStats,
  type RecordStats,
} from '@bls/protocol';
import type { Caller } from '../access/index.js';
import { DAY, type Clock, type Millis, isoOrNull } from '../time/index.js';
import { inParallel } from '../concurrency/index.js';
import type { OperationRecords, RecordAccounting, RecordUsage } from './ports.js';
import { projectsFor } from './record-service.js';

const REPORTED_FOR = DAY;

/** Says what records take, and which have been lost. */
export class RecordReports {
  constructor(
    private readonly store: OperationRecords,
    private readonly accounting: RecordAccounting,
    private readonly clock: Clock,
    private readonly limits: Pick<RecordStats, 'budgetBytes' | 'recordsPerUser'>,
  ) {}

  async stats(caller: Caller, named: string[] | undefined): Promise<RecordStats> {
    const usages = await this.usages(caller, 'records:read', named);
    const projects = usages.map(projectStats).sort((a, b) => b.bytes - a.bytes);
    return { projects, bytes: projects.reduce((sum, { bytes }) => sum + bytes, 0), ...this.limits };
  }

  async findings(caller: Caller, project: string | undefined): Promise<Finding[]> {
    const usages = await this.usages(caller, 'doctor:read', project === undefined ? undefined : [project]);
    const now = await this.clock.now();
    return usages.flatMap((usage) => [...evictionFinding(usage, now), ...dropFinding(usage, now)]);
  }

  private async usages(caller: Caller, permission: Permission, named?: string[]): Promise<RecordUsage[]> {
    const projects = await projectsFor(this.store, caller, permission, named);
    return inParallel(projects, (project) => this.accounting.usage(project));
  }
}

function projectStats(usage: RecordUsage): ProjectRecordStats {
  const { project, idlestSince, evictedIdleSince, evictedAt, droppedAt, ...counts } = usage;
  return { projectName: project, ...counts, evictedIdleSince: isoOrNull(evictedIdleSince) };
}

function evictionFinding({ project, evictedAt, evictedIdleSince }: RecordUsage, now: Millis): Finding[] {
  if (evictedAt === null || evictedIdleSince === null || now - evictedAt > REPORTED_FOR) return [];
  return [projectFinding('warning', 'records-evicted', project, now - evictedIdleSince)];
}

function dropFinding({ project, droppedAt, droppedRecords }: RecordUsage, now: Millis): Finding[] {
  if (droppedAt === null || now - droppedAt > REPORTED_FOR) return [];
  return [projectFinding('error', 'records-dropped', project, droppedRecords, now - droppedAt)];
}
