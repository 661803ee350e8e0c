import type { Command } from '@bls/protocol';
import { WindowMeasurer } from '../../logs/index.js';
import { Refusal } from '../../refusal/index.js';
import { LogAlertEvaluator, LogRules, TimelineReader } from '../../incidents/index.js';
import { StateRepository } from '../../registry/index.js';
import { MINUTE, SECOND } from '../../time/index.js';
import { logsInMemory } from '../logs/in-memory-logs.fixture.js';
import { LogMemoryState } from '../logs/log-memory-state.js';
import { line } from '../logs/logs.fixture.js';
import { admin, runningRegistry } from './registry.fixture.js';

const EVERY = 15 * SECOND;
const KINDS = ['offline', 'log-firing', 'log-resolved', 'new-error', 'approval-needed', 'rollout-halted'];

/**
 * A registry and the log rules on one fake clock. A test fills `config`, `commands` and `groups`, and adds
 * a service's name to `down` to make it unreachable.
 */
export async function registryWithLogs(config = {}, { channel = {}, storage = 'indexed' } = {}) {
  const registry = await runningRegistry({ channel: { kinds: KINDS, ...channel } });
  const { clock, policy, snapshot, repository, services } = registry;
  const logs = logsInMemory({ storage }, { state: new LogMemoryState(clock) });
  const measurer = new WindowMeasurer({ ...logs, timeLimit: MINUTE });
  const commands: Partial<Command>[] = [];
  const groups: { project: string; at: number; [field: string]: unknown }[] = [];
  const down = new Set();

  const of =
    (service, call) =>
    async (...args) => {
      if (down.has(service))
        throw new Refusal('unavailable', 'unavailable', `The ${service} service gave no answer`);
      return call(...args);
    };
  const messages = async (project, request) =>
    (await logs.page(project, request)).logs.map(({ message }) => message);
  const forEach = async (only, ask) =>
    Promise.all((only ? [only] : await logs.catalog.names()).map((name) => ask(name)));
  services.projectsWithLogs = of('logs', () => logs.catalog.names());
  const sources = {
    histogram: of('logs', (project, span, buckets) =>
      logs.counter.histogram(admin, { project: [project], ...span, buckets, byArrival: true }),
    ),
    logStats: of('logs', (project) => forEach(project, logs.stats)),
    errorMessages: of('logs', (project, span) =>
      messages(project, { ...span, byArrival: true, level: ['error'] }),
    ),
    images: of('logs', async () => []),
    projectsWithNewImages: of('logs', () => []),
    sparklines: of('logs', (to, step, buckets) =>
      logs.counter.sparklines(admin, { window: step * buckets, buckets, byArrival: true }, to),
    ),
    newestMessage: of('logs', async (project, query) => (await messages(project, { query }))[0]),
    hasLine: of('logs', async (project, query) => (await messages(project, { query })).length > 0),
    measure: of('logs', (project, rule) => measurer.measure(admin, { project, ...rule })),
    measurePast: of('logs', (project, rule) => measurer.past(admin, { project, ...rule })),
    newErrors: of('logs', (only, { from, to = Infinity, after }, limit) =>
      forEach(only, (project) => {
        const found = groups.filter(
          (group, index) =>
            group.project === project && (after ? index >= Number(after) : group.at >= from && group.at < to),
        );
        return {
          project,
          groups: found.slice(0, limit),
          total: found.length,
          behind: false,
          position: `${groups.length}`,
        };
      }),
    ),
    commands: of('commander', (project) => ({
      commands: commands.filter((each) => each.projectName === (project ?? each.projectName)),
    })),
    waitingCommands: of('commander', (phase) =>
      commands.filter((each) => (each.rollout?.state ?? each.status) === phase),
    ),
  };
  const alerts = {
    every: EVERY,
    of(name) {
      const { rules = [], onNewError = false } = config[name] ?? config['*'] ?? {};
      return {
        rules: rules.map((rule) => ({ query: '', stat: 'count', window: MINUTE, ...rule })),
        onNewError,
      };
    },
    configured: () => ({
      names: Object.keys(config).filter((name) => name !== '*'),
      byPattern: '*' in config,
    }),
  };
  const timeline = new TimelineReader({ repository, snapshot, sources });
  const evaluators = [repository, new StateRepository(registry.store, () => clock.time, policy)].map(
    (own) =>
      new LogAlertEvaluator({
        repository: own,
        sources,
        services,
        timeline,
        alerts,
        channels: () => registry.channels,
      }),
  );

  return {
    registry,
    clock,
    logs,
    config,
    commands,
    down,
    sources,
    timeline: (project, request?, caller = admin) => timeline.read(caller, { project, ...request }),
    overview: (request = {}, caller = admin) => timeline.overview(caller, request),
    rules: new LogRules(repository, alerts, sources),
    messages: () => registry.hook.attempts.map(({ body }) => body),
    log: (project, count, message, fields?) => logs.push(project, Array(count).fill(line(message, fields))),
    newError(project, template) {
      const facts = {
        id: `id${groups.length}`,
        template,
        instance: 'pod-1',
        sample: { message: `${template} 17` },
      };
      groups.push({ project, at: clock.time, firstSeen: new Date(clock.time).toISOString(), ...facts });
    },
    /** Two replicas judge at once, as when both believe that they hold the lease. Then the messages go out. */
    async rounds(count = 1, before = async () => {}) {
      for (let round = 0; round < count; round++) {
        await before();
        await Promise.all(evaluators.map((evaluator) => evaluator.runRound()));
        await registry.pass(EVERY);
      }
    },
    /** Adds a command that `pod-1` has just answered. */
    command(projectName, fields = {}) {
      const results = [
        {
          sentAt: clock.time,
          instances: ['pod-1'],
          status: 'succeeded' as const,
          httpStatus: 200,
          apiBaseUrl: 'http://shop',
          body: null,
        },
      ];
      const reach = { reached: 1, instances: 3, joined: [], left: [], notes: [], summary: '' };
      const facts = {
        kind: 'command',
        commandId: `c${commands.length}`,
        apiName: '/resize',
        argsText: '0',
        status: 'succeeded',
      } as const;
      commands.push({
        ...facts,
        projectName,
        requestedBy: 'ops',
        createdAt: clock.time,
        events: [],
        results,
        reach,
        ...fields,
      });
      return commands.at(-1);
    },
  };
}
