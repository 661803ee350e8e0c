import { randomUUID } from 'node:crypto';
import {
  purgeRecords,
  PurgeRunner,
  PurgeService,
  type ProjectIntake,
  type PurgeAuditEntry,
  type PurgeHistory,
} from '@bls/domain';
import type { Shared } from '@bls/service-kit';
import type { LogParts } from './log-parts.js';
import type { RedisErrorGroups } from './outbound/errors/redis-error-groups.js';
import { RedisPurgeStore } from './outbound/purges/redis-purge-store.js';
import type { RedisOperationRecords } from './outbound/records/redis-operation-records.js';

const AUDIT_MESSAGES: Record<PurgeAuditEntry['action'], string> = {
  'logs.purge': 'Purge requested',
  'logs.purge.dry-run': 'Purge tried',
  'logs.purge.ended': 'Purge ended',
};

interface PurgeParts extends LogParts {
  history: PurgeHistory;
  intake: ProjectIntake;
  records: RedisOperationRecords;
  errorGroups: RedisErrorGroups;
}

export function wirePurges(
  { redis, auditLog }: Shared,
  { intake, records, errorGroups, ...others }: PurgeParts,
) {
  const audit = (entry: PurgeAuditEntry) => auditLog.info(entry, AUDIT_MESSAGES[entry.action]);
  const parts = { ...others, store: new RedisPurgeStore(redis), audit };
  return [
    new PurgeService({ ...parts, storeNext: (project) => intake.storeNext(project), newId: randomUUID }),
    new PurgeRunner({
      ...parts,
      derived: {
        removeRecords: (selection) => purgeRecords(records, selection),
        removeErrorTemplates: (project) => errorGroups.removeTemplates(project),
      },
    }),
  ];
}
