import { SECOND, type LogExportFormat, type LogExportOrder } from '@bls/protocol';
import type { Caller } from '../../../access/index.js';
import { Refusal } from '../../../refusal/index.js';
import type { Audit } from '../../audit.js';
import { logFilter, type LogSelection } from '../filter/log-filter.js';
import type { QueryParts } from '../parts.js';
import { missingIn } from '../project-log.js';
import { SearchBudget } from '../search-budget.js';
import { MAX_MERGED_PROJECTS } from '../search/merge-window.js';
import { EXPORT_FORMATS } from './export-formats.js';
import { mergeByTime, type LineRuns } from './merge-by-time.js';

/** The steps of reading that all exports may hold at once. An export that does not fit is refused before it starts. */
const MAX_EXPORT_STEPS = 128;
const STEP_BYTES = 256 * 1024;
/** What an export of one project counts as, with the copies that a step makes on its way. */
const FEWEST_STEPS = 4;

type ExportRequest = LogSelection & { format: LogExportFormat; order?: LogExportOrder };

export class LogExporter {
  private reservedSteps = 0;

  constructor(private readonly parts: QueryParts & { audit: Audit }) {}

  /** The file's chunks, oldest line first. Any refusal comes before the first. An empty chunk only shows progress. */
  async *chunks(caller: Caller, request: ExportRequest): AsyncGenerator<string | Uint8Array> {
    const { projectLogs, clock, audit } = this.parts;
    const filter = logFilter(request);
    const { length } = await projectLogs.namesFor(caller, request.project);
    const merges = request.order === 'time' && length > 1;
    const steps = Math.max(merges ? Math.min(length, MAX_MERGED_PROJECTS) : 0, FEWEST_STEPS);
    if (this.reservedSteps + steps > MAX_EXPORT_STEPS) {
      const message = 'This replica is busy with other exports. Try again, or add a log reader.';
      throw new Refusal('unavailable', 'too-many-exports', message, { retryAfterMs: 5 * SECOND });
    }

    this.reservedSteps += steps;
    try {
      const logs = await projectLogs.openFor(caller, request.project);
      audit('logs.export', { caller: caller.name, ...request });
      const budget = new SearchBudget(clock, Infinity, { stepBytes: STEP_BYTES, mustFinish: true });
      const projects = logs.map((log) => log.oldestFirst(filter, budget));
      const runs = merges ? mergeByTime(projects) : oneAfterAnother(projects);
      const format = EXPORT_FORMATS[request.format];
      let run = await runs.next();
      yield format.header;
      for (; !run.done; run = await runs.next()) yield format.lines(run.value);
      for (const { project } of missingIn(logs) ?? []) yield format.notice(project);
    } finally {
      this.reservedSteps -= steps;
    }
  }
}

async function* oneAfterAnother(projects: readonly LineRuns[]): LineRuns {
  for (const runs of projects) yield* runs;
}
