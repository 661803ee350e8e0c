import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import type { PlacedLine } from '../line/mapped-line.js';
import { ERROR_LINES } from '../query/filter/log-filter.js';
import type { SearchBudget } from '../query/search-budget.js';
import type { ProjectLog, ReadStart } from '../query/project-log.js';

/** A list does not say when a line arrived, so there its own time stands in. */
export function seenAt({ isByArrival }: ProjectLog, { time, arrivedAt }: PlacedLine): Millis {
  return isByArrival ? arrivedAt : (time ?? arrivedAt);
}

/** Visits every error line with the id of its group, newest first. False when some could not be read in time, or at all. */
export async function visitGroups(
  log: ProjectLog,
  budget: SearchBudget,
  visit: (id: string, line: PlacedLine) => void,
  start: ReadStart = 'newest',
): Promise<boolean> {
  for await (const { found, rest, gap, failure } of log.newestFirst(ERROR_LINES, start, Infinity, budget)) {
    for (const { line } of found) visit(errorGroupOf(line)?.id ?? '', line);
    if (gap || failure || (rest && budget.spent)) return false;
  }
  return log.lacks.missingLines === 0;
}
