import type { RecordStats } from '@bls/protocol';
import type { Audit, LineLookup, StorageParts } from '../logs/index.js';
import type { Clock } from '../time/index.js';
import type { MaskedRecords } from './masked-records.js';
import type { RecordPolicy } from './policy.js';
import type { OperationRecords, RecordAccounting, RecordEvents, ReturnedLines, UserKeys } from './ports.js';

/** What the rules on records work with. */
export interface RecordParts extends Pick<StorageParts, 'catalog' | 'policies'> {
  store: OperationRecords;
  masked: MaskedRecords;
  accounting: RecordAccounting;
  returned: ReturnedLines;
  keys: UserKeys;
  policyOf: (project: string) => RecordPolicy;
  limits: Pick<RecordStats, 'budgetBytes' | 'recordsPerUser'>;
  events: RecordEvents;
  audit: Audit;
  time: Clock;
  lookup: LineLookup;
}
