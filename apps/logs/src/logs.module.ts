import {
  ContainerFollower,
  DifferenceSearch,
  ErrorBackfill,
  ErrorGroupSearch,
  ErrorRecorder,
  HistoryPurge,
  indexedLogs,
  IntakeRounds,
  LineRouter,
  LineTrial,
  listLogs,
  LogAggregator,
  LogCounter,
  LogDiscovery,
  LogDoctor,
  LogExporter,
  LogPoster,
  LogQueries,
  LogRetention,
  LogStatistics,
  LokiQueries,
  mergeBlocks,
  NewErrorSearch,
  ProjectIntake,
  ProjectLogs,
  Reindexer,
  SECOND,
  SteadyTime,
  StorageHealth,
  TailFeed,
  WarmUp,
  WindowMeasurer,
  withoutHistory,
} from '@bls/domain';
import {
  injectable,
  KubernetesApi,
  provide,
  registeredProjects,
  removedProjects,
  routingRules,
  type Shared,
} from '@bls/service-kit';
import type { ModuleMetadata } from '@nestjs/common';
import { HISTORY, SETTINGS, type LogsSettings } from './config.js';
import { wireHistory } from './history.wiring.js';
import { ErrorsController } from './inbound/errors/errors.controller.js';
import { HistoryJobs } from './inbound/history/history-jobs.js';
import { HistoryController } from './inbound/history/history.controller.js';
import { IngestJobs } from './inbound/ingest/ingest-jobs.js';
import { LogIntakeController } from './inbound/ingest/log-intake.controller.js';
import { ShippersController } from './inbound/ingest/shippers.controller.js';
import { PurgeController } from './inbound/purge/purge.controller.js';
import { LogSearchController } from './inbound/query/log-search.controller.js';
import { LogStreamsController } from './inbound/query/log-streams.controller.js';
import { LokiQueryController } from './inbound/query/loki-query.controller.js';
import { SearchJobs } from './inbound/query/search-jobs.js';
import { RecordsController } from './inbound/records/records.controller.js';
import { LogReportsController } from './inbound/storage/log-reports.controller.js';
import { StorageJobs } from './inbound/storage/storage-jobs.js';
import { logParts } from './log-parts.js';
import { RedisLogMemory } from './outbound/blocks/redis-log-memory.js';
import { RedisContainerLogs } from './outbound/containers/redis-container-logs.js';
import { RedisErrorGroups } from './outbound/errors/redis-error-groups.js';
import { logEvents } from './outbound/log-events.js';
import { RedisPurgeStore } from './outbound/purges/redis-purge-store.js';
import { RedisLogStaging } from './outbound/staging/redis-log-staging.js';
import { wirePurges } from './purge.wiring.js';
import { wireRecords } from './records.wiring.js';

const controllers = [
  LogIntakeController,
  ShippersController,
  LogSearchController,
  LogStreamsController,
  LokiQueryController,
  PurgeController,
  ErrorsController,
  LogReportsController,
  RecordsController,
  HistoryController,
];
const MAX_WATCHED_PODS = 50_000;

