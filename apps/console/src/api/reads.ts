import type * as Api from '@bls/protocol';
import {
  queryOptions,
  useQuery,
  type InvalidateOptions,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, refreshEvery, type TimeRange } from '../time/time-range.js';
import { call } from './http.js';
import { queryClient } from './query-client.js';
import { viewState, type ViewState } from './view-state.js';

type None = Record<string, never>;

/** Each route that the console reads, with its query and its answer. */
export interface Reads {
  '/api/projects': [Api.ProjectsQuery, Api.ProjectList];
  '/api/projects/uptime': [Api.UptimeQuery, Api.UptimeReport];
  '/api/projects/history': [Api.HistoryQuery, Api.ProjectHistory];
  '/api/timeline': [Api.TimelineQuery, Api.Timeline | Api.Overview];
  '/api/alerts': [None, Api.AlertsReport];
  '/api/alerts/rules': [None, Api.LogRulesReport];
  '/api/alerts/rules/trial': [Api.LogRuleTrialQuery, Api.LogRuleTrial];
  '/api/doctor': [Api.DoctorQuery, Api.DoctorReport];
  '/api/services': [None, Api.ServicesReport];
  '/api/settings': [None, Api.SettingsReport];
  '/api/logs': [Api.LogsQuery, Api.LogsPage];
  '/api/logs/context': [Api.LogContextQuery, Api.LogContext];
  '/api/logs/histogram': [Api.LogHistogramQuery, Api.LogHistogram];
  '/api/logs/aggregate': [Api.LogAggregateQuery, Api.LogAggregate];
  '/api/logs/differences': [Api.LogDifferencesQuery, Api.LogDifferences];
  '/api/logs/errors': [Api.ErrorGroupsQuery, Api.ErrorGroups];
  '/api/logs/fields': [Api.LogFieldsQuery, Api.LogFields];
  '/api/logs/searches': [None, Api.NamedSearches];
  '/api/logs/sparklines': [Api.LogSparklinesQuery, Api.LogSparklines];
  '/api/logs/projects': [None, Api.LogProjects];
  '/api/logs/purges': [None, Api.Purges];
  '/api/logs/stats': [Api.LogProjectsQuery, Api.LogStats];
  '/api/logs/history': [None, Api.HistoryReport];
  '/api/logs/settings': [None, Api.SettingsReport];
  '/api/records': [Api.RecordsQuery, Api.RecordsPage];
  '/api/records/line': [Api.RecordLineQuery, Api.LogLine];
  '/api/records/stats': [None, Api.RecordStats];
  '/api/commands': [Api.CommandsQuery, Api.CommandsPage];
  '/api/commands/catalog': [{ project: string }, Api.CommandCatalog];
  '/api/commands/settings': [None, Api.SettingsReport];
}

type Path = keyof Reads;
export type ReadOptions<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

export function read<P extends Path>(
  path: P,
  query: Reads[P][0],
  signal?: AbortSignal,
): Promise<Reads[P][1]> {
  return call(path, { query, signal });
}

/** The state of whatever `load` reads. A key that starts with a route is read again by its `refresh`. */
export function useAnswer<Data>(
  queryKey: unknown[],
  load: (signal: AbortSignal) => Promise<Data>,
  options?: ReadOptions<Data>,
) {
  return stateOf(useQuery({ queryKey, queryFn: ({ signal }) => load(signal), ...options }));
}

export function useRead<P extends Path>(path: P, query: Reads[P][0], options?: ReadOptions<Reads[P][1]>) {
  return useAnswer([path, query], (signal) => read(path, query, signal), options);
}

/** A read over a range of time, which is repeated with new bounds until the range has passed. */
export function rangeRead<P extends Path>(path: P, query: Reads[P][0], range: TimeRange, slowdown = 1) {
  return queryOptions<Reads[P][1]>({
    queryKey: [path, query, range],
    queryFn: ({ signal }) => read(path, { ...query, ...boundsOf(range, serverNow()) }, signal),
    refetchInterval: () => refreshEvery(range, serverNow(), slowdown),
  });
}

export function useRangeRead<P extends Path>(
  path: P,
  query: Reads[P][0],
  range: TimeRange,
  { slowdown, ...options }: ReadOptions<Reads[P][1]> & { slowdown?: number } = {},
) {
  return stateOf(useQuery({ ...rangeRead(path, query, range, slowdown), ...options }));
}

export function stateOf<Data>(query: UseQueryResult<Data>): ViewState<Data> {
  const { data, error, failureReason, dataUpdatedAt, refetch } = query;
  const asOf = dataUpdatedAt + serverNow() - Date.now();
  // While a read is being retried it has no error yet, only a reason.
  return viewState({
    data,
    failure: error ?? failureReason,
    asOf,
    retry: error ? () => refetch() : undefined,
  });
}

/** Reads a route again wherever it is shown. */
export function refresh(path: Path, options?: InvalidateOptions): void {
  void queryClient.invalidateQueries({ queryKey: [path] }, options);
}
