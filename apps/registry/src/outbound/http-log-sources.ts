import {
  SECOND,
  type LogAlertSources,
  type Millis,
  type OverviewSources,
  type TimelineSources,
} from '@bls/domain';
import {
  iso,
  MAX_GROUPS_LIMIT,
  type Command,
  type CommandsPage,
  type LogAggregate,
  type LogAlertRule,
  type LogHistogram,
  type LogMeasure,
  type LogMeasureSeries,
  type LogsPage,
  type LogSparklines,
  type LogStats,
  type NewErrors,
  type ProjectLogStats,
  type ProjectNewErrors,
  type Span,
} from '@bls/protocol';
import { ServiceClient } from '@bls/service-kit';

/** Longer than the logs service's default search budget, so that its partial answer comes through. */
const SEARCH_TIMEOUT = 15 * SECOND;
const MOST_COMMANDS = 200;
const SAMPLED_ERRORS = 20;
/** Fluent Bit and Vector name the image, and the OpenTelemetry Collector its tag. */
const [IMAGE, IMAGE_TAG] = ['kubernetes.container_image', 'container.image.tag'];

type Query = Record<string, string | string[] | number | boolean | undefined>;

/** What the timeline and log alerts ask the logs service and the commander. */
export class HttpLogSources implements OverviewSources, LogAlertSources {
  constructor(private readonly client: ServiceClient) {}

  histogram(project: string, span: Span, buckets: number): Promise<LogHistogram> {
    return this.logs('/histogram', { project, ...instants(span), buckets, byArrival: true });
  }

  async logStats(project: string): Promise<ProjectLogStats | undefined> {
    return (await this.logs<LogStats>('/stats', { project })).projects[0];
  }

  async errorMessages(project: string, span: Span): Promise<string[]> {
    const query = { project, level: 'error', ...instants(span), byArrival: true, limit: SAMPLED_ERRORS };
    return (await this.logs<LogsPage>('', query)).logs.map(({ message }) => message);
  }

  async newErrors(
    project: string,
    since: { from: Millis; to?: Millis; after?: string },
    limit: number,
  ): Promise<ProjectNewErrors> {
    const query = { project, ...instants(since), after: since.after, limit };
    return (await this.logs<NewErrors>('/errors/new', query)).projects[0] as ProjectNewErrors;
  }

  async images(project: string, span: Span, step: Millis): ReturnType<TimelineSources['images']> {
    const by = ['container', IMAGE, IMAGE_TAG];
    const query = {
      project,
      ...instants(span),
      query: `${IMAGE}:* OR ${IMAGE_TAG}:*`,
      by,
      step: `${step}ms`,
    };
    const { groups } = await this.logs<LogAggregate>('/aggregate', query);
    return groups
      .map(({ key, start: at = 0 }) => ({
        at,
        container: key.container ?? '',
        image: key[IMAGE] ?? `:${key[IMAGE_TAG]}`,
      }))
      .sort((a, b) => a.at - b.at);
  }

  sparklines(to: Millis, step: Millis, buckets: number): Promise<LogSparklines> {
    return this.logs('/sparklines', { to: iso(to), window: `${step * buckets}ms`, buckets, byArrival: true });
  }

  async allLogStats(): Promise<ProjectLogStats[]> {
    return (await this.logs<LogStats>('/stats', {})).projects;
  }

  async allNewErrors(since: { from: Millis; to?: Millis }, limit: number): Promise<ProjectNewErrors[]> {
    return (await this.logs<NewErrors>('/errors/new', { ...instants(since), limit })).projects;
  }

  async projectsWithNewImages(span: Span): Promise<string[] | undefined> {
    const stat = [IMAGE, IMAGE_TAG].map((field) => `distinct(${field})`);
    const query = { ...instants(span), by: ['project', 'container'], stat, limit: MAX_GROUPS_LIMIT };
    const { groups, omitted, unfinished } = await this.logs<LogAggregate>('/aggregate', query);
    const changed = groups.filter(({ values }) => Object.values(values).some((images) => Number(images) > 1));
    return omitted > 0 || unfinished ? undefined : changed.map(({ key }) => key.project ?? '');
  }

  measure(project: string, { query, stat, window }: LogAlertRule): Promise<LogMeasure> {
    return this.logs('/measure', { project, query, stat, window: `${window}ms` });
  }

  measurePast(project: string, { query, stat, window }: LogAlertRule): Promise<LogMeasureSeries> {
    return this.logs('/measure/past', { project, query, stat, window: `${window}ms` });
  }

  async newestMessage(project: string, query: string): Promise<string | undefined> {
    return (await this.logs<LogsPage>('', { project, query, limit: 1 })).logs[0]?.message;
  }

  async hasLine(project: string, query: string): Promise<boolean | undefined> {
    const { logs, unfinished } = await this.logs<LogsPage>('', { project, query, limit: 1 });
    return logs.length > 0 || (unfinished ? undefined : false);
  }

  commands(project: string | undefined, span: Span): Promise<{ commands: Command[]; more: boolean }> {
    return this.commandPage({ project, ...instants(span) });
  }

  async waitingCommands(status: 'pending_approval' | 'halted'): Promise<Command[]> {
    return (await this.commandPage({ status })).commands;
  }

  private async commandPage(filter: Query) {
    const query = { ...filter, limit: MOST_COMMANDS };
    const { commands, nextCursor } = await this.client.get<CommandsPage>('commander', '/api/commands', {
      query,
    });
    return { commands: commands.filter((entry) => entry.kind === 'command'), more: nextCursor !== null };
  }

  private logs<T>(path: string, query: Query): Promise<T> {
    return this.client.get('logs', `/api/logs${path}`, { query, timeout: SEARCH_TIMEOUT });
  }
}

/** A small number would be read as seconds. */
function instants({ from, to }: { from: Millis; to?: Millis }): Query {
  return { from: iso(from), to: to === undefined ? undefined : iso(to) };
}
