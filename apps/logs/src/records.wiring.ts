import { MaskedRecords, MINUTE, type LineLookup, type RecordParts } from '@bls/domain';
import { type Shared } from '@bls/service-kit';
import { configSecrets, isWriter, recordPolicies, userSecrets, type LogsSettings } from './config.js';
import type { LogParts } from './log-parts.js';
import { recordEvents } from './outbound/records/record-events.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { RedisRecordAccounting } from './outbound/records/redis-record-accounting.js';
import { RedisReturnedLines } from './outbound/records/redis-returned-lines.js';
import { RedisUserKeys } from './outbound/records/redis-user-keys.js';

export function recordParts(
  settings: LogsSettings,
  shared: Shared,
  parts: LogParts,
  lookup: LineLookup,
): RecordParts {
  const { redis, config } = shared;
  const keys = new RedisUserKeys(redis, userSecrets(settings, config), configSecrets(config));
  if (isWriter({ settings }))
    shared.jobs.add({ name: 'records:keys', every: MINUTE, replicas: 'each', run: () => keys.keep() });
  const store = new RedisOperationRecords(redis);
  return {
    ...parts,
    store,
    keys,
    lookup,
    masked: new MaskedRecords(store, keys, parts.policies),
    accounting: new RedisRecordAccounting(redis),
    returned: new RedisReturnedLines(redis),
    policyOf: recordPolicies(settings, config),
    limits: { budgetBytes: settings.RECORDS_TOTAL_SIZE, recordsPerUser: settings.RECORDS_PER_USER },
    events: recordEvents(shared),
  };
}
