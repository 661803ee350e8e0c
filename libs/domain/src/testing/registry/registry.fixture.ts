import type { Caller } from '../../access/index.js';
import {
  AlertDispatcher,
  AlertmanagerFeed,
  AlertSender,
  hasLogRules,
  RedisOutageAlerter,
  StatusAlerter,
  type AlertChannel,
} from '../../incidents/index.js';
import {
  Doctor,
  HeartbeatIntake,
  HeartbeatProcessor,
  LogOnlyProjectFinder,
  PodWatcher,
  ProjectActions,
  ProjectHistoryReader,
  projectPage,
  ProjectSnapshot,
  StateRepository,
} from '../../registry/index.js';
import { DEFAULT_ROUTING } from '../../logs/index.js';
import { DAY, MINUTE, SECOND } from '../../time/index.js';
import { FakeClock } from '../fake-clock.js';
import { InMemoryHeartbeatList } from './in-memory-heartbeat-list.js';
import { InMemoryCluster } from './in-memory-cluster.js';
import { InMemoryStateStore } from './in-memory-state-store.js';

export const THRESHOLD = 30 * SECOND;
export const callerWith = (role, ...projects): Caller => ({
  name: role,
  via: 'token',
  grants: [{ role, projects }],
});
export const admin = callerWith('admin', '*');

const RUNNING = { aborted: false };
const KINDS: AlertChannel['kinds'] = ['offline', 'degraded', 'recovered', 'flapping', 'blind', 'sighted'];

/**
 * A registry in memory, on a fake clock. Instances are named `project/instance`; those in `beating` beat
 * every ten seconds while time passes.
 */
