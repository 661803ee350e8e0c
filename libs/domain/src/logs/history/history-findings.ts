import { finding, projectFinding, type Finding, type HistoryReport } from '@bls/protocol';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';

/** The copy usually takes a few seconds. */
const LATE_COPY: Millis = MINUTE;

export interface HistoryFacts {
  report: HistoryReport;
  missingGrants: readonly string[];
  /** Why the last copy on this replica failed. */
  copyFailure: string | undefined;
}

/** What the doctor says about history. `only` narrows the findings about projects. */
export function historyFindings(
  { report, missingGrants, copyFailure }: HistoryFacts,
  only?: string,
): Finding[] {
  const { problem, lag, projects } = report;
  const waiting = projects.reduce((total, project) => total + project.waiting, 0);
  const lossy = projects.filter(({ project, lost }) => lost > 0 && (only ?? project) === project);
  const findings = [
    problem !== undefined && finding('error', 'log-history:unreachable', problem),
    missingGrants.length > 0 && finding('error', 'log-history-grants', missingGrants.join('; ')),
    (lag >= LATE_COPY || (copyFailure !== undefined && waiting > 0)) &&
      finding('error', 'log-history-lag', waiting, Math.round(lag / SECOND), copyFailure),
    ...lossy.map(({ project, lost }) => projectFinding('warning', 'log-history-lost', project, lost)),
  ].filter((found) => found !== false);
  return findings.length > 0 ? findings : [finding('ok', 'log-history', waiting)];
}
