import { MINUTE, SECOND, type Problem } from '@bls/protocol';
import { address } from '../navigation/address.js';
import { parseExactly } from './exact-json.js';
import { ApiFailure } from './failure.js';
import { token } from './identity.js';
import { queryClient } from './query-client.js';

export interface Call {
  method?: 'GET' | 'POST' | 'DELETE';
  query?: object;
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Resolves to a successful response; anything else is an `ApiFailure`. */
export async function open(
  path: string,
  { method = 'GET', query, body, headers, signal }: Call,
): Promise<Response> {
  const bearer = token.get();
  const response = await fetch(address(path, query), {
    method,
    signal,
    // Chromium queues equal requests behind one that it may cache, and a stream never ends.
    cache: 'no-store',
    body: method === 'POST' ? JSON.stringify(body ?? {}) : undefined,
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(method === 'POST' && { 'content-type': 'application/json' }),
      ...headers,
    },
  }).catch((cause: unknown) => {
    throw new ApiFailure(path, undefined, { cause });
  });
  if (response.ok) return response;

  // The viewer's access may have changed.
  if ([401, 403].includes(response.status) && path !== '/api/me')
    void queryClient.refetchQueries({ queryKey: ['me'], type: 'active' }, { cancelRefetch: false });
  // Any other kind of body comes from a gateway that could not reach the service.
  const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
  throw new ApiFailure(path, isProblem ? await jsonOf<Problem>(path, response) : undefined);
}

/** A body that breaks off, or a proxy's own page, is no answer of the service. */
function jsonOf<Body>(path: string, response: Response): Promise<Body> {
  return response
    .text()
    .then((text) => parseExactly(text) as Body)
    .catch((cause: unknown) => {
      throw new ApiFailure(path, undefined, { cause });
    });
}

export async function call<Answer>(path: string, options: Call = {}): Promise<Answer> {
  const signal = AbortSignal.any([options.signal ?? [], deadlineOf(path, options) ?? []].flat());
  return jsonOf(path, await open(path, { ...options, signal }));
}

export function post<Answer>(path: string, body: object): Promise<Answer> {
  return call(path, { method: 'POST', body });
}

export function remove(path: string, query: object): Promise<unknown> {
  return call(path, { method: 'DELETE', query });
}

/** These search log lines or call targets. */
const SLOW_READS = /^\/api\/(doctor|timeline|logs(?!\/(stats|settings|searches|purges)))\b/;

/**
 * Without a deadline, a service that hangs leaves its last answer on screen as current.
 * A request that changes something has none, so that its outcome is seen.
 */
function deadlineOf(path: string, { method = 'GET' }: Call): AbortSignal | undefined {
  return method === 'GET' ? AbortSignal.timeout(SLOW_READS.test(path) ? 2 * MINUTE : 15 * SECOND) : undefined;
}

/** A link cannot carry the token in a header, so the file is fetched and then handed to the browser. */
export async function download(path: string, query: object): Promise<void> {
  const response = await open(path, { query });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  URL.revokeObjectURL(link.href);
}
