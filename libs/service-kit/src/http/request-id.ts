import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const REQUEST_ID_HEADER = 'x-request-id';

export const requestIds = new AsyncLocalStorage<string>();

/** The id of the request being served, also in work that it started; undefined in a scheduled job. */
export function currentRequestId(): string | undefined {
  return requestIds.getStore();
}

/** Keeps the id that a gateway or another service gave, as long as it is a plain word. */
export function requestIdFor({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}
