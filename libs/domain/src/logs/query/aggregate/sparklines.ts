import type { LogSparklines } from '@bls/protocol';
import { chunk, partition } from 'es-toolkit';
import type { Caller } from '../../../access/index.js';
import { inParallel } from '../../../concurrency/index.js';
import type { Millis } from '../../../time/index.js';
import { EVERY_LINE } from '../filter/log-filter.js';
import { budgetOf, type QueryParts } from '../parts.js';
import { eachRow } from '../project-log.js';
import { PROJECTS_AT_ONCE } from '../project-logs.js';
import type { SearchBudget } from '../search-budget.js';
import { COUNT } from './partial-aggregate.js';

/** A list is parsed for each question, so it is asked alone. */
const INDEXED_PROJECTS_A_QUESTION = 16;
/** A question may take a quarter of the time that is left. An even share would cut a large one short with time to spare. */
const MOST_SHARES = 4;

export interface SparklinesRequest {
  project?: string[];
  window: Millis;
  buckets: number;
  byArrival?: boolean;
}

/** Each project's lines and errors, counted over the window that ends now. */
export async function sparklinesOf(
  parts: QueryParts,
  caller: Caller,
  { project: asked, window, buckets, byArrival }: SparklinesRequest,
  now: Millis,
): Promise<LogSparklines> {
  const { projectLogs, policies } = parts;
  const step = Math.ceil(window / buckets);
  const start = (Math.floor(now / step) + 1 - buckets) * step;
  const filter = { ...EVERY_LINE, byArrival, from: start, to: start + buckets * step - 1 };
  const question = { ...COUNT, by: ['project', 'level'], step };
  const counted = new Map<string | null | undefined, LogSparklines['projects'][number]>();
  const merge = eachRow((row) => {
    const [project, level] = row.key;
    const [own, at] = [counted.get(project), (row.start - start) / step];
    for (const counts of level === 'error' ? [own?.totals, own?.errors] : [own?.totals])
      if (counts) counts[at] = (counts[at] ?? 0) + row.count;
  });

  const count = async (group: string[], budget: SearchBudget): Promise<void> => {
    const zeros = () => new Array<number>(buckets).fill(0);
    const own = group.map((project) => ({ project, errors: zeros(), totals: zeros(), unfinished: true }));
    for (const each of own) counted.set(each.project, each);
    if (budget.spent) return;
    const logs = await inParallel(group, (project) => projectLogs.open(project));
    if (await projectLogs.aggregate(logs, { filter, question, budget, merge }))
      for (const each of own) each.unfinished = false;
    // Some lines could not be read. Asking again one by one leaves only their projects unfinished.
    else if (group.length > 1 && !budget.spent)
      await inParallel(group, (project) => count([project], budget), PROJECTS_AT_ONCE);
  };

  const names = await projectLogs.namesFor(caller, asked);
  const [lists, indexed] = partition(names, (project) => policies(project).storage === 'list');
  const groups = [...chunk(indexed, INDEXED_PROJECTS_A_QUESTION), ...chunk(lists, 1)];
  const whole = budgetOf(parts);
  let left = groups.length;
  const share = () => whole.share(Math.min(Math.ceil(left-- / PROJECTS_AT_ONCE), MOST_SHARES));
  await inParallel(groups, (group) => count(group, share()), PROJECTS_AT_ONCE);
  const projects = names.flatMap((project) => counted.get(project) ?? []);
  return {
    start,
    step,
    projects: projects.filter(({ totals, unfinished }) => unfinished || totals.some(Boolean)),
  };
}
