import { projectFinding, type Finding } from '@bls/protocol';
import type { Caller } from '../../access/index.js';
import type { Clock } from '../../time/index.js';
import type { LogSource } from '../query/project-log.js';
import { CopyBacklog } from './copy/copy-backlog.js';
import { HistoryCopier, type HistoryCopierParts } from './copy/history-copier.js';
import { HistoryRewriter } from './copy/history-rewriter.js';
import { removeReturnedLines } from './copy/returned-lines.js';
import { HistoryAdmin } from './history-admin.js';
import { HistoryExtents } from './history-extents.js';
import { historyFindings } from './history-findings.js';
import { LogHistory } from './log-history.js';
import { isHistoryRefusal } from './ports.js';
import { joinedLogs, type JoinedLogsParts } from './read/joined-lines.js';

export interface HistoryTierParts
  extends Omit<HistoryCopierParts, 'backlog'>, Omit<JoinedLogsParts, 'extents' | 'history'> {
  time: Clock;
  audit: (event: object) => void;
}

/** Everything that exists only while history is on. */
export class HistoryTier {
  readonly extents: HistoryExtents;
  readonly history: LogHistory;
  readonly copier: HistoryCopier;
  readonly admin: HistoryAdmin;
  /** Takes the place of the source of `indexed` projects. */
  readonly source: LogSource;

  constructor(readonly parts: HistoryTierParts) {
    const extents = (this.extents = new HistoryExtents(parts.store, parts.policies));
    const history = (this.history = new LogHistory({ ...parts, extents }));
    const backlog = new CopyBacklog(parts, extents);
    const copier = (this.copier = new HistoryCopier({ ...parts, backlog }));
    this.admin = new HistoryAdmin({ ...parts, extents, history, backlog, copier });
    this.source = joinedLogs({ ...parts, extents, history });
  }

  /** Brings the rows up to date: each line once, as today's settings read it. */
  async rewrite(stop?: { readonly aborted: boolean }): Promise<void> {
    const { parts, extents, history } = this;
    if (extents.failure) return;
    await removeReturnedLines({ ...parts, history });
    await new HistoryRewriter({ ...parts, extents }, history).run(stop);
  }

  async findings(caller: Caller, only: string | undefined): Promise<Finding[]> {
    const report = await this.admin.report(caller, 'doctor:read');
    const missingGrants = await this.parts.store.missingGrants().catch((error: unknown) => {
      // The report names the cause already.
      if (report.problem !== undefined && isHistoryRefusal(error)) return [];
      throw error;
    });
    const stale = report.projects.filter(
      ({ project }) => (only ?? project) === project && this.extents.staleRange(project),
    );
    return [
      ...historyFindings({ report, missingGrants, copyFailure: this.copier.failure }, only),
      ...stale.map(({ project }) => projectFinding('warning', 'log-history-unmasked', project)),
    ];
  }
}
