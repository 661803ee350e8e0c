import {
  ContainerFollower,
  DifferenceSearch,
  ErrorBackfill,
  ErrorGroupSearch,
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
  purgedRecords,
  PurgeRunner,
  PurgeService,
  RecordBudget,
  recordErrors,
  RecordIntake,
  RecordLookups,
  RecordReports,
  RecordRuleTrials,
  RecordService,
  Reindexer,
  SECOND,
  SteadyTime,
  StorageHealth,
  TailFeed,
  WarmUp,
  WindowMeasurer,
  type PurgeParts,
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
import { RedisFiles } from './outbound/purges/redis-files.js';
import { RedisPurgeStore } from './outbound/purges/redis-purge-store.js';
import { RedisLogStaging } from './outbound/staging/redis-log-staging.js';
import { recordParts } from './records.wiring.js';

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
  const { redis, config } = shared;
  const parts = logParts(settings, shared);
  const { reader, policies, clock } = parts;
  const { guard, tier } = await wireHistory(settings, shared, parts);

  const health = new StorageHealth({ ...parts, queueLimit: settings.LOG_QUEUE_LIMIT });
  const events = logEvents(shared, health);
  const purgeStore = new RedisPurgeStore(redis);
  const retention = new LogRetention({
    ...parts,
    events,
    memory: new RedisLogMemory(redis),
    budget: settings.LOG_TOTAL_SIZE,
    copy: guard,
    time: new SteadyTime(clock, Date.now()),
    isBeingPurged: async (project) => (await purgeStore.running()).some((purge) => purge.project === project),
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

  const namespacesOf = (project: string) => config.project(project).namespaces;
  const routing = { ...routingRules(settings), namespacesOf };
  const router = new LineRouter(routing);
  const follower = new ContainerFollower({
    ...parts,
    routing,
    store: new RedisContainerLogs(redis),
    maxBacklog: settings.LOG_MAX_BACKLOG,
    maxObjects: MAX_WATCHED_PODS,
    settings: () => (config.current.kubernetes?.logs ? config.current.kubernetes : undefined),
    connect: (cluster) => new KubernetesApi(cluster),
    elapsed: () => clock.elapsed(),
    now: Date.now,
  });
  const intake: ProjectIntake = new ProjectIntake({
    staging: new RedisLogStaging(redis),
    policies,
    observer: {
      observe: async (batch) =>
        void (await Promise.all([recordIntake.observe(batch), recordErrors(errorGroups, batch)])),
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
    follower,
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
  const queryParts = { ...parts, projectLogs, timeLimit };
  const queries = new LogQueries(queryParts);
  const backfill = new ErrorBackfill({ ...queryParts, store: errorGroups });
  const errorSearchParts = { ...queryParts, store: errorGroups, backfill };
  const feed = new TailFeed(queryParts);
  const reading = injectable(
    projectLogs,
    queries,
    backfill,
    new ErrorGroupSearch(errorSearchParts),
    new NewErrorSearch(errorSearchParts),
    new DifferenceSearch(queryParts),
    new LogCounter(queryParts),
    new LogAggregator(queryParts),
    new WindowMeasurer(queryParts),
    new LogExporter(queryParts),
    feed,
    new WarmUp({ ...queryParts, projectLogs: new ProjectLogs({ ...parts, sources: inRedis }) }),
    new LokiQueries({ ...queryParts, feed, now: Date.now }),
    new LogStatistics(projectLogs, settings.LOG_TOTAL_SIZE),
  );

  const records = recordParts(settings, shared, parts, queries);
  const [recordIntake, recordReports] = [new RecordIntake(records), new RecordReports(records)];
  const purgeParts: PurgeParts = {
    ...queryParts,
    errorGroups,
    store: purgeStore,
    history: () => guard.requireReach().then(() => tier),
    records: purgedRecords(records),
    files: new RedisFiles(redis),
    storeNext: (project) => intake.storeNext(project),
  };
  const features = injectable(
    recordReports,
    ...[RecordService, RecordLookups, RecordRuleTrials, RecordBudget].map((Rules) => new Rules(records)),
    new PurgeService(purgeParts),
    new PurgeRunner(purgeParts),
    new LogDoctor({
      ...parts,
      health,
      lookup: queries,
      registered: () => registeredProjects(shared.services),
      otherChecks: [
        (_caller, _only, isAsked) => follower.findings(isAsked),
        (caller, project) => recordReports.findings(caller, project),
        async (caller, project) => (tier ?? guard).findings(caller, project),
      ],
    }),
  );
  return {
    controllers,
    providers: [
      ...writing,
      ...reading,
      ...features,
      SearchJobs,
      StorageJobs,
      IngestJobs,
      ...(tier ? [HistoryJobs] : []),
      provide(SETTINGS, settings),
      provide(HISTORY, tier),
    ],
  };
}
