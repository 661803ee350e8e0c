import { userHash, type PurgeAuditEntry, type PurgeParts } from '@bls/domain';
import type { Logger } from 'pino';

const MESSAGES: Record<PurgeAuditEntry['action'], string> = {
  'logs.erase': 'Erasure requested',
  'logs.erase.dry-run': 'Erasure tried',
  'logs.purge': 'Purge requested',
  'logs.purge.dry-run': 'Purge tried',
  'logs.purge.ended': 'Purge ended',
};

export function purgeAudit(auditLog: Logger, userKey: string): PurgeParts['audit'] {
  return ({ userId, ...entry }) =>
    auditLog.info({ ...entry, user: userId && userHash(userKey, userId) }, MESSAGES[entry.action]);
}
