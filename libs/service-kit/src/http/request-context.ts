import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

export const REQUEST_ID_HEADER = 'x-request-id';

export const currentRequest = new AsyncLocalStorage<{ id: string; response: ServerResponse }>();
const signals = new WeakMap<ServerResponse, AbortSignal>();

/** The id of the request being served, also in work that it started; undefined in a scheduled job. */
export function currentRequestId(): string | undefined {
  return currentRequest.getStore()?.id;
}

/** Keeps the id that a gateway or another service gave, as long as it is a plain word. */
export function requestIdFor({ headers }: IncomingMessage): string {
  const given = headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && /^[\w.:-]{1,128}$/.test(given) ? given : randomUUID();
}

/** Fires when the caller of the request being served leaves before its answer is sent. Undefined in a scheduled job. */
export function callerSignal(): AbortSignal | undefined {
  const response = currentRequest.getStore()?.response;
  if (!response || response.writableFinished) return undefined;
  if (response.closed) return AbortSignal.abort();
  const known = signals.get(response);
  if (known) return known;
  const abort = new AbortController();
  response.once('close', () => response.writableFinished || abort.abort());
  signals.set(response, abort.signal);
  return abort.signal;
}
