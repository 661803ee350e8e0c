import type { Problem, ServiceName } from '@bls/protocol';

/** A request that a service refused, or that no service answered (`problem` is then absent). */
export class ApiFailure extends Error {
  readonly service: ServiceName;

  constructor(
    path: string,
    readonly problem?: Problem,
    options?: ErrorOptions,
  ) {
    super(problem?.detail ?? `No answer from ${path}`, options);
    this.service = serviceAt(path);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return !this.problem || this.problem.status >= 500 || this.problem.status === 429;
  }
}

function serviceAt(path: string): ServiceName {
  if (/^\/api\/(logs|records)\b/.test(path)) return 'logs';
  return /^\/api\/(commands|projects\/migrate)\b/.test(path) ? 'commander' : 'registry';
}

export function problemOf(error: unknown): Problem | undefined {
  return error instanceof ApiFailure ? error.problem : undefined;
}
