import type { Millis } from '../../time/index.js';
import type { StorageParts } from '../storage/parts.js';
import type { ProjectLogs } from './project-logs.js';
import type { Scanner } from './scan/ports.js';
import { SearchBudget, type BudgetOptions } from './search-budget.js';

/** What the features that search lines work with. */
export interface QueryParts extends StorageParts {
  scanner: Scanner;
  projectLogs: ProjectLogs;
  /** For one request. */
  timeLimit: Millis;
}

export function budgetOf({ clock, timeLimit }: QueryParts, options?: BudgetOptions): SearchBudget {
  return new SearchBudget(clock, timeLimit, options);
}
