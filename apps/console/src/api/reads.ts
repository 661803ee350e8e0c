import type * as Api from '@bls/protocol';
import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { serverNow } from '../time/server-clock.js';
import { call } from './http.js';
import { queryClient } from './query-client.js';
import { viewState, type ViewState } from './view-state.js';

type None = Record<string, never>;

/** Each route that the console reads, with its query and its answer. */
export interface Reads {
  '/api/projects': [Api.ProjectsQuery, Api.ProjectList];
  '/api/projects/uptime': [Api.UptimeQuery, Api.UptimeReport];
  '/api/projects/history': [Api.HistoryQuery, Api.ProjectHistory];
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

export function read<Path extends keyof Reads>(
  path: Path,
  query: Reads[Path][0],
  signal?: AbortSignal,
): Promise<Reads[Path][1]> {
  return call(path, { query, signal });
}

export type ReadOptions<Answer> = Omit<UseQueryOptions<Answer>, 'queryKey' | 'queryFn'>;

export function useRead<Path extends keyof Reads>(
  path: Path,
  query: Reads[Path][0],
  options?: ReadOptions<Reads[Path][1]>,
): UseQueryResult<Reads[Path][1]> {
  return useQuery({
    queryKey: [path, query],
    queryFn: ({ signal }) => read(path, query, signal),
    ...options,
  });
}

/** A query's present failure, also while it is being retried. */
export function failureOf(query: { error: Error | null; failureReason: Error | null }): Error | null {
  return query.error ?? query.failureReason;
}

/** What plain and paged queries have in common. */
export type QueryResult<Data> = { data: Data | undefined; refetch: () => unknown } & Pick<
  UseQueryResult,
  'error' | 'failureReason' | 'dataUpdatedAt' | 'isFetching'
>;

/** When a query was last answered, by the services' clock. */
export function answeredAt({ dataUpdatedAt }: QueryResult<unknown>): number {
  return dataUpdatedAt + serverNow() - Date.now();
}

/** `stale` marks an answer that is too old to describe the present. */
export function stateOf<Data>(
  query: QueryResult<Data>,
  isEmpty?: (data: Data) => boolean,
  stale?: boolean,
): ViewState<Data> {
  return viewState({ data: query.data, failure: failureOf(query), asOf: answeredAt(query), stale }, isEmpty);
}

/** Reads a route again wherever it is shown. */
export function refresh(path: keyof Reads): void {
  void queryClient.invalidateQueries({ queryKey: [path] });
}
