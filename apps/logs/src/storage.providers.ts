import {
  BlockReader,
  HistoryGuard,
  indexedLogs,
  listLogs,
  LogDoctor,
  LogQueries,
  LogRetention,
  LogStatistics,
  ProjectIntake,
  ProjectLogs,
  RecordReports,
  StorageHealth,
  TailFeed,
  type IntakeEvents,
  type RetentionEvents,
} from '@bls/domain';
import {
  LOGGER,
  METRICS,
  provide,
  RedisStore,
  registeredProjects,
  ServiceClient,
  token,
} from '@bls/service-kit';
import { HISTORY, POLICIES, SETTINGS } from './config.js';
import { StorageJobs } from './inbound/storage/storage-jobs.js';
import { LogReportsController } from './inbound/storage/log-reports.controller.js';
import { RedisBlockStore } from './outbound/blocks/redis-block-store.js';
import { RedisLogMemory } from './outbound/blocks/redis-log-memory.js';
import { RedisIngestReplicas } from './outbound/catalog/redis-ingest-replicas.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisLogLists } from './outbound/lists/redis-log-lists.js';
import { RedisLogQueues } from './outbound/lists/redis-log-queues.js';
import { logEvents } from './outbound/log-events.js';
import { processClock as clock } from './outbound/process-clock.js';
import { ThreadScanner } from './outbound/search/thread-scanner.js';
import { RedisLeftOutLines } from './outbound/shippers/redis-left-out-lines.js';

export const LOG_EVENTS = token<IntakeEvents & RetentionEvents>('log events');

export const storageControllers = [LogReportsController];

export const storageProviders = [
  provide(LOG_EVENTS, [METRICS, LOGGER, StorageHealth], (metrics, logger, { intake }) =>
    logEvents(metrics, logger, intake),
  ),
  provide(RedisLogLists, [RedisStore], (redis) => new RedisLogLists(redis)),
  provide(RedisIngestReplicas, [RedisStore], (redis) => new RedisIngestReplicas(redis)),
  provide(RedisLogQueues, [RedisStore], (redis) => new RedisLogQueues(redis)),
  provide(
    RedisLogCatalog,
    [RedisStore, SETTINGS],
    (redis, settings) => new RedisLogCatalog(redis, settings.LOG_MAX_PROJECTS),
  ),
  provide(
    BlockReader,
    [RedisStore, SETTINGS],
    (redis, settings) => new BlockReader(new RedisBlockStore(redis), settings.LOG_CACHE_SIZE),
  ),
  provide(
    ProjectLogs,
    [RedisLogLists, BlockReader, ThreadScanner, RedisLogCatalog, ProjectIntake, POLICIES, SETTINGS, HISTORY],
    (lists, reader, scanner, catalog, intake, policies, settings, history) =>
      new ProjectLogs({
        sources: {
          list: listLogs(lists, reader, scanner, policies),
          indexed: history?.source ?? indexedLogs(reader, scanner, policies),
        },
        policies,
        catalog,
        withHistory: history ? (names) => history.extents.withProjects(names) : undefined,
        storeWaitingLines: settings.LOGS_ROLE === 'reader' ? undefined : (project) => intake.catchUp(project),
      }),
  ),
  provide(TailFeed, [ProjectLogs], (logs) => new TailFeed(logs, clock)),
  provide(
    LogStatistics,
    [ProjectLogs, POLICIES, SETTINGS],
    (logs, policies, settings) => new LogStatistics(logs, policies, settings.LOG_TOTAL_SIZE),
  ),
  provide(
    StorageHealth,
    [BlockReader, RedisLogLists, RedisLogQueues, RedisLogCatalog, POLICIES, SETTINGS],
    (
      reader,
      lists,
      queues,
      catalog,
      policies,
      { LOG_QUEUE_LIMIT: queueLimit, LOG_MAX_PROJECTS: maxProjects },
    ) => new StorageHealth({ reader, lists, queues, catalog, policies, clock, queueLimit, maxProjects }),
  ),
  provide(
    LogRetention,
    [
      BlockReader,
      RedisLogLists,
      RedisLogQueues,
      RedisLogCatalog,
      RedisStore,
      POLICIES,
      LOG_EVENTS,
      SETTINGS,
      HistoryGuard,
    ],
    (reader, lists, queues, catalog, redis, policies, events, settings, copy) =>
      new LogRetention({
        reader,
        lists,
        queues,
        catalog,
        policies,
        events,
        clock,
        memory: new RedisLogMemory(redis),
        budget: settings.LOG_TOTAL_SIZE,
        copy,
      }),
  ),
  provide(
    LogDoctor,
    [
      BlockReader,
      RedisLogCatalog,
      RedisIngestReplicas,
      LogQueries,
      RecordReports,
      ServiceClient,
      POLICIES,
      StorageHealth,
      RedisLeftOutLines,
      HISTORY,
      HistoryGuard,
    ],
    (reader, catalog, ingestReplicas, lookup, records, services, policies, health, leftOut, history, guard) =>
      new LogDoctor({
        reader,
        catalog,
        ingestReplicas,
        lookup,
        policies,
        clock,
        health,
        leftOut,
        registered: async () => (await registeredProjects(services)).map(({ projectName }) => projectName),
        historyFindings: (caller, project) => (history ?? guard).findings(caller, project),
        recordFindings: (caller, project) => records.findings(caller, project),
      }),
  ),
  StorageJobs,
];
