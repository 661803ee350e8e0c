import type { Problem, ServiceName } from '@bls/protocol';

/** A request that a service refused, or that no service answered (`problem` is then absent). */
export class ApiFailure extends Error {
  readonly service: ServiceName;
  /** What the failure means for the person who asked. */
  effect?: string;

  constructor(
    path: string,
    readonly problem?: Problem,
    options?: ErrorOptions,
  ) {
    super(problem?.detail ?? `No answer from ${path}`, options);
    this.service = serviceAt(path);
  }

  /** Whether the service is away or busy, as opposed to refusing the request. */
  get temporary(): boolean {
    return !this.problem || this.problem.status >= 500 || this.problem.status === 429;
  }

  /** Whether the cause can go away while the request stays the same, as a key of the wrong type can. */
  get mayClear(): boolean {
    return ![400, 401, 403, 404, 410].includes(this.problem?.status ?? 0);
  }
}

function serviceAt(path: string): ServiceName {
  if (/^\/api\/(logs|records)\b/.test(path)) return 'logs';
  return /^\/api\/(commands|projects\/migrate)\b/.test(path) ? 'commander' : 'registry';
}

export function problemOf(error: unknown): Problem | undefined {
  return error instanceof ApiFailure ? error.problem : undefined;
}
