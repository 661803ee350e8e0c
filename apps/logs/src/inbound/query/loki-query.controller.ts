import { LokiQueries, type Caller } from '@bls/domain';
import { Allow, Answers, CurrentCaller, Streams, type ErrorBody } from '@bls/service-kit';
import { applyDecorators, Controller, Get, Headers, Param, Query, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import {
  LokiInstantQuery,
  LokiLabelsQuery,
  LokiQuery,
  LokiSeriesQuery,
  LokiTailQuery,
  LokiVolumeQuery,
} from './loki.requests.js';

/** Grafana and logcli show the body of a refusal as it is. */
const errorBody: ErrorBody = ({ detail }) => ({ type: 'text/plain; charset=utf-8', body: detail });

const LokiRoute = (path: string) =>
  applyDecorators(
    Get(path),
    Allow('logs:read'),
    RouteConfig({ errorBody }),
    Answers({ 'application/json': { schema: { type: 'object', description: 'As Loki answers.' } } }),
  );

@Controller('loki/api/v1')
export class LokiQueryController {
  constructor(
    private readonly loki: LokiQueries,
    private readonly streams: Streams,
  ) {}

  /** Lines, or series over time, for a LogQL query. */
  @LokiRoute('query_range')
  range(
    @CurrentCaller() caller: Caller,
    @Query() request: LokiQuery,
    @Headers('x-loki-response-encoding-flags') flags?: string,
  ): Promise<object> {
    return this.loki.range(caller, request, flags?.includes('categorize-labels'));
  }

  /** The values of a LogQL metric query at one time. */
  @LokiRoute('query')
  instant(@CurrentCaller() caller: Caller, @Query() request: LokiInstantQuery): Promise<object> {
    return this.loki.instant(caller, request);
  }

  /** The names of the labels. */
  @LokiRoute('labels')
  labels(@CurrentCaller() caller: Caller, @Query() request: LokiLabelsQuery): Promise<object> {
    return this.loki.labels(caller, request);
  }

  /** The values of one label. */
  @LokiRoute('label/:name/values')
  values(
    @CurrentCaller() caller: Caller,
    @Param('name') name: string,
    @Query() request: LokiLabelsQuery,
  ): Promise<object> {
    return this.loki.labels(caller, request, name);
  }

  /** The labels of each stream. */
  @LokiRoute('series')
  series(@CurrentCaller() caller: Caller, @Query() request: LokiSeriesQuery): Promise<object> {
    return this.loki.series(caller, request, [...(request['match[]'] ?? []), ...(request.match ?? [])]);
  }

  /** How many streams, lines and bytes a selector has. */
  @LokiRoute('index/stats')
  stats(@CurrentCaller() caller: Caller, @Query() request: LokiQuery): Promise<object> {
    return this.loki.stats(caller, request);
  }

  /** The bytes of a selector's largest series. */
  @LokiRoute('index/volume')
  volume(@CurrentCaller() caller: Caller, @Query() request: LokiVolumeQuery): Promise<object> {
    return this.loki.volume(caller, request);
  }

  /** The last lines and then each new one, over a WebSocket. */
  @LokiRoute('tail')
  async tail(
    @CurrentCaller() caller: Caller,
    @Query() request: LokiTailQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.streams.socket(reply, await this.loki.tail(caller, request));
  }
}
