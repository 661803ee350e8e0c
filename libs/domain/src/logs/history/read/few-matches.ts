import type { LogFilter } from '../../query/filter/log-filter.js';
import type { SearchBudget } from '../../query/search-budget.js';
import type { LineRange } from '../../storage/blocks/block.js';
import { isHistoryRefusal, type HistoryLine, type HistoryStore, type RowSelection } from '../ports.js';

const FEW = 500;

/** Each request has a budget of its own. */
const byRequest = new WeakMap<SearchBudget, Map<LogFilter, FewMatches>>();

/**
 * One query for all the projects of a page. It settles a search that has few matches, such as one for an id. With more
 * it stops early, and each project is then read in order by itself, which stops early too.
 */
export class FewMatches {
  private readonly selections = new Map<string, RowSelection>();
  private answer: Promise<HistoryLine[] | null> | undefined;

  private constructor(private readonly store: HistoryStore) {}

  static of(store: HistoryStore, filter: LogFilter, budget: SearchBudget): FewMatches {
    const searches = byRequest.get(budget) ?? new Map<LogFilter, FewMatches>();
    const search = searches.get(filter) ?? new FewMatches(store);
    byRequest.set(budget, searches.set(filter, search));
    return search;
  }

  /** Takes one range of rows that are current. */
  add(selection: RowSelection): void {
    const { terms, pipeline } = selection.filter;
    if (!this.answer && terms.length > 0 && !pipeline) this.selections.set(selection.project, selection);
  }

  /** Newest first. Null when the project must be asked by itself. */
  async linesIn(project: string, { start, end }: LineRange): Promise<HistoryLine[] | null> {
    const asked = this.selections.get(project)?.ranges[0];
    if (this.selections.size < 2 || asked?.start !== start || asked.end !== end) return null;
    const lines = await (this.answer ??= this.ask());
    return lines && lines.filter((line) => line.project === project).sort((a, b) => b.number - a.number);
  }

  private async ask(): Promise<HistoryLine[] | null> {
    try {
      const { lines, more } = await this.store.anyLines([...this.selections.values()], FEW);
      return more ? null : lines;
    } catch (error) {
      if (isHistoryRefusal(error) && error.code === 'history-limit') return null;
      throw error;
    }
  }
}