export async function logsModule(settings: LogsSettings, shared: Shared): Promise<ModuleMetadata> {
  const { redis, config, auditLog } = shared;
  const parts = logParts(settings, shared);
  const { reader, policies, clock } = parts;
  const { guard, tier } = await wireHistory(settings, shared, parts);

  const health = new StorageHealth({
    ...parts,
    queueLimit: settings.LOG_QUEUE_LIMIT,
  });
  const events = logEvents(shared.metrics, shared.logger, health.intake);
  const memory = new RedisLogMemory(redis);
  const retention = new LogRetention({
    ...parts,
    events,
    memory,
    budget: settings.LOG_TOTAL_SIZE,
    copy: guard,
    time: new SteadyTime(clock, Date.now()),
    isBeingPurged: async (project) =>
      (await new RedisPurgeStore(redis).running()).some((purge) => purge.project === project),
  });

  shared.jobs.add({
    name: 'logs:removed-projects',
    every: 3 * SECOND,
    replicas: 'each',
    run: () =>
      parts.catalog.countRemoved(async () =>
        (await removedProjects(shared.services)).map(({ projectName }) => projectName),
      ),
  });

  const errorGroups = new RedisErrorGroups(redis);
  const errors = new ErrorRecorder(errorGroups);
  const namespacesOf = (project: string) => config.project(project).namespaces;
  const routing = { ...routingRules(settings), namespacesOf };
  const router = new LineRouter(routing);
  const containerLogs = new RedisContainerLogs(redis);
  const intake: ProjectIntake = new ProjectIntake({
    staging: new RedisLogStaging(redis),
    policies,
    observer: {
      observe: async (batch) =>
        void (await Promise.all([records.intake.observe(batch), errors.observe(batch)])),
    },
    events,
    async compact(project) {
      const kept = await retention.applyLimits(await reader.directory(project));
      await mergeBlocks(reader, kept, policies(project));
    },
  });
  const writing = injectable(
    health,
    retention,
    router,
    new LineTrial(router, policies),
    new LogPoster({ ...parts, events, maxBacklog: settings.LOG_MAX_BACKLOG }),
    new ContainerFollower({
      ...parts,
      routing,
      store: containerLogs,
      maxBacklog: settings.LOG_MAX_BACKLOG,
      maxObjects: MAX_WATCHED_PODS,
      settings: () => (config.current.kubernetes?.logs ? config.current.kubernetes : undefined),
      connect: (cluster) => new KubernetesApi(cluster),
      elapsed: () => clock.elapsed(),
      now: Date.now,
    }),
    new LogDiscovery(parts.catalog, clock),
    new IntakeRounds({ ...parts, intake, events, replica: shared.leases.holder }),
    new Reindexer(parts),
  );

  const timeLimit = settings.LOG_SEARCH_BUDGET;
  const inRedis = { list: listLogs(parts), indexed: indexedLogs(parts) };
  const projectLogs = new ProjectLogs({
    ...parts,
    sources: { ...inRedis, indexed: tier?.source ?? inRedis.indexed },
    withHistory: tier ? (names) => tier.extents.withProjects(names) : undefined,
    storeWaitingLines: settings.LOGS_ROLE === 'reader' ? undefined : (project) => intake.catchUp(project),
  });
  const queries = new LogQueries(projectLogs, clock, timeLimit);
  const backfill = new ErrorBackfill({ ...parts, store: errorGroups });
  const errorSearchParts = { ...parts, projectLogs, store: errorGroups, backfill, timeLimit };
  const feed = new TailFeed(projectLogs, parts);
  const reading = injectable(
    projectLogs,
    queries,
    backfill,
    new ErrorGroupSearch(errorSearchParts),
    new NewErrorSearch(errorSearchParts),
    new DifferenceSearch(projectLogs, clock, timeLimit),
    new LogCounter(projectLogs, clock, timeLimit),
    new LogAggregator(projectLogs, clock, timeLimit),
    new WindowMeasurer(projectLogs, clock, timeLimit),
    new LogExporter(projectLogs, clock, (event) =>
      auditLog.info({ action: 'logs.export', ...event }, 'Logs exported'),
    ),
    feed,
    new WarmUp({ ...parts, projectLogs: new ProjectLogs({ ...parts, sources: inRedis }) }),
    new LokiQueries(projectLogs, feed, clock, timeLimit, Date.now),
    new LogStatistics(projectLogs, settings.LOG_TOTAL_SIZE),
  );

  const { forPurges, ...records } = wireRecords(settings, shared, parts, queries);
  const history = tier ? new HistoryPurge(tier) : withoutHistory(guard);
  const purges = wirePurges(shared, {
    ...parts,
    history,
    intake,
    projectLogs,
    records: forPurges,
    errorGroups,
  });
  const doctor = new LogDoctor({
    ...parts,
    health,
    lookup: queries,
    registered: () => registeredProjects(shared.services),
    followReport: () => containerLogs.report(),
    historyFindings: (caller, project) => (tier ?? guard).findings(caller, project),
    recordFindings: (caller, project) => records.reports.findings(caller, project),
  });
  const features = injectable(...Object.values(records), ...purges, guard, doctor);
  return {
    controllers,
    providers: [
      ...writing,
      ...reading,
      ...features,
      SearchJobs,
      StorageJobs,
      IngestJobs,
      HistoryJobs,
      provide(SETTINGS, settings),
      provide(HISTORY, tier),
    ],
  };
}
