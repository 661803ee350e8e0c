import {
  DAY,
  projectFinding,
  type Finding,
  type Permission,
  type ProjectRecordStats,
  type RecordStats,
} from '@bls/protocol';
import { compact } from 'es-toolkit';
import type { Caller } from '../access/index.js';
import { inParallel } from '../concurrency/index.js';
import { isoOrNull, type Millis } from '../time/index.js';
import type { RecordParts } from './parts.js';
import type { RecordUsage } from './ports.js';
import { projectsFor } from './record-service.js';

const REPORTED_FOR = DAY;

/** Says what records take, and which have been lost. */
export class RecordReports {
  constructor(private readonly parts: RecordParts) {}

  async stats(caller: Caller, named: string[] | undefined): Promise<RecordStats> {
    const usages = await this.usages(caller, 'records:read', named);
    const projects = usages.map(projectStats).sort((a, b) => b.bytes - a.bytes);
    return { projects, bytes: projects.reduce((sum, { bytes }) => sum + bytes, 0), ...this.parts.limits };
  }

  async findings(caller: Caller, project: string | undefined): Promise<Finding[]> {
    const usages = await this.usages(caller, 'doctor:read', project === undefined ? undefined : [project]);
    const now = await this.parts.time.now();
    const isRecent = (time: Millis | null): time is Millis => time !== null && now - time <= REPORTED_FOR;
    return compact(
      usages.flatMap(({ project, evictedAt, evictedIdleSince, droppedAt, droppedRecords }) => [
        isRecent(evictedAt) &&
          projectFinding('warning', 'records-evicted', project, now - (evictedIdleSince ?? now)),
        isRecent(droppedAt) &&
          projectFinding('error', 'records-dropped', project, droppedRecords, now - droppedAt),
      ]),
    );
  }

  private async usages(caller: Caller, permission: Permission, named?: string[]): Promise<RecordUsage[]> {
    const projects = await projectsFor(this.parts.store, caller, permission, named);
    return inParallel(projects, (project) => this.parts.accounting.usage(project));
  }
}

function projectStats(usage: RecordUsage): ProjectRecordStats {
  const { project, idlestSince, evictedIdleSince, evictedAt, droppedAt, ...counts } = usage;
  return { projectName: project, ...counts, evictedIdleSince: isoOrNull(evictedIdleSince) };
}
