import type { MonotonicClock } from '../../time/index.js';
import type { LogPolicies } from '../policy.js';
import type { BlockReader } from './blocks/block-reader.js';
import type { LogCatalog, LogLists, LogQueues } from './ports.js';

/** What the rules on stored logs work with. Each feature adds its own parts to these. */
export interface StorageParts {
  reader: BlockReader;
  lists: LogLists;
  queues: LogQueues;
  catalog: LogCatalog;
  policies: LogPolicies;
  clock: MonotonicClock;
}
