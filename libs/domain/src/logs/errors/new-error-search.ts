import {
  iso,
  MINUTE,
  type NewError,
  type NewErrors,
  type ProjectNewErrors,
  type TemplateRemovals,
} from '@bls/protocol';
import { may, type Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { errorGroupOf } from '../line/errors/error-group.js';
import { instanceOf } from '../line/field-names.js';
import type { PlacedLine } from '../line/mapped-line.js';
import { textMasksOf } from '../line/masks/text-masks.js';
import { wireLine } from '../line/wire-line.js';
import { COUNT } from '../query/aggregate/partial-aggregate.js';
import { ERROR_LINES, EVERY_LINE } from '../query/filter/log-filter.js';
import { BEFORE_ANY_LINE, type FoundLine, type ProjectLog } from '../query/project-log.js';
import { PROJECTS_AT_ONCE } from '../query/project-logs.js';
import { SearchBudget } from '../query/search-budget.js';
import type { LineNumber } from '../storage/blocks/block.js';
import { storedNumber, storedPosition } from '../storage/blocks/position.js';
import type { ErrorSearchParts } from './error-group-search.js';
import { MAX_ERROR_GROUPS, type StoredErrorGroup } from './ports.js';

type Found = Pick<ProjectNewErrors, 'position'> &
  (Pick<ProjectNewErrors, 'groups' | 'total'> | { unknown: string });

export interface NewErrorsQuestion {
  project?: string[];
  from: Millis;
  to?: Millis;
  after?: string;
  limit: number;
}

/** When a project is switched to `indexed`, its whole list arrives at once. Lines older than this were history. */
const HISTORY_AGE = MINUTE;
const LIST_UNREAD = {
  unknown: 'The list could not be read to its end, or its producer has trimmed that place away.',
};

/** Says which groups had their first line in a window of time, or after a position. */
export class NewErrorSearch {
  constructor(private readonly parts: ErrorSearchParts) {}

  async find(caller: Caller, question: NewErrorsQuestion): Promise<NewErrors> {
    const { projectLogs, clock, timeLimit } = this.parts;
    const { project, from, to = Infinity, after } = question;
    if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
    if (after !== undefined && project?.length !== 1)
      throw invalidField('after', 'after is a place in one project. Give exactly one project.');
    const logs = await projectLogs.openFor(caller, project);
    // Gates and alerts name their project. A question about all would empty their thread's small cache.
    const budget = new SearchBudget(clock, timeLimit, { isJudge: project !== undefined });
    const answer = async (log: ProjectLog): Promise<ProjectNewErrors> => {
      const found = log.problem
        ? { unknown: log.problem.message }
        : await (log.isByArrival ? this.inStore(log, question, budget) : inList(log, question, budget));
      const behind = log.backlog > 0 && (await isBehind(log, Math.min(to, log.now + 1), budget));
      return { project: log.project, groups: [], total: 0, behind, ...found };
    };
    return { projects: await inParallel(logs, answer, PROJECTS_AT_ONCE) };
  }

  async templateRemovals(caller: Caller): Promise<TemplateRemovals> {
    const removals = await this.parts.store.templateRemovals();
    return { removals: removals.filter(({ project }) => may(caller, 'logs:read', project)) };
  }

  private async inStore(log: ProjectLog, question: NewErrorsQuestion, budget: SearchBudget): Promise<Found> {
    const { from, to = Infinity, after, limit } = question;
    const passed = after === undefined ? -1 : storedNumber(after);
    const { project, tailPosition: position } = log;
    const { backfill, store, policies } = this.parts;
    if (passed === null)
      return { unknown: 'The project has been switched to indexed storage since that position.', position };
    const { end, firstArrival } = await backfill.run(project, budget);
    if (end === null) return { unknown: 'Older stored lines are still being grouped.' };

    // Intake records a group before it stores the line. Such a group belongs to the next answer.
    const last = storedNumber(position) ?? 0;
    const stored = await store.firstSeenSince(project, passed + 1, after === undefined ? from : 0);
    const isHistory = ({ firstSeen, firstWritten }: StoredErrorGroup) =>
      firstSeen === firstArrival && firstWritten < firstSeen - HISTORY_AGE;
    const all = stored.filter(
      (group) => group.firstLine <= last && group.firstSeen < to && !isHistory(group),
    );
    // A stored template can be older than today's masks.
    const { masks } = policies(project);
    const groups = await inParallel(all.slice(0, limit), async ({ id, template, firstSeen, firstLine }) => {
      const line = await lineAt(log, firstLine, budget);
      return newError(id, firstSeen, line, masks ? textMasksOf(masks).mask(template) : template);
    });
    return { groups, total: all.length, position };
  }
}

/** No line comes after the tail's position, so this counts nothing. */
async function isBehind(log: ProjectLog, to: Millis, budget: SearchBudget): Promise<boolean> {
  const nothing = { filter: EVERY_LINE, question: COUNT, budget, merge: () => undefined };
  return (await log.aggregateArrivals({ from: to, to, after: log.tailPosition }, nothing)).behind;
}

async function lineAt(log: ProjectLog, number: LineNumber, budget: SearchBudget) {
  try {
    return (await log.around(storedPosition(number), 0, 0, budget))?.line.line ?? null;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'line-damaged') return null;
    throw error;
  }
}

/** A list does not say when a line arrived, so there its own time stands in. */
async function inList(log: ProjectLog, question: NewErrorsQuestion, budget: SearchBudget): Promise<Found> {
  const { from, to = Infinity, after, limit } = question;
  const firstLines = new Map<string, Pick<FoundLine, 'line' | 'sortTime'>>();
  const keep = (id: string, { line, sortTime }: FoundLine) => {
    if (firstLines.has(id) || firstLines.size < MAX_ERROR_GROUPS) firstLines.set(id, { line, sortTime });
  };
  let position = after ?? log.tailPosition;
  for (let more = after !== undefined; more;) {
    const next = await log.follow(position, budget);
    if (next.gap || next.obstacle) return { ...LIST_UNREAD, position: log.tailPosition };
    if (next.more && budget.spent) return LIST_UNREAD;
    for (const found of next.found) {
      const id = errorGroupOf(found.line)?.id;
      if (id && !firstLines.has(id)) keep(id, found);
    }
    [position, more] = [next.found.at(-1)?.tailPosition ?? position, next.more];
  }

  const known = new Set<string>();
  if (after === undefined || (firstLines.size > 0 && after !== BEFORE_ANY_LINE)) {
    const start = after === undefined ? 'newest' : { position: after };
    for await (const { found, rest, gap } of log.newestFirst(ERROR_LINES, start, Infinity, budget)) {
      if (gap || (rest && budget.spent)) return LIST_UNREAD;
      for (const each of found) {
        const id = errorGroupOf(each.line)?.id ?? '';
        if (after === undefined && each.sortTime >= from) keep(id, each);
        else known.add(id);
      }
    }
  }
  const all = [...firstLines]
    .filter(([id, { sortTime }]) => !known.has(id) && sortTime < to)
    .sort(([, a], [, b]) => a.sortTime - b.sortTime);
  const groups = all.slice(0, limit).map(([id, { line, sortTime }]) => newError(id, sortTime, line));
  return { groups, total: all.length, position };
}

/** The template is made from the line while there is one, so that today's masks apply to it. */
function newError(id: string, firstSeen: Millis, line: PlacedLine | null, stored = ''): NewError {
  return {
    id,
    template: (line && errorGroupOf(line)?.template) ?? stored,
    firstSeen: iso(firstSeen),
    sample: line && wireLine(line),
    instance: line && instanceOf(line.metadata),
  };
}
