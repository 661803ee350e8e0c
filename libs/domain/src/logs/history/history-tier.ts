import type { Finding } from '@bls/protocol';
import type { Caller } from '../../access/index.js';
import type { Clock } from '../../time/index.js';
import type { LogSource } from '../query/project-log.js';
import { CopyBacklog } from './copy/copy-backlog.js';
import { HistoryCopier, type HistoryCopierParts } from './copy/history-copier.js';
import { HistoryAdmin } from './history-admin.js';
import { HistoryExtents } from './history-extents.js';
import { historyFindings } from './history-findings.js';
import { isHistoryRefusal } from './ports.js';
import { joinedLogs, type JoinedLogsParts } from './read/joined-lines.js';
import { unmaskedHistoryFindings } from './unmasked-history.js';

export interface HistoryTierParts
  extends Omit<HistoryCopierParts, 'backlog'>, Omit<JoinedLogsParts, 'extents'> {
  time: Clock;
  audit: (event: object) => void;
}

/** Everything that exists only while history is on. */
export class HistoryTier {
  readonly extents: HistoryExtents;
  readonly backlog: CopyBacklog;
  readonly copier: HistoryCopier;
  readonly admin: HistoryAdmin;
  /** Takes the place of the source of `indexed` projects. */
  readonly source: LogSource;

  constructor(readonly parts: HistoryTierParts) {
    const extents = (this.extents = new HistoryExtents(parts.history));
    const backlog = (this.backlog = new CopyBacklog(parts, extents));
    const copier = (this.copier = new HistoryCopier({ ...parts, backlog }));
    this.admin = new HistoryAdmin({ ...parts, extents, backlog, copier });
    this.source = joinedLogs({ ...parts, extents });
  }

  async findings(caller: Caller, only: string | undefined): Promise<Finding[]> {
    const report = await this.admin.report(caller, 'doctor:read');
    const missingGrants = await this.parts.history.missingGrants().catch((error: unknown) => {
      // The report names the cause already.
      if (report.problem !== undefined && isHistoryRefusal(error)) return [];
      throw error;
    });
    const projects = report.projects.map(({ project }) => project).filter((name) => (only ?? name) === name);
    return [
      ...historyFindings({ report, missingGrants, copyFailure: this.copier.failure }, only),
      ...(await unmaskedHistoryFindings(this.parts, report.problem === undefined ? projects : [])),
    ];
  }
}
