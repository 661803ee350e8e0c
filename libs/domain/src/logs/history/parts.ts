import type { Clock } from '../../time/index.js';
import type { Audit } from '../audit.js';
import type { QueryParts } from '../query/parts.js';
import type { HistoryGuard, HistoryGuardParts } from './copy/history-guard.js';
import type { HistoryExtents } from './history-extents.js';
import type { HistoryStore } from './ports.js';

/** What the rules of history work with. */
export interface HistoryParts extends HistoryGuardParts, Omit<QueryParts, 'projectLogs' | 'timeLimit'> {
  store: HistoryStore;
  extents: HistoryExtents;
  guard: HistoryGuard;
  time: Clock;
  newId: () => string;
  audit: Audit;
}
