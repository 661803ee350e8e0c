import {
  ifRefused,
  SECOND,
  type LogAlertSources,
  type Services,
  type TimelineSources,
  type Since,
} from '@bls/domain';
import {
  iso,
  MAX_GROUPS_LIMIT,
  type CommandsPage,
  type LogAggregate,
  type LogAlertRule,
  type LogCounts,
  type LogProjects,
  type LogsPage,
  type LogStats,
  type NewErrors,
  type HealthReport,
  type Command,
} from '@bls/protocol';
import type { ServiceClient, QueryValues } from '@bls/service-kit';
import { sortBy } from 'es-toolkit';

const DOCTOR_PATHS = { logs: '/api/logs/doctor', commander: '/api/commands/doctor' };
const DOCTOR_TIMEOUT = 20 * SECOND;
/** Longer than the logs service's default search budget, so that its partial answer comes through. */
const SEARCH_TIMEOUT = 15 * SECOND;
const MOST_COMMANDS = 200;
const MOST_PAGES_OF_ALL_PROJECTS = 10;
const SAMPLED_ERRORS = 20;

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
    async health(service) {
      const answer = await client
        .ask<HealthReport>(service, '/health')
        .catch(ifRefused(({ message }) => message));
      if (typeof answer === 'string') return { service, status: 'unreachable', checks: [], message: answer };
      const checks = Object.entries(answer.body.details ?? {}).map(([name, { status, message }]) => ({
        name,
        status,
        message,
      }));
      return { service, status: answer.status === 200 ? 'up' : 'down', checks };
    },
  };
}

/** Fluent Bit and Vector name the image, and the OpenTelemetry Collector its tag. */
const [IMAGE, IMAGE_TAG] = ['kubernetes.container_image', 'container.image.tag'];

/** What the timeline and log alerts ask the logs service and the commander. */
export function httpLogSources(client: ServiceClient): TimelineSources & LogAlertSources {
  const logs = <T>(path: string, query: QueryValues) =>
    client.get<T>('logs', `/api/logs${path}`, { query, timeout: SEARCH_TIMEOUT });
  const newestLine = (project: string, query: string) => logs<LogsPage>('', { project, query, limit: 1 });
  const measure = <T>(path: string, project: string, { query, stat, window }: LogAlertRule) =>
    logs<T>(path, { project, query, stat, window: `${window}ms` });
  const newestCommands = async (filter: QueryValues, pages = 1) => {
    const commands: Command[] = [];
    let cursor: string | undefined;
    do {
      const query = { ...filter, limit: MOST_COMMANDS, cursor };
      const page = await client.get<CommandsPage>('commander', '/api/commands', { query });
      commands.push(...page.commands.filter((entry) => entry.kind === 'command'));
      cursor = page.nextCursor ?? undefined;
    } while (cursor !== undefined && --pages > 0);
    return { commands, more: cursor !== undefined };
  };

  return {
    histogram: (project, span, buckets) =>
      logs('/histogram', { project, ...instants(span), buckets, byArrival: true }),
    sparklines: (to, step, buckets) =>
      logs('/sparklines', { to: iso(to), window: `${step * buckets}ms`, buckets, byArrival: true }),
    logStats: async (project) => (await logs<LogStats>('/stats', { project })).projects,
    measure: (project, rule) => measure('/measure', project, rule),
    measurePast: (project, rule) => measure('/measure/past', project, rule),
    commands: (project, span) =>
      newestCommands({ project, ...instants(span) }, project === undefined ? MOST_PAGES_OF_ALL_PROJECTS : 1),
    waitingCommands: async (status) => (await newestCommands({ status })).commands,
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
      return (await logs<NewErrors>('/errors/new', query)).projects;
    },
    async images(project, span, step) {
      const filter = { project, ...instants(span), query: `${IMAGE}:* OR ${IMAGE_TAG}:*` };
      const by = ['container', IMAGE, IMAGE_TAG];
      const { groups, unfinished } = await logs<LogAggregate>('/aggregate', {
        ...filter,
        by,
        step: `${step}ms`,
      });
      if (unfinished) return null;
      return sortBy(groups, ['start']).map(({ key, start: at = 0 }) => ({
        at,
        container: key.container ?? '',
        image: key[IMAGE] ?? `:${key[IMAGE_TAG]}`,
      }));
    },
    async projectsWithNewImages(span) {
      const changedIn = async (field: string) => {
        const stat = `distinct(${field})`;
        // The filter lets the logs service pass over the blocks that lack the field.
        const filter = { ...instants(span), query: `${field}:*` };
        const query = { ...filter, by: ['project', 'container'], stat, limit: MAX_GROUPS_LIMIT };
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
function instants({ from, to }: Since): QueryValues {
  return { from: iso(from), to: to === undefined ? undefined : iso(to) };
}