export function registryInMemory({ projects = {}, limits = {}, channel = {}, kubernetes = undefined } = {}) {
  const clock = new FakeClock();
  const store = new InMemoryStateStore(clock);
  const lists = { shared: new InMemoryHeartbeatList(clock), inbox: new InMemoryHeartbeatList(clock) };
  const cluster = new InMemoryCluster();
  const config = { kubernetes, routing: DEFAULT_ROUTING };
  const defaults = { offlineAfter: THRESHOLD, labels: {} };
  const policy = {
    of: (name) => ({ ...defaults, ...projects[name] }),
    version: () => projects,
    forgetAfter: DAY,
    fadeAfter: 5 * MINUTE,
    maxProjects: 100,
    maxInstances: 1000,
    maxInstancesPerProject: 10,
    floodRate: 600,
    ...limits,
  };
  const channels: AlertChannel[] = [
    { name: 'ops', type: 'webhook', language: 'en', projects: ['*'], labels: {}, kinds: KINDS, ...channel },
  ];
  const hook = {
    attempts: [] as { at: number; body: { title: string; text: string } }[],
    answer: () => ({ kind: 'answered' as const, httpStatus: 200, body: 'ok' }),
    async post(_channel, _id, body) {
      hook.attempts.push({ at: clock.time, body });
      return hook.answer();
    },
  };
  const services = {
    withLogs: [],
    checks: {},
    projectsWithLogs: async () => services.withLogs,
    hasLogsSince: async () => false,
    doctorReport: async () => ({ findings: [] }),
    health: async (service) => ({ service, status: 'up' as const, checks: services.checks[service] ?? [] }),
  };
  const redisFacts = {
    address: 'redis:6379',
    database: 0,
    otherDatabases: [],
    heartbeatKeyType: 'list',
    servers: [],
  };
  const configFile = { state: 'applied' as const };

  function startReplica(replica) {
    const repository = new StateRepository(store, () => clock.time, policy);
    const snapshot = new ProjectSnapshot(repository, lists.shared);
    const sender = new AlertSender(hook, 'https://console.test', () => {});
    const timing = { delay: 10 * SECOND, flapWindow: 10 * MINUTE };
    const inspectRedis = () => store.pull(null).then(() => redisFacts);
    const pods = new PodWatcher({
      settings: () => config.kubernetes,
      connect: () => cluster.connect(),
      routing: config.routing,
      maxObjects: policy.maxInstances,
      elapsed: () => clock.elapsed(),
    });
    return {
      repository,
      snapshot,
      pods,
      processor: new HeartbeatProcessor({
        repository,
        lists,
        pods,
        listener: new StatusAlerter(timing, () => channels),
        replica,
        compactsSharedList: true,
        onFolded: () => {},
      }),
      intake: new HeartbeatIntake(repository, lists.shared),
      actions: new ProjectActions(repository, snapshot, services, hasLogRules),
      historyReader: new ProjectHistoryReader(repository, snapshot),
      logOnly: new LogOnlyProjectFinder(snapshot, services, repository),
      feed: new AlertmanagerFeed({ repository, sender, channels: () => channels }),
      dispatcher: new AlertDispatcher({ repository, sender, channels: () => channels }),
      alerter: new RedisOutageAlerter({
        repository,
        sender,
        channels: () => channels,
        replica,
        blindAfter: THRESHOLD,
      }),
      doctor: new Doctor({
        repository,
        snapshot,
        services,
        inspectRedis,
        configFile,
        logRules: { findings: () => [] },
      }),
    };
  }

  const entry = (id, { lag = 0, ...fields } = {}) => ({
    projectName: id.split('/')[0],
    instanceId: id,
    lastActiveAt: clock.time - lag,
    ...fields,
  });
  let running = true;

  const registry = {
    clock,
    store,
    cluster,
    config,
    hook,
    services,
    redisFacts,
    configFile,
    channels,
    policy,
    list: lists.shared,
    ...startReplica('first'),
    /** By instance: more fields, `lag` for a slow clock, and `http` to post and not push. */
    beating: new Map(),

    async beat(id, { http = false, ...fields } = {}) {
      if (store.away) return;
      if (!http) lists.shared.push([JSON.stringify(entry(id, fields))]);
      else if (running) await registry.intake.accept(admin, entry(id, fields));
    },

    /** One round of every job. */
    async tick() {
      if (!running) return;
      const { processor, snapshot, dispatcher, alerter } = registry;
      void registry.pods.resume();
      // The cluster in memory answers within one turn of the event loop.
      if (config.kubernetes) await new Promise(setImmediate);
      try {
        await processor.catchUp(RUNNING);
        await processor.compact(RUNNING);
        for (const name of dispatcher.channelsDue()) await dispatcher.deliverNext(name);
      } catch (error) {
        if (!store.away) throw error;
      }
      await (store.away ? Promise.allSettled([snapshot.refresh()]) : snapshot.refresh());
      await alerter.check();
    },

    async pass(length) {
      for (let passed = 0; passed < length; passed += SECOND) {
        clock.advance(SECOND);
        if (clock.elapsed() % (10 * SECOND) === 0)
          for (const [id, fields] of registry.beating) await registry.beat(id, fields);
        await registry.tick();
      }
    },

    /** The instances beat now, and from now on. */
    async start(ids, fields = {}) {
      for (const id of ids) await registry.beat(id, registry.beating.set(id, fields).get(id));
      await registry.tick();
    },

    async stopConsoleFor(length) {
      running = false;
      await registry.pass(length);
      running = true;
      await Object.assign(registry, startReplica('second')).tick();
    },

    page: (query = {}, scope = ['*']) =>
      projectPage(registry.snapshot.version, scope, { limit: 1000, ...query }),
    names: (query?, scope?) => registry.page(query, scope).projects.map(({ projectName }) => projectName),
    project: (name) => registry.page({ name: [name] }).projects[0],
    history: (name) => registry.historyReader.history(admin, name, '24h'),
    /** Since it was first known. */
    statuses: async (name) => (await registry.history(name)).spans.map(({ status }) => status).slice(1),
    titles: () => hook.attempts.map(({ body }) => body.title),
  };
  return registry;
}

/** One that has been reading for a while, so that the next heartbeat is no backlog. */
export async function runningRegistry(options?) {
  const registry = registryInMemory(options);
  await registry.pass(10 * SECOND);
  return registry;
}
