import type { ErrorGroups } from '@bls/protocol';
import type { Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import type { Millis, MonotonicClock } from '../../time/index.js';
import { logFilter, type LogSelection } from '../query/filter/log-filter.js';
import { PROJECTS_AT_ONCE, type ProjectLogs } from '../query/project-logs.js';
import { SearchBudget } from '../query/search-budget.js';
import { hintsFor } from '../query/search/hint.js';
import { missingIn, type ProjectLog } from '../query/project-log.js';
import type { ErrorBackfill } from './error-backfill.js';
import { seenAt, visitGroups } from './error-lines.js';
import { ERROR_QUESTION, ErrorTally, type CountedGroup } from './error-tally.js';
import type { ErrorGroupStore } from './ports.js';

export interface ErrorSearchParts {
  projectLogs: ProjectLogs;
  store: ErrorGroupStore;
  backfill: ErrorBackfill;
  clock: MonotonicClock;
  timeLimit: Millis;
}

/** The rest of a request's time is for finding when its groups were first seen. */
const COUNTING_SHARE = 0.75;

/** Groups the error lines that match a filter. */
export class ErrorGroupSearch {
  constructor(private readonly parts: ErrorSearchParts) {}

  async groups(
    caller: Caller,
    request: LogSelection & { limit: number; firstSeenFrom?: Millis },
  ): Promise<ErrorGroups> {
    const { projectLogs, clock, timeLimit } = this.parts;
    const asked = logFilter(request);
    const filter = { ...asked, levels: asked.levels.filter((level) => level === 'error') };
    const logs = await projectLogs.openFor(caller, request.project);
    const budget = new SearchBudget(clock, timeLimit);
    const counting = budget.share(1 / COUNTING_SHARE);
    const withLines = logs.filter(({ hasLines }) => hasLines);
    const listOnly = withLines.filter(({ storage }) => storage === 'list').map(({ project }) => project);
    const to = request.to ?? (request.from === undefined ? undefined : logs[0]?.now);
    const tally = new ErrorTally([request.from, to], new Set(listOnly));
    const aggregation = { filter, question: ERROR_QUESTION, budget: counting, merge: tally.merge };
    const counted = await tally.steps.aggregate(projectLogs, withLines, aggregation);

    const { limit, firstSeenFrom } = request;
    const largest = tally.largest(firstSeenFrom === undefined ? limit : Infinity);
    const sawAll = filter.terms.length === 0 && request.from === undefined && request.to === undefined;
    const date = async (log: ProjectLog) => {
      const groups = largest.filter(({ projects }) => projects.has(log.project));
      if (groups.length === 0) return true;
      return log.storage === 'indexed'
        ? this.dateFromStore(log, groups, budget)
        : sawAll || dateFromList(log, groups, budget);
    };
    const dated = await inParallel(withLines, date, PROJECTS_AT_ONCE);
    const wanted = largest.filter(({ firstSeen }) => firstSeen >= (firstSeenFrom ?? -Infinity));
    const isEmpty = wanted.length === 0;
    return {
      ...tally.wire(wanted.slice(0, limit)),
      unfinished: !tally.isWhole || !counted || dated.includes(false),
      totalGroups: firstSeenFrom === undefined ? tally.size : wanted.length,
      listOnly,
      missing: missingIn(logs),
      ...(await hintsFor(request, logs, { isEmpty }, budget)),
    };
  }

  private async dateFromStore({ project }: ProjectLog, groups: CountedGroup[], budget: SearchBudget) {
    const { end } = await this.parts.backfill.run(project, budget);
    const lower = firstSeenLowerer(groups);
    const ids = groups.map(({ id }) => id);
    for (const { id, firstSeen } of await this.parts.store.find(project, ids)) lower(id, firstSeen);
    return end !== null;
  }
}

function dateFromList(log: ProjectLog, groups: CountedGroup[], budget: SearchBudget): Promise<boolean> {
  const lower = firstSeenLowerer(groups);
  return visitGroups(log, budget, (id, line) => lower(id, seenAt(log, line)));
}

function firstSeenLowerer(groups: CountedGroup[]): (id: string, time: Millis) => void {
  const byId = new Map(groups.map((group) => [group.id, group]));
  return (id, time) => {
    const group = byId.get(id);
    if (group && time < group.firstSeen) group.firstSeen = time;
  };
}
