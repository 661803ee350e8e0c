import { inScope } from '../../access/index.js';
import type { ProjectLogs } from '../query/project-logs.js';
import type { ArrivedLinesParts } from './arrived-lines.js';
import type {
  ErasureScope,
  PurgeAuditEntry,
  PurgedRecords,
  PurgeHistory,
  PurgeState,
  PurgeStore,
} from './ports.js';
import { queryRule, userRule, type PurgeRule } from './purge-rule.js';

export interface PurgeParts extends ArrivedLinesParts {
  store: PurgeStore;
  projectLogs: ProjectLogs;
  history: PurgeHistory;
  records: PurgedRecords;
  audit: (entry: PurgeAuditEntry) => void;
}

/** A user can be in a project that has only lines, only records, only history, or a list that is not found yet. */
export async function projectsOf({ catalog, records, history }: PurgeParts, { scope, named }: ErasureScope) {
  const names = await Promise.all([catalog.names(), records.projects(), history.projects()]);
  for await (const found of named ? [] : catalog.discover('list')) names.push(found);
  return [...new Set(named ?? names.flat().filter((project) => inScope(scope, project)))].sort();
}

export async function ruleOf(
  { records }: PurgeParts,
  project: string,
  { userId, ...query }: NonNullable<PurgeState['selection']>,
): Promise<PurgeRule> {
  const keys = await records.userKeys();
  return userId === undefined
    ? queryRule(query, keys)
    : userRule(userId, keys, await records.linesOf(project, userId));
}

export function scopeText({ project, erasure }: Pick<PurgeState, 'project' | 'erasure'>): string {
  return erasure ? (erasure.named ?? erasure.scope).join(', ') : project;
}
