import {
  BlockReader,
  ErrorRecorder,
  IntakeRounds,
  LineRouter,
  LineTrial,
  LogDiscovery,
  LogPoster,
  LogRetention,
  mergeBlocks,
  ProjectIntake,
  RecordIntake,
  Reindexer,
} from '@bls/domain';
import { ConfigFile, Leases, provide, RedisStore, routingRules } from '@bls/service-kit';
import { POLICIES, SETTINGS } from './config.js';
import { IngestJobs } from './inbound/ingest/ingest-jobs.js';
import { LogIntakeController } from './inbound/ingest/log-intake.controller.js';
import { LokiController } from './inbound/ingest/loki/loki.controller.js';
import { OtlpController } from './inbound/ingest/otlp/otlp.controller.js';
import { RedisIngestReplicas } from './outbound/catalog/redis-ingest-replicas.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { RedisLogLists } from './outbound/lists/redis-log-lists.js';
import { RedisLogQueues } from './outbound/lists/redis-log-queues.js';
import { processClock as clock } from './outbound/process-clock.js';
import { RedisLeftOutLines } from './outbound/shippers/redis-left-out-lines.js';
import { RedisLogStaging } from './outbound/staging/redis-log-staging.js';
import { LOG_EVENTS } from './storage.providers.js';

export const ingestControllers = [LogIntakeController, OtlpController, LokiController];

export const ingestProviders = [
  provide(RedisLeftOutLines, [RedisStore], (redis) => new RedisLeftOutLines(redis)),
  provide(
    LineRouter,
    [SETTINGS, ConfigFile],
    (settings, config) =>
      new LineRouter({ ...routingRules(settings), namespacesOf: (name) => config.project(name).namespaces }),
  ),
  provide(LineTrial, [LineRouter, POLICIES], (router, policies) => new LineTrial(router, policies)),
  provide(
    LogPoster,
    [RedisLogLists, RedisLogQueues, RedisLogCatalog, RedisLeftOutLines, POLICIES, LOG_EVENTS, SETTINGS],
    (lists, queues, catalog, leftOut, policies, events, { LOG_MAX_BACKLOG: maxBacklog }) =>
      new LogPoster({ lists, queues, catalog, leftOut, policies, events, maxBacklog }),
  ),
  provide(
    Reindexer,
    [BlockReader, RedisLogCatalog, POLICIES],
    (reader, catalog, policies) => new Reindexer({ reader, catalog, policies, clock }),
  ),
  provide(LogDiscovery, [RedisLogCatalog], (catalog) => new LogDiscovery(catalog, clock)),
  provide(
    ProjectIntake,
    [RedisStore, BlockReader, LogRetention, RecordIntake, ErrorRecorder, POLICIES, LOG_EVENTS],
    (redis, reader, retention, records, errors, policies, events) =>
      new ProjectIntake({
        staging: new RedisLogStaging(redis),
        policies,
        observer: {
          observe: async (batch) => void (await Promise.all([records.observe(batch), errors.observe(batch)])),
        },
        events,
        async compact(project) {
          const kept = await retention.applyLimits(await reader.directory(project));
          await mergeBlocks(reader, kept, policies(project));
        },
      }),
  ),
  provide(
    IntakeRounds,
    [ProjectIntake, RedisLogQueues, RedisLogCatalog, RedisIngestReplicas, Leases, POLICIES, LOG_EVENTS],
    (intake, queues, catalog, ingestReplicas, { holder: replica }, policies, events) =>
      new IntakeRounds({ intake, queues, catalog, ingestReplicas, replica, policies, events, clock }),
  ),
  IngestJobs,
];
