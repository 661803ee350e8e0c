import type { LogExportFormat, LogExportOrder } from '@bls/protocol';
import type { Caller } from '../../../access/index.js';
import { Refusal } from '../../../refusal/index.js';
import { SECOND, type MonotonicClock } from '../../../time/index.js';
import { logFilter } from '../filter/log-filter.js';
import type { ProjectLogs } from '../project-logs.js';
import { SearchBudget } from '../search-budget.js';
import type { LogSelection } from '../search/log-queries.js';
import { MAX_MERGED_PROJECTS } from '../search/merge-window.js';
import { missingIn } from '../source/project-log.js';
import { EXPORT_FORMATS } from './export-formats.js';
import { mergeByTime, type LineRuns } from './merge-by-time.js';

/** The blocks that all exports may hold at once. An export that does not fit is refused before it starts. */
export const MAX_EXPORT_BLOCKS = 128;
const READ_AHEAD = 4;

export interface ExportRequest extends LogSelection {
  format: LogExportFormat;
  order?: LogExportOrder;
}

export class LogExporter {
  private reservedBlocks = 0;

  constructor(
    private readonly projectLogs: ProjectLogs,
    private readonly clock: MonotonicClock,
    private readonly audit: (event: object) => void,
  ) {}

  /** The file's chunks, oldest line first. Any refusal comes before the first. An empty chunk only shows progress. */
  async *chunks(caller: Caller, request: ExportRequest): AsyncGenerator<string | Uint8Array> {
    const filter = logFilter(request);
    const { length } = await this.projectLogs.namesFor(caller, request.project);
    const merges = request.order === 'time' && length > 1;
    const blocks = Math.max(merges ? Math.min(length, MAX_MERGED_PROJECTS) : 0, READ_AHEAD);
    if (this.reservedBlocks + blocks > MAX_EXPORT_BLOCKS) {
      const message = 'This replica is busy with other exports. Try again, or add a log reader.';
      throw new Refusal('unavailable', 'too-many-exports', message, { retryAfterMs: 5 * SECOND });
    }

    this.reservedBlocks += blocks;
    try {
      const logs = await this.projectLogs.openFor(caller, request.project);
      this.audit({ caller: caller.name, ...request });
      const budget = new SearchBudget(this.clock, Infinity, merges ? 1 : READ_AHEAD, true);
      const projects = logs.map((log) => log.oldestFirst(filter, budget));
      const runs = merges ? mergeByTime(projects) : oneAfterAnother(projects);
      const format = EXPORT_FORMATS[request.format];
      let run = await runs.next();
      yield format.header;
      for (; !run.done; run = await runs.next()) yield format.lines(run.value);
      for (const { project } of missingIn(logs) ?? []) yield format.notice(project);
    } finally {
      this.reservedBlocks -= blocks;
    }
  }
}

async function* oneAfterAnother(projects: readonly LineRuns[]): LineRuns {
  for (const runs of projects) yield* runs;
}
