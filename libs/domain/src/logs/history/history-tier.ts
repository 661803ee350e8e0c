import { finding, projectFinding, type Finding } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { MINUTE, SECOND, type Clock, type Millis } from '../../time/index.js';
import type { LogSource } from '../query/project-log.js';
import { CopyBacklog } from './copy/copy-backlog.js';
import { HistoryCopier, type HistoryCopierParts } from './copy/history-copier.js';
import { rewriteStaleRows } from './copy/history-rewriter.js';
import { removeReturnedLines } from './copy/returned-lines.js';
import { HistoryAdmin } from './history-admin.js';
import { HistoryExtents } from './history-extents.js';
import { LogHistory } from './log-history.js';
import { isHistoryRefusal } from './ports.js';
import { joinedLogs, type JoinedLogsParts } from './read/joined-lines.js';

/** The copy usually takes a few seconds. */
const LATE_COPY: Millis = MINUTE;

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
  async rewrite(stop = { aborted: false }): Promise<void> {
    const { parts, extents, history } = this;
    if (extents.failure) return;
    await removeReturnedLines({ ...parts, extents }, history);
    await rewriteStaleRows({ ...parts, extents, history }, stop);
  }

  /** `only` narrows the findings about projects. */
  async findings(caller: Caller, only: string | undefined): Promise<Finding[]> {
    const { problem, lag, projects } = await this.admin.report(caller, 'doctor:read');
    const missingGrants = await this.parts.store.missingGrants().catch((error: unknown) => {
      // The report names the cause already.
      if (problem !== undefined && isHistoryRefusal(error)) return [];
      throw error;
    });
    const { failure } = this.copier;
    const waiting = sumBy(projects, (project) => project.waiting);
    const asked = projects.filter(({ project }) => (only ?? project) === project);
    const faults = [
      problem !== undefined && finding('error', 'log-history:unreachable', problem),
      missingGrants.length > 0 && finding('error', 'log-history-grants', missingGrants.join('; ')),
      (lag >= LATE_COPY || (failure !== undefined && waiting > 0)) &&
        finding('error', 'log-history-lag', waiting, Math.round(lag / SECOND), failure),
      ...asked.map(
        ({ project, lost }) => lost > 0 && projectFinding('warning', 'log-history-lost', project, lost),
      ),
    ].filter((found) => found !== false);
    const stale = asked.filter(({ project }) => this.extents.staleRange(project));
    return [
      ...(faults.length > 0 ? faults : [finding('ok', 'log-history', waiting)]),
      ...stale.map(({ project }) => projectFinding('warning', 'log-history-unmasked', project)),
    ];
  }
}
