import {
  ifRefused,
  SECOND,
  type LogAlertSources,
  type Millis,
  type OverviewSources,
  type Services,
} from '@bls/domain';
import {
  iso,
  MAX_GROUPS_LIMIT,
  type CommandsPage,
  type HealthCheckState,
  type LogAggregate,
  type LogAlertRule,
  type LogCounts,
  type LogProjects,
  type LogsPage,
  type LogStats,
  type NewErrors,
  type ProjectNewErrors,
  type ServiceHealth,
  type ServiceName,
} from '@bls/protocol';
import { ServiceClient, type ServiceCall } from '@bls/service-kit';

const DOCTOR_PATHS = { logs: '/api/logs/doctor', commander: '/api/commands/doctor' };
const DOCTOR_TIMEOUT = 20 * SECOND;
/** Longer than the logs service's default search budget, so that its partial answer comes through. */
const SEARCH_TIMEOUT = 15 * SECOND;
const MOST_COMMANDS = 200;
const SAMPLED_ERRORS = 20;

interface TerminusAnswer {
  details?: Record<string, Omit<HealthCheckState, 'name'>>;
}

export function httpServices(client: ServiceClient): Services {
  return {
    doctorReport: (service, query) =>
      client.get(service, DOCTOR_PATHS[service], { query: { ...query }, timeout: DOCTOR_TIMEOUT }),
    async projectsWithLogs() {
      const { projects } = await client.get<LogProjects>('logs', '/api/logs/projects');
      return projects.map(({ project }) => project);
    },
    async hasLogsSince(project, time) {
      const query = { project, from: iso(time) };
      return (await client.get<LogCounts>('logs', '/api/logs/counts', { query })).total > 0;
    },
    health: (service) =>
      healthOf(client, service).catch(
        ifRefused(({ message }): ServiceHealth => ({ service, status: 'unreachable', checks: [], message })),
      ),
  };
}

async function healthOf(client: ServiceClient, service: ServiceName): Promise<ServiceHealth> {
  const { status, body } = await client.ask<TerminusAnswer>(service, '/health');
  const checks = Object.entries(body.details ?? {}).map(([name, { status, message }]) => ({
    name,
    status,
    message,
  }));
  return { service, status: status === 200 ? 'up' : 'down', checks };
}

/** Fluent Bit and Vector name the image, and the OpenTelemetry Collector its tag. */
const [IMAGE, IMAGE_TAG] = ['kubernetes.container_image', 'container.image.tag'];

type Query = ServiceCall['query'];

/** What the timeline and log alerts ask the logs service and the commander. */
export function httpLogSources(client: ServiceClient): OverviewSources & LogAlertSources {
  const logs = <T>(path: string, query: Query) =>
    client.get<T>('logs', `/api/logs${path}`, { query, timeout: SEARCH_TIMEOUT });
  const newestLine = (project: string, query: string) => logs<LogsPage>('', { project, query, limit: 1 });
  const measure = <T>(path: string, project: string, { query, stat, window }: LogAlertRule) =>
    logs<T>(path, { project, query, stat, window: `${window}ms` });
  const commandPage = async (filter: Query) => {
    const query = { ...filter, limit: MOST_COMMANDS };
    const { commands, nextCursor } = await client.get<CommandsPage>('commander', '/api/commands', { query });
    return { commands: commands.filter((entry) => entry.kind === 'command'), more: nextCursor !== null };
  };

  return {
    histogram: (project, span, buckets) =>
      logs('/histogram', { project, ...instants(span), buckets, byArrival: true }),
    sparklines: (to, step, buckets) =>
      logs('/sparklines', { to: iso(to), window: `${step * buckets}ms`, buckets, byArrival: true }),
    logStats: async (project) => (await logs<LogStats>('/stats', { project })).projects[0],
    allLogStats: async () => (await logs<LogStats>('/stats', {})).projects,
    measure: (project, rule) => measure('/measure', project, rule),
    measurePast: (project, rule) => measure('/measure/past', project, rule),
    commands: (project, span) => commandPage({ project, ...instants(span) }),
    waitingCommands: async (status) => (await commandPage({ status })).commands,
    newestMessage: async (project, query) => (await newestLine(project, query)).logs[0]?.message,
    async hasLine(project, query) {
      const page = await newestLine(project, query);
      return page.logs.length > 0 || (page.unfinished ? undefined : false);
    },
    async errorMessages(project, span) {
      const query = { project, level: 'error', ...instants(span), byArrival: true, limit: SAMPLED_ERRORS };
      return (await logs<LogsPage>('', query)).logs.map(({ message }) => message);
    },
    async newErrors(project, since, limit) {
      const query = { project, ...instants(since), after: since.after, limit };
      return (await logs<NewErrors>('/errors/new', query)).projects[0] as ProjectNewErrors;
    },
    allNewErrors: async (since, limit) =>
      (await logs<NewErrors>('/errors/new', { ...instants(since), limit })).projects,
    async images(project, span, step) {
      const filter = { project, ...instants(span), query: `${IMAGE}:* OR ${IMAGE_TAG}:*` };
      const by = ['container', IMAGE, IMAGE_TAG];
      const { groups } = await logs<LogAggregate>('/aggregate', { ...filter, by, step: `${step}ms` });
      return groups
        .map(({ key, start: at = 0 }) => ({
          at,
          container: key.container ?? '',
          image: key[IMAGE] ?? `:${key[IMAGE_TAG]}`,
        }))
        .sort((a, b) => a.at - b.at);
    },
    async projectsWithNewImages(span) {
      const changedIn = async (field: string) => {
        const stat = `distinct(${field})`;
        const query = { ...instants(span), by: ['project', 'container'], stat, limit: MAX_GROUPS_LIMIT };
        const { groups, unfinished } = await logs<LogAggregate>('/aggregate', query);
        const changed = groups.filter(({ values }) => Number(values[stat]) > 1);
        // The largest groups come first, so those past the limit matter only when all before them have changed.
        return unfinished || changed.length === MAX_GROUPS_LIMIT
          ? undefined
          : changed.map(({ key }) => key.project ?? '');
      };
      const [images, tags] = await Promise.all([IMAGE, IMAGE_TAG].map(changedIn));
      return images && tags && [...images, ...tags];
    },
  };
}

/** A small number would be read as seconds. */
function instants({ from, to }: { from: Millis; to?: Millis }): Query {
  return { from: iso(from), to: to === undefined ? undefined : iso(to) };
}
