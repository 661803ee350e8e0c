import { randomUUID } from 'node:crypto';
import {
  BlockReader,
  HistoryGuard,
  HistoryPurge,
  ProjectIntake,
  purgeRecords,
  PurgeRunner,
  PurgeService,
  withoutHistory,
  type PurgeAuditEntry,
  type PurgeHistory,
} from '@bls/domain';
import { AUDIT_LOGGER, provide, RedisStore, token } from '@bls/service-kit';
import { HISTORY, POLICIES } from './config.js';
import { PurgeJobs } from './inbound/purge/purge-jobs.js';
import { PurgeController } from './inbound/purge/purge.controller.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisErrorGroups } from './outbound/errors/redis-error-groups.js';
import { processClock as clock } from './outbound/process-clock.js';
import { RedisPurgeStore } from './outbound/purges/redis-purge-store.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { ThreadScanner } from './outbound/search/thread-scanner.js';

const HISTORY_PURGE = token<PurgeHistory>('history purge');
const AUDIT = token<(entry: PurgeAuditEntry) => void>('purge audit');

const AUDIT_MESSAGES: Record<PurgeAuditEntry['action'], string> = {
  'logs.purge': 'Purge requested',
  'logs.purge.dry-run': 'Purge tried',
  'logs.purge.ended': 'Purge ended',
};

export const purgeControllers = [PurgeController];

export const purgeProviders = [
  provide(AUDIT, [AUDIT_LOGGER], (auditLog) => (entry) => auditLog.info(entry, AUDIT_MESSAGES[entry.action])),
  provide(RedisPurgeStore, [RedisStore], (redis) => new RedisPurgeStore(redis)),
  provide(HISTORY_PURGE, [HISTORY, HistoryGuard], (tier, guard) =>
    tier ? new HistoryPurge({ ...tier.parts, tier }) : withoutHistory(guard),
  ),
  provide(
    PurgeService,
    [
      RedisPurgeStore,
      BlockReader,
      ThreadScanner,
      RedisLogCatalog,
      ProjectIntake,
      POLICIES,
      HISTORY_PURGE,
      AUDIT,
    ],
    (store, reader, scanner, catalog, intake, policies, history, audit) =>
      new PurgeService({
        store,
        reader,
        scanner,
        catalog,
        policies,
        history,
        audit,
        clock,
        storeNext: (project) => intake.storeNext(project),
        newId: randomUUID,
      }),
  ),
  provide(
    PurgeRunner,
    [
      RedisPurgeStore,
      BlockReader,
      RedisOperationRecords,
      RedisErrorGroups,
      RedisStore,
      POLICIES,
      HISTORY_PURGE,
      AUDIT,
    ],
    (store, reader, records, errorGroups, time, policies, history, audit) =>
      new PurgeRunner({
        store,
        reader,
        policies,
        history,
        audit,
        clock,
        time,
        derived: {
          removeRecords: (selection) => purgeRecords(records, selection),
          removeErrorTemplates: (project) => errorGroups.removeTemplates(project),
        },
      }),
  ),
  PurgeJobs,
];
