import { problemOf } from './failure.js';

/** What a service last said about one thing, through a request or a stream. */
interface ServerReport<Data> {
  /** The last answer; undefined before the first. */
  data?: Data;
  /** Why the newest attempt to read it failed. */
  failure?: Error | null;
  /** The answer is too old to describe the present. */
  stale?: boolean;
  /** When `data` was last known to be true, in milliseconds by the services' clock. */
  asOf?: number;
  /** Present when a failed read is no longer repeated by itself. */
  retry?: () => unknown;
}

export interface ViewState<Data> extends ServerReport<Data> {
  loading: boolean;
  /** `data` describes the present. Only then may a screen say "nothing" or "all is well". */
  current: boolean;
}

/** Decides what a screen may show. Data that the viewer may no longer read is dropped. */
export function viewState<Data>(report: ServerReport<Data>): ViewState<Data> {
  const data = isForbidden(report.failure) ? undefined : report.data;
  const loading = data === undefined && !report.failure;
  return { ...report, data, loading, current: !loading && !report.failure && !report.stale };
}

export function isForbidden(failure: unknown): boolean {
  return [401, 403].includes(problemOf(failure)?.status ?? 0);
}
