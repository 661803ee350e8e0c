import { randomUUID } from 'node:crypto';
import {
  purgedRecords,
  PurgeRunner,
  PurgeService,
  userHash,
  type ProjectIntake,
  type ProjectLogs,
  type PurgeAuditEntry,
  type PurgedRecordsParts,
  type PurgeHistory,
} from '@bls/domain';
import type { Shared } from '@bls/service-kit';
import type { LogParts } from './log-parts.js';
import type { RedisErrorGroups } from './outbound/errors/redis-error-groups.js';
import { RedisFiles } from './outbound/purges/redis-files.js';
import { RedisPurgeStore } from './outbound/purges/redis-purge-store.js';

const AUDIT_MESSAGES: Record<PurgeAuditEntry['action'], string> = {
  'logs.erase': 'Erasure requested',
  'logs.erase.dry-run': 'Erasure tried',
  'logs.purge': 'Purge requested',
  'logs.purge.dry-run': 'Purge tried',
  'logs.purge.ended': 'Purge ended',
};

interface PurgeParts extends LogParts {
  history: PurgeHistory;
  intake: ProjectIntake;
  projectLogs: ProjectLogs;
  records: PurgedRecordsParts;
  errorGroups: RedisErrorGroups;
}

export function wirePurges({ redis, auditLog }: Shared, { intake, records, ...others }: PurgeParts) {
  const parts = {
    ...others,
    store: new RedisPurgeStore(redis),
    files: new RedisFiles(redis),
    records: purgedRecords(records),
    storeNext: (project: string) => intake.storeNext(project),
    newId: randomUUID,
    audit: ({ userId, ...entry }: PurgeAuditEntry) =>
      auditLog.info(
        { ...entry, user: userId && userHash(records.keys.current, userId) },
        AUDIT_MESSAGES[entry.action],
      ),
  };
  return [new PurgeService(parts), new PurgeRunner(parts)];
}
