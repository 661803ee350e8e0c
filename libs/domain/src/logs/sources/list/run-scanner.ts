import type { Millis } from '../../../time/index.js';
import { passesEverything } from '../../query/filter/log-filter.js';
import type { Aggregation, FoundLine, Lacks } from '../../query/project-log.js';
import type { Scanner, ScanRun, ScanTask } from '../../query/scan/ports.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { ListOrigin } from './list-page.js';
import type { Run } from './list-runs.js';

type RunScan = Pick<ScanTask, 'filter' | 'order' | 'question'> & { budget: SearchBudget; limit?: number };

/** Hands the runs of one list to the scanner. */
export class RunScanner {
  constructor(
    private readonly scanner: Scanner,
    private readonly origin: ListOrigin,
    readonly lacks: Lacks,
  ) {}

  /** Newest first, `end` is where the lines that are left end. */
  async read(run: Run, scan: RunScan): Promise<{ found: FoundLine[]; end: number }> {
    if (!passesEverything(scan.filter)) return this.scan(run, scan);
    const end = Math.max(run.start, run.end - (scan.limit ?? Infinity));
    const found = run.page.foundBetween(end, run.end);
    return { found: scan.order === 'newest-first' ? found.reverse() : found, end };
  }

  /** Gives the latest time of any line on the run's page. Null when the budget ran out within the run. */
  async aggregate(run: Run, { merge, ...scan }: Aggregation): Promise<Millis | null> {
    const {
      found,
      partials,
      end,
      latest = Infinity,
    } = await this.scan(run, { ...scan, order: 'newest-first' });
    merge(partials, found);
    return end > run.start ? null : latest;
  }

  private async scan({ page, start, end }: Run, { budget, limit = Infinity, ...task }: RunScan) {
    const { project, settings, now } = this.origin;
    const sources = [{ project, settings, now, start, end, lines: page.lines }];
    const limits = { limit, maxBytes: Infinity, timeLimit: budget.left };
    const { runs, partials } = await this.scanner.scan({ ...task, ...limits, sources }, budget);
    const run = runs[0] as ScanRun;
    this.lacks.undatedLines += run.undated ?? 0;
    return {
      ...run,
      partials,
      found: run.found.map(({ row, piped }) => Object.assign(page.found(row), { piped })),
    };
  }
}
