import {
  inScope,
  LogOnlyProjectFinder,
  ProjectFeed,
  ProjectHistoryReader,
  projectPage,
  ProjectSnapshot,
  scopeOf,
  type Caller,
  type SnapshotVersion,
} from '@bls/domain';
import type { ProjectHistory, ProjectList, RemovedProjects, UptimeReport } from '@bls/protocol';
import { Allow, Answers, CurrentCaller, eventsOf, Streams } from '@bls/service-kit';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { gzipped, ListCache } from './list-cache.js';
import { HistoryQuery, NamedProjects, ProjectsQuery, UptimeQuery } from './projects.requests.js';

const ACCEPTS_GZIP = /\bgzip\s*(?:,|$|;\s*q=(?!0(?:\.0*)?\s*(?:,|$)))/i;

/** The JSON of a `T`, ready to send. */
type JsonBytes<T> = Buffer & { holds?: T };

@Controller('api/projects')
export class ProjectsController {
  private readonly answers = new ListCache();

  constructor(
    private readonly snapshot: ProjectSnapshot,
    private readonly logOnlyProjects: LogOnlyProjectFinder,
    private readonly reader: ProjectHistoryReader,
    private readonly streams: Streams,
  ) {}

  /** Projects with their instances and status, in order of name. */
  @Get()
  @Allow('projects:read')
  async list(
    @CurrentCaller() caller: Caller,
    @Query() query: ProjectsQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<JsonBytes<ProjectList>> {
    const scope = scopeOf(caller, 'projects:read');
    const answer = await this.answer(query, scope);
    reply.type('application/json; charset=utf-8');
    reply.header('vary', 'accept-encoding');
    const packed = ACCEPTS_GZIP.test(reply.request.headers['accept-encoding'] ?? '') && gzipped(answer);
    if (packed) reply.header('content-encoding', 'gzip');
    return packed || answer;
  }

  /** The list and then its changes, as server-sent events: `snapshot`, `change` and `seen`. */
  @Get('events')
  @Answers(eventsOf('ProjectEvents'))
  @Allow('projects:read')
  events(
    @CurrentCaller() caller: Caller,
    @Query() query: NamedProjects,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const feed = new ProjectFeed(scopeOf(caller, 'projects:read'), query.name);
    return this.streams.events(reply, async (stream) => {
      for (await this.snapshot.lastKnown(); !stream.signal.aborted; await this.snapshot.next()) {
        const events = feed.eventsFor(this.snapshot.version);
        if (events.length === 0) continue;
        await stream.send(events.map(({ event, data }) => ({ event, data: JSON.stringify(data) })));
      }
    });
  }

  /** Uptime and an uptime bar for many projects at once. */
  @Get('uptime')
  @Allow('projects:read')
  uptime(@CurrentCaller() caller: Caller, @Query() query: UptimeQuery): Promise<UptimeReport> {
    return this.reader.uptime(caller, query.name, query.window, query.slices);
  }

  /** The projects that were removed, and whose old heartbeats are therefore ignored. */
  @Get('removed')
  @Allow('projects:read')
  removed(@CurrentCaller() caller: Caller): Promise<RemovedProjects> {
    return this.reader.removed(caller);
  }

  /** One project's status over time, and what its instances did. */
  @Get('history')
  @Allow('projects:read')
  history(@CurrentCaller() caller: Caller, @Query() query: HistoryQuery): Promise<ProjectHistory> {
    return this.reader.history(caller, query.name, query.window);
  }

  private async answer(query: ProjectsQuery, scope: string[]): Promise<Buffer> {
    const version = await this.versionFor(query, scope);
    if (!query.logOnly) return this.answers.answer(version, scope, query);
    const logOnly = await this.logOnlyProjects.find(scope, query);
    return Buffer.from(JSON.stringify({ ...projectPage(this.snapshot.version, scope, query), logOnly }));
  }

  private versionFor({ name, stale }: ProjectsQuery, scope: string[]): Promise<SnapshotVersion> {
    if (stale) return this.snapshot.lastKnown();
    // Only names in scope may delay the answer, or its timing would tell whether the others exist.
    return this.snapshot.current(name?.filter((projectName) => inScope(scope, projectName)));
  }
}
