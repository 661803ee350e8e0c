import type * as Api from '@bls/protocol';
import { QueryClient, useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { ApiFailure } from './failure.js';
import { call } from './http.js';

type None = Record<string, never>;

/** Each route that the console reads, with its query and its answer. */
interface Reads {
  '/api/projects': [Api.ProjectsQuery, Api.ProjectList];
  '/api/projects/uptime': [Api.UptimeQuery, Api.UptimeReport];
  '/api/projects/history': [Api.HistoryQuery, Api.ProjectHistory];
  '/api/heartbeats/rejected': [None, Api.RejectedReport];
  '/api/alerts': [None, Api.AlertsReport];
  '/api/doctor': [Api.DoctorQuery, Api.DoctorReport];
  '/api/services': [None, Api.ServicesReport];
  '/api/settings': [None, Api.SettingsReport];
  '/api/logs': [Api.LogsQuery, Api.LogsPage];
  '/api/logs/context': [Api.LogContextQuery, Api.LogContext];
  '/api/logs/histogram': [Api.LogHistogramQuery, Api.LogHistogram];
  '/api/logs/sparklines': [Api.LogSparklinesQuery, Api.LogSparklines];
  '/api/logs/projects': [None, Api.LogProjects];
  '/api/logs/stats': [Api.LogStatsQuery, Api.LogStats];
  '/api/logs/settings': [None, Api.SettingsReport];
  '/api/records': [Api.RecordsQuery, Api.RecordsPage];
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

type ReadOptions<Answer> = Omit<UseQueryOptions<Answer>, 'queryKey' | 'queryFn'>;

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

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A panel whose service is away keeps asking, so it recovers with nobody's help.
      retry: (_count, error) => error instanceof ApiFailure && error.passing,
      retryDelay: (count) => Math.min(1000 * 2 ** count, 5000),
      networkMode: 'always',
      gcTime: 60_000,
    },
    // Queued while offline, a command would leave at a moment that nobody chose.
    mutations: { networkMode: 'always' },
  },
});

/** A query's present trouble, also while it is being retried. */
export function failureOf(query: { error: Error | null; failureReason: Error | null }): Error | null {
  return query.error ?? query.failureReason;
}

/** Reads a route again wherever it is on show. */
export function refresh(path: keyof Reads): void {
  void queryClient.invalidateQueries({ queryKey: [path] });
}
