import {
  AlertDispatcher,
  AlertSender,
  Doctor,
  hasLogRules,
  HeartbeatIntake,
  HeartbeatProcessor,
  LogOnlyProjectFinder,
  PodWatcher,
  ProjectActions,
  ProjectHistoryReader,
  ProjectSnapshot,
  RedisOutageAlerter,
  StateRepository,
  StatusAlerter,
  type HeartbeatLists,
} from '@bls/domain';
import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import {
  COMMON_SETTINGS,
  ConfigFile,
  Leases,
  provide,
  RedisRateLimiter,
  RedisStore,
  routingRules,
  token,
} from '@bls/service-kit';
import { Module, type DynamicModule } from '@nestjs/common';
import { SETTINGS, type RegistrySettings } from './config.js';
import { AlertJobs } from './inbound/alerts/alert-jobs.js';
import { AlertsController } from './inbound/alerts/alerts.controller.js';
import { LogRulesController } from './inbound/alerts/log-rules.controller.js';
import { ApiDocsController } from './inbound/api-docs/api-docs.controller.js';
import { ConsoleController } from './inbound/console/console.controller.js';
import { HeartbeatJobs } from './inbound/heartbeats/heartbeat-jobs.js';
import { HeartbeatsController } from './inbound/heartbeats/heartbeats.controller.js';
import { OperationsController } from './inbound/operations/operations.controller.js';
import { ProjectListCheck } from './inbound/operations/project-list-check.js';
import { RegistryMetrics } from './inbound/operations/registry-metrics.js';
import { PodJobs } from './inbound/pods/pod-jobs.js';
import { HistoryController } from './inbound/projects/history.controller.js';
import { ProjectActionsController } from './inbound/projects/project-actions.controller.js';
import { ProjectsController } from './inbound/projects/projects.controller.js';
import { TimelineController } from './inbound/timeline/timeline.controller.js';
import { logAlertProviders } from './log-alert.providers.js';
import { RedisHeartbeatList } from './outbound/heartbeats/redis-heartbeat-list.js';
import { RedisHeartbeatSink } from './outbound/heartbeats/redis-heartbeat-sink.js';
import { HttpServices } from './outbound/http-services.js';
import { HttpWebhooks } from './outbound/http-webhooks.js';
import { INBOX_KEY } from './outbound/keys.js';
import { KubernetesPodSource } from './outbound/kubernetes/kubernetes-pod-source.js';
import { redisInspector } from './outbound/redis-inspector.js';
import { RedisStateStore } from './outbound/state/redis-state-store.js';
import { alertTiming, POLICY, registryPolicy } from './policy.js';

const LISTS = token<HeartbeatLists>('heartbeat lists');

const localTime = () => performance.timeOrigin + performance.now();
const channelsOf = (config: ConfigFile) => () => config.current.alerts;

