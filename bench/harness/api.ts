import { Pool, type Dispatcher } from 'undici';
import type { Lab } from './lab.js';

type Query = Record<string, string | number | boolean | readonly string[] | null | undefined>;

export interface Call {
  query?: Query;
  /** Text and bytes go as they are; anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** A keep-alive HTTP client for one address. Any status from 300 up throws, so no error is ever timed. */
export class Api {
  private readonly pool: Pool;

  constructor(
    lab: Lab,
    readonly url: string,
    private readonly headers: Record<string, string> = {},
  ) {
    this.pool = new Pool(url);
    lab.onClose(() => this.pool.destroy());
  }

  get<T>(path: string, query?: Query): Promise<T> {
    return this.json('GET', path, { query });
  }

  post<T>(path: string, body: unknown, query?: Query): Promise<T> {
    return this.json('POST', path, { body, query });
  }

  async json<T>(method: string, path: string, call?: Call): Promise<T> {
    const text = await (await this.open(method, path, call)).body.text();
    return (text === '' ? undefined : JSON.parse(text)) as T;
  }

  /** Reads the answer without decoding it, so that a load test spends little on the client. */
  async discard(method: string, path: string, call?: Call): Promise<void> {
    await (await this.open(method, path, call)).body.dump({ limit: Number.MAX_SAFE_INTEGER });
  }

  /** Whether the address answers yet. */
  answers(path: string): Promise<boolean> {
    return this.discard('GET', path).then(
      () => true,
      () => false,
    );
  }

  /** The caller must read or destroy the body. */
  async open(method: string, path: string, call: Call = {}): Promise<Dispatcher.ResponseData> {
    const { query = {}, body, headers } = call;
    const search = new URLSearchParams();
    for (const [name, values] of Object.entries(query))
      for (const value of [values ?? []].flat()) search.append(name, String(value));
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const answer = await this.pool.request({
      method,
      path: search.size > 0 ? `${path}?${search.toString()}` : path,
      body: isRaw ? body : JSON.stringify(body),
      headers: { ...(!isRaw && { 'content-type': 'application/json' }), ...this.headers, ...headers },
    });
    if (answer.statusCode < 300) return answer;
    throw new Error(`${method} ${path} answered ${answer.statusCode}: ${await answer.body.text()}`);
  }
}
