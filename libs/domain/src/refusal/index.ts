export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'gone'
  | 'too-large'
  | 'unsupported-media'
  | 'unprocessable'
  | 'rate-limited'
  | 'unavailable';

export interface RefusalDetails {
  field?: string;
  commandId?: string;
  retryAfterMs?: number;
  cause?: unknown;
}

/** A request that cannot be served. The message is for the caller: what happened, to what, what to do. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message, { cause: details.cause });
  }
}

export function invalidField(field: string, message: string): Refusal {
  return new Refusal('invalid', 'invalid-request', message, { field });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `.catch`: gives a value in place of a refusal. Any other error is thrown again. */
export function ifRefused<T>(instead: (refusal: Refusal) => T): (error: unknown) => T {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    return instead(error);
  };
}

/** The refusal that a check throws, if it throws one. Any other error is thrown again. */
export function refusalFrom(check: () => unknown): Refusal | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error;
  }
}
