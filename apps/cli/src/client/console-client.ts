import type { Problem } from '@bls/protocol';

export const DEFAULT_URL = 'http://127.0.0.1:3000';
const DEFAULT_TIMEOUT = 60_000;

export interface Connection {
  /** The console's address, or its sign-in link. The default is `BLS_URL`, else `http://127.0.0.1:3000`. */
  url?: string;
  /** The default is `BLS_TOKEN`. */
  token?: string;
  /** For each request, in milliseconds. */
  timeout?: number;
}

/** The console refused a request, or gave no answer. */
export class ConsoleError extends Error {
  override readonly name = 'ConsoleError';

  constructor(
    message: string,
    /** Null when no answer came. */
    readonly status: number | null,
    /** The problem document's code, such as `redis-unavailable`; with no answer, the system's. */
    readonly code?: string,
  ) {
    super(message);
  }
}

export class ConsoleClient {
  private readonly base: string;
  private readonly token: string | undefined;
  private readonly timeout: number;

  constructor({ url, token, timeout }: Connection) {
    const address = parseAddress(url || process.env.BLS_URL || DEFAULT_URL);
    const linkToken = new URLSearchParams(address.hash.slice(1)).get('token');
    this.base = address.origin + address.pathname.replace(/\/+$/, '');
    this.token = (token || linkToken || process.env.BLS_TOKEN)?.trim();
    this.timeout = timeout ?? DEFAULT_TIMEOUT;
  }

  get<T>(path: string, query: object = {}): Promise<T> {
    return this.json(path, query, {});
  }

  post<T>(path: string, body: object, headers: Record<string, string> = {}): Promise<T> {
    const typed = { ...headers, 'content-type': 'application/json' };
    return this.json(path, {}, { method: 'POST', body: JSON.stringify(body), headers: typed });
  }

  /** A successful response of the media type, with its body unread. */
  async open(path: string, query: object, mediaType: string, request: RequestInit): Promise<Response> {
    const url = new URL(this.base + path);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
    }
    const headers = { ...request.headers, ...(this.token && { authorization: `Bearer ${this.token}` }) };
    const response = await fetch(url, { ...request, headers, redirect: 'manual' }).catch((error: Error) => {
      throw this.noAnswer(error);
    });
    if (response.ok && response.headers.get('content-type')?.startsWith(mediaType)) return response;
    throw await this.refusal(response);
  }

  noAnswer(error: Error): ConsoleError {
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    const hint = 'Check that the console is running there (--url or BLS_URL).';
    return new ConsoleError(`No answer from ${this.base}: ${message || code}. ${hint}`, null, code);
  }

  private async json<T>(path: string, query: object, request: RequestInit): Promise<T> {
    const signal = AbortSignal.timeout(this.timeout);
    const response = await this.open(path, query, 'application/json', { ...request, signal });
    return (await response.json().catch((error: Error) => {
      throw this.noAnswer(error);
    })) as T;
  }

  private async refusal(response: Response): Promise<ConsoleError> {
    const { status, statusText, headers } = response;
    if (headers.get('content-type')?.startsWith('application/problem+json')) {
      const { detail, code } = (await response.json()) as Problem;
      const message = status === 401 && !this.token ? 'No token: set BLS_TOKEN or pass --token.' : detail;
      return new ConsoleError(message, status, code);
    }
    await response.body?.cancel();
    const hint = 'which is not an answer of the console. Check the address (--url or BLS_URL) and any proxy.';
    return new ConsoleError(`${this.base} answered ${status} ${statusText}, ${hint}`, status);
  }
}

function parseAddress(written: string): URL {
  const text = written.includes('://') ? written.trim() : `http://${written.trim()}`;
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text);
  throw new Error(`The console's address (--url or BLS_URL) must be like ${DEFAULT_URL}.`);
}
