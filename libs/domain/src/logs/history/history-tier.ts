import { finding, projectFinding, type Finding } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import type { LogSource } from '../query/project-log.js';
import { HistoryCopier } from './copy/history-copier.js';
import { rewriteStaleRows } from './copy/history-rewriter.js';
import { removeReturnedLines } from './copy/returned-lines.js';
import { HistoryAdmin } from './history-admin.js';
import { HistoryExtents } from './history-extents.js';
import { LogHistory } from './log-history.js';
import type { HistoryParts } from './parts.js';
import { isHistoryRefusal } from './ports.js';
import { joinedLogs } from './read/joined-lines.js';

/** The copy usually takes a few seconds. */
const LATE_COPY: Millis = MINUTE;

/** Everything that exists only while history is on. */
export class HistoryTier {
  readonly parts: HistoryParts;
  readonly extents: HistoryExtents;
  readonly history: LogHistory;
  readonly copier: HistoryCopier;
  readonly admin: HistoryAdmin;
  /** Takes the place of the source of `indexed` projects. */
  readonly source: LogSource;

  constructor(given: Omit<HistoryParts, 'extents'>) {
    this.extents = new HistoryExtents(given.store, given.policies);
    this.parts = { ...given, extents: this.extents };
    this.history = new LogHistory(this.parts);
    this.copier = new HistoryCopier(this.parts);
    this.admin = new HistoryAdmin(this.parts, this.copier);
    this.source = joinedLogs(this.parts);
  }

  /** Brings the rows up to date: each line once, as today's settings read it. */
  async rewrite(stop = { aborted: false }): Promise<void> {
    if (this.extents.failure) return;
    await removeReturnedLines(this.parts);
    await rewriteStaleRows(this.parts, stop);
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
