import {
  DifferenceSearch,
  LogAggregator,
  LogCounter,
  LogQueries,
  readableSearches,
  WindowMeasurer,
  type Caller,
} from '@bls/domain';
import type {
  LogAggregate,
  LogContext,
  LogCounts,
  LogDifferences,
  LogFields,
  LogHistogram,
  LogLine,
  LogMeasure,
  LogMeasureSeries,
  LogsPage,
  LogSparklines,
  NamedSearches,
} from '@bls/protocol';
import { Allow, ConfigFile, CurrentCaller, Metrics, RedisStore } from '@bls/service-kit';
import { Controller, Get, Query } from '@nestjs/common';
import type { Counter } from 'prom-client';
import {
  LogAggregateQuery,
  LogContextQuery,
  LogCountsRequest,
  LogDifferencesQuery,
  LogFieldsQuery,
  LogHistogramQuery,
  LogLineRequest,
  LogMeasureRequest,
  LogSparklinesQuery,
  LogsQuery,
} from './logs.requests.js';

@Controller('api/logs')
export class LogSearchController {
  private readonly searches: Counter;

  constructor(
    private readonly queries: LogQueries,
    private readonly counter: LogCounter,
    private readonly aggregator: LogAggregator,
    private readonly differenceSearch: DifferenceSearch,
    private readonly measurer: WindowMeasurer,
    private readonly config: ConfigFile,
    private readonly clock: RedisStore,
    metrics: Metrics,
  ) {
    this.searches = metrics.counter(
      'bls_log_searches_total',
      'Pages of logs served, by whether the search finished within its budget',
      'outcome',
    );
  }

  /** Lines that match, newest first. */
  @Get()
  @Allow('logs:read')
  async search(@CurrentCaller() caller: Caller, @Query() request: LogsQuery): Promise<LogsPage> {
    const page = await this.queries.page(caller, request);
    this.searches.inc({ outcome: page.unfinished ? 'unfinished' : 'finished' });
    return page;
  }

  /** One line by its position; 410 when it is no longer kept. */
  @Get('line')
  @Allow('logs:read')
  line(@CurrentCaller() caller: Caller, @Query() request: LogLineRequest): Promise<LogLine> {
    return this.queries.line(caller, request);
  }

  /** What the matching lines share and other lines do not. */
  @Get('differences')
  @Allow('logs:read')
  differences(
    @CurrentCaller() caller: Caller,
    @Query() request: LogDifferencesQuery,
  ): Promise<LogDifferences> {
    return this.differenceSearch.find(caller, request);
  }

  /** The lines around a line. */
  @Get('context')
  @Allow('logs:read')
  context(@CurrentCaller() caller: Caller, @Query() request: LogContextQuery): Promise<LogContext> {
    return this.queries.context(caller, request);
  }

  /** Matching lines counted by level over time. */
  @Get('histogram')
  @Allow('logs:read')
  histogram(@CurrentCaller() caller: Caller, @Query() request: LogHistogramQuery): Promise<LogHistogram> {
    return this.counter.histogram(caller, request);
  }

  /** Matching lines grouped by fields, with counts, sums, percentiles and other stats. */
  @Get('aggregate')
  @Allow('logs:read')
  aggregate(@CurrentCaller() caller: Caller, @Query() request: LogAggregateQuery): Promise<LogAggregate> {
    return this.aggregator.aggregate(caller, request);
  }

  /** The fields of the matching lines, with their most frequent values. */
  @Get('fields')
  @Allow('logs:read')
  fields(@CurrentCaller() caller: Caller, @Query() request: LogFieldsQuery): Promise<LogFields> {
    return this.counter.fields(caller, request);
  }

  /** The searches that the config file names. */
  @Get('searches')
  @Allow('logs:read')
  namedSearches(@CurrentCaller() caller: Caller): NamedSearches {
    return readableSearches(caller, this.config.current.searches);
  }

  /** Each project's recent lines and errors, counted over time. */
  @Get('sparklines')
  @Allow('logs:read')
  async sparklines(
    @CurrentCaller() caller: Caller,
    @Query() request: LogSparklinesQuery,
  ): Promise<LogSparklines> {
    return this.counter.sparklines(caller, request, request.to ?? (await this.clock.now()));
  }

  /** The lines and errors that arrived in a window, by instance: what a rollout's gate reads. */
  @Get('counts')
  @Allow('logs:read')
  counts(@CurrentCaller() caller: Caller, @Query() request: LogCountsRequest): Promise<LogCounts> {
    return this.counter.counts(caller, request);
  }

  /** One stat over the matching lines that arrived in the window that ends now: what a log alert reads. */
  @Get('measure')
  @Allow('logs:read')
  measure(@CurrentCaller() caller: Caller, @Query() request: LogMeasureRequest): Promise<LogMeasure> {
    return this.measurer.measure(caller, request);
  }

  /** The same stat for each window of the past day. */
  @Get('measure/past')
  @Allow('logs:read')
  past(@CurrentCaller() caller: Caller, @Query() request: LogMeasureRequest): Promise<LogMeasureSeries> {
    return this.measurer.past(caller, request);
  }
}
