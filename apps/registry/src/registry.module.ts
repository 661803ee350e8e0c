import {
  AlertDispatcher,
  AlertmanagerFeed,
  AlertSender,
  Doctor,
  hasLogRules,
  HeartbeatIntake,
  HeartbeatProcessor,
  LogAlertEvaluator,
  LogOnlyProjectFinder,
  LogRules,
  PodWatcher,
  ProjectActions,
  ProjectHistoryReader,
  ProjectSnapshot,
  RedisOutageAlerter,
  StateRepository,
  StatusAlerter,
  TimelineReader,
} from '@bls/domain';
import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { injectable, KubernetesApi, routingRules, type Shared } from '@bls/service-kit';
import type { ModuleMetadata } from '@nestjs/common';
import { alertTiming, logAlertPolicy, registryPolicy, type RegistrySettings } from './config.js';
import { AlertJobs } from './inbound/alerts/alert-jobs.js';
import { AlertsController } from './inbound/alerts/alerts.controller.js';
import { ApiDocsController } from './inbound/api-docs/api-docs.controller.js';
import { ConsoleController } from './inbound/console/console.controller.js';
import { HeartbeatsController } from './inbound/heartbeats/heartbeats.controller.js';
import { OperationsController } from './inbound/operations/operations.controller.js';
import { addProjectGauges, addRuleGauges, registryCounters } from './inbound/operations/registry-metrics.js';
import { ProjectActionsController } from './inbound/projects/project-actions.controller.js';
import { ProjectJobs } from './inbound/projects/project-jobs.js';
import { ProjectsController } from './inbound/projects/projects.controller.js';
import { TimelineController } from './inbound/timeline/timeline.controller.js';
import { RedisHeartbeatList } from './outbound/heartbeats/redis-heartbeat-list.js';
import { RedisHeartbeatSink } from './outbound/heartbeats/redis-heartbeat-sink.js';
import { HttpWebhooks } from './outbound/http-webhooks.js';
import { INBOX_KEY } from './outbound/keys.js';
import { httpLogSources, httpServices } from './outbound/other-services.js';
import { inspectRedis } from './outbound/redis-inspector.js';
import { RedisStateStore } from './outbound/state/redis-state-store.js';

const localTime = () => performance.timeOrigin + performance.now();

export function registryModule(settings: RegistrySettings, shared: Shared): ModuleMetadata {
  const { config, redis } = shared;
  const replica = shared.leases.holder;
  const policy = registryPolicy(settings, config);
  const repository = new StateRepository(new RedisStateStore(redis), localTime, policy);
  const lists = {
    shared: new RedisHeartbeatList(redis, HEARTBEAT_LIST_KEY),
    inbox: new RedisHeartbeatList(redis, INBOX_KEY),
  };
  const snapshot = new ProjectSnapshot(repository, lists.shared);
  const services = httpServices(shared.services);
  const { onFolded, onAttempt } = registryCounters(shared.metrics);
  addProjectGauges(shared.metrics, snapshot, repository);
  const parts = { repository, snapshot, services };

  const channels = () => config.current.alerts;
  const alerts = logAlertPolicy(settings, config);
  const sources = httpLogSources(shared.services);
  const sender = new AlertSender(new HttpWebhooks(config), settings.CONSOLE_URL, onAttempt);
  const timeline = new TimelineReader({ ...parts, sources });
  const logRules = new LogRules(repository, alerts, sources);
  addRuleGauges(shared.metrics, logRules, repository);
  const evaluator = new LogAlertEvaluator({ ...parts, sources, timeline, alerts, channels });
  const run = (signal: AbortSignal) => evaluator.runRound(signal);
  shared.jobs.add({ name: 'registry:log-alerts', every: alerts.every, replicas: 'one', run });
  const incidents = injectable(
    timeline,
    new AlertDispatcher({ ...parts, sender, channels }),
    new RedisOutageAlerter({ ...parts, sender, channels, replica, blindAfter: settings.OFFLINE_AFTER }),
    new AlertmanagerFeed({ ...parts, sender, channels }),
    logRules,
  );

  const sink = new RedisHeartbeatSink(redis, shared.rateLimiter, {
    key: settings.HEARTBEAT_COMPACTION ? HEARTBEAT_LIST_KEY : INBOX_KEY,
    rateLimit: settings.HEARTBEAT_RATE_LIMIT,
  });
  const pods = new PodWatcher({
    settings: () => config.current.kubernetes,
    connect: (cluster) => new KubernetesApi(cluster),
    routing: routingRules(settings),
    maxObjects: settings.MAX_INSTANCES,
    elapsed: () => performance.now(),
  });
  const processor = new HeartbeatProcessor({
    ...parts,
    lists,
    pods,
    replica,
    listener: new StatusAlerter(alertTiming(settings), channels),
    compactsSharedList: settings.HEARTBEAT_COMPACTION,
    onFolded,
  });
  const projects = injectable(
    repository,
    snapshot,
    new ProjectHistoryReader(repository, snapshot),
    pods,
    processor,
    new HeartbeatIntake(repository, sink),
    new LogOnlyProjectFinder(snapshot, services, repository),
    new ProjectActions(repository, snapshot, services, hasLogRules),
    new Doctor({
      ...parts,
      logRules,
      inspectRedis: () => inspectRedis(redis, shared.common.REDIS_URL),
      configFile: config,
    }),
  );

  return {
    controllers: [
      ProjectsController,
      ProjectActionsController,
      HeartbeatsController,
      AlertsController,
      TimelineController,
      OperationsController,
      ApiDocsController,
      ConsoleController,
    ],
    providers: [...projects, ...incidents, ProjectJobs, AlertJobs],
  };
}
