import { inScope } from '../../access/index.js';
import type { PurgeParts, PurgeState } from './ports.js';
import { queryRule, userRule } from './purge-rule.js';

/** What a request asks for: its projects, and which of their lines. */
export type PurgeJob = Pick<PurgeState, 'project' | 'erasure' | 'selection'>;

/** A user can be in a project that has only lines, only records, only history, or a list that is not found yet. */
export async function projectsOf({ catalog, records, history }: PurgeParts, { project, erasure }: PurgeJob) {
  const inHistory = await (await history())?.extents.now();
  const names = [await catalog.names(), await records.projects(), [...(inHistory?.keys() ?? [])]];
  const { scope = [], named } = erasure ?? { named: [project] };
  for await (const found of named ? [] : catalog.discover('list')) names.push(found);
  return [...new Set(named ?? names.flat().filter((name) => inScope(scope, name)))].sort();
}

export async function ruleOf({ records }: PurgeParts, project: string, { selection = {} }: PurgeJob) {
  const [keys, { userId }] = [await records.userKeys(), selection];
  return userId === undefined
    ? queryRule(selection, keys)
    : userRule(userId, keys, await records.linesOf(project, userId));
}

export function scopeText({ project, erasure }: PurgeJob): string {
  return erasure ? (erasure.named ?? erasure.scope).join(', ') : project;
}