const heartbeatProviders = [
  provide(POLICY, [SETTINGS, ConfigFile], registryPolicy),
  provide(
    StateRepository,
    [RedisStore],
    (redis) => new StateRepository(new RedisStateStore(redis), localTime),
  ),
  provide(LISTS, [RedisStore], (redis) => ({
    shared: new RedisHeartbeatList(redis, HEARTBEAT_LIST_KEY),
    inbox: new RedisHeartbeatList(redis, INBOX_KEY),
  })),
  provide(
    RedisHeartbeatSink,
    [RedisStore, RedisRateLimiter, SETTINGS],
    (redis, rateLimiter, settings) =>
      new RedisHeartbeatSink(redis, rateLimiter, {
        key: settings.HEARTBEAT_COMPACTION ? HEARTBEAT_LIST_KEY : INBOX_KEY,
        rateLimit: settings.HEARTBEAT_RATE_LIMIT,
      }),
  ),
  provide(
    HeartbeatIntake,
    [StateRepository, RedisHeartbeatSink, POLICY],
    (...parts) => new HeartbeatIntake(...parts),
  ),
  provide(
    HeartbeatProcessor,
    [StateRepository, LISTS, PodWatcher, POLICY, ConfigFile, Leases, SETTINGS, RegistryMetrics],
    (repository, lists, pods, policy, config, leases, settings, metrics) =>
      new HeartbeatProcessor({
        repository,
        lists,
        pods,
        policy,
        listener: new StatusAlerter(policy, alertTiming(settings), channelsOf(config)),
        replica: leases.holder,
        compactsSharedList: settings.HEARTBEAT_COMPACTION,
        onFolded: metrics.countFolded,
      }),
  ),
  HeartbeatJobs,
  provide(
    PodWatcher,
    [ConfigFile, SETTINGS],
    (config, settings) =>
      new PodWatcher({
        settings: () => config.current.kubernetes,
        connect: ({ kubeconfig }) => new KubernetesPodSource(kubeconfig),
        routing: routingRules(settings),
        maxPods: settings.MAX_INSTANCES,
        elapsed: () => performance.now(),
      }),
  ),
  PodJobs,
];

const projectProviders = [
  provide(
    LogOnlyProjectFinder,
    [ProjectSnapshot, HttpServices, POLICY, StateRepository],
    (...parts) => new LogOnlyProjectFinder(...parts),
  ),
  provide(
    ProjectSnapshot,
    [StateRepository, LISTS, POLICY],
    (repository, lists, policy) => new ProjectSnapshot(repository, lists.shared, policy),
  ),
  provide(
    ProjectActions,
    [StateRepository, ProjectSnapshot, POLICY, HttpServices],
    (...parts) => new ProjectActions(...parts, hasLogRules),
  ),
  provide(
    ProjectHistoryReader,
    [StateRepository, ProjectSnapshot],
    (...parts) => new ProjectHistoryReader(...parts),
  ),
];

const alertProviders = [
  HttpWebhooks,
  provide(
    AlertSender,
    [HttpWebhooks, SETTINGS, RegistryMetrics],
    (webhooks, settings, metrics) => new AlertSender(webhooks, settings.CONSOLE_URL, metrics.countDelivery),
  ),
  provide(
    AlertDispatcher,
    [StateRepository, AlertSender, ConfigFile],
    (repository, sender, config) => new AlertDispatcher(repository, sender, channelsOf(config)),
  ),
  provide(
    RedisOutageAlerter,
    [StateRepository, AlertSender, ConfigFile, Leases, SETTINGS],
    (repository, sender, config, leases, settings) =>
      new RedisOutageAlerter(repository, sender, channelsOf(config), {
        replica: leases.holder,
        blindAfter: settings.OFFLINE_AFTER,
      }),
  ),
  AlertJobs,
];

const operationsProviders = [
  HttpServices,
  provide(
    Doctor,
    [StateRepository, ProjectSnapshot, POLICY, HttpServices, RedisStore, COMMON_SETTINGS, ConfigFile],
    (repository, snapshot, policy, services, redis, { REDIS_URL }, config) =>
      new Doctor({
        repository,
        snapshot,
        policy,
        services,
        redis: redisInspector(redis, REDIS_URL),
        configFile: config,
      }),
  ),
  RegistryMetrics,
  ProjectListCheck,
];

@Module({
  controllers: [
    ProjectsController,
    ProjectActionsController,
    HistoryController,
    HeartbeatsController,
    AlertsController,
    LogRulesController,
    TimelineController,
    OperationsController,
    ApiDocsController,
    ConsoleController,
  ],
  providers: [
    ...heartbeatProviders,
    ...projectProviders,
    ...alertProviders,
    ...logAlertProviders,
    ...operationsProviders,
  ],
})
class RegistryModule {}

export function registryModule(settings: RegistrySettings): DynamicModule {
  return { module: RegistryModule, providers: [{ provide: SETTINGS, useValue: settings }] };
}
