import { Readable } from 'node:stream';
import { historyRefusal, messageOf, SECOND, type Millis, type Refusal } from '@bls/domain';
import { Pool } from 'undici';
import type { ClickHouseAddress } from './clickhouse-address.js';

const MAX_CONNECTIONS = 16;
const MAX_RESULT_BYTES = 64 * 1024 * 1024;
/** ClickHouse's own limit ends a query first, with a better message. */
const TIMEOUT_MARGIN: Millis = 2 * SECOND;

const LIMITS: Record<string, string> = {
  TIMEOUT_EXCEEDED: 'took longer than LOG_HISTORY_QUERY_TIME allows',
  TOO_SLOW: 'would take longer than LOG_HISTORY_QUERY_TIME allows',
  MEMORY_LIMIT_EXCEEDED: 'needed more memory than LOG_HISTORY_QUERY_MEMORY or ClickHouse allows',
  TOO_MANY_ROWS_OR_BYTES: 'has too large an answer',
};
const FAILURE = /Code: \d+.*?Exception: ([^]*)\(([A-Z][A-Z\d_]{2,})\)/;
const LONGEST_MESSAGE = 300;

const ALWAYS = {
  // Without this, a failure can follow a status of 200.
  wait_end_of_query: 1,
  // A statement can hold the very value that is being purged.
  log_queries: 0,
  // A statement names every project of its question, or every line that it removes.
  max_query_size: 64 * 1024 * 1024,
  max_ast_elements: 5_000_000,
  max_expanded_ast_elements: 5_000_000,
  // A replica that lacks an insert then refuses to answer. A table that is not replicated ignores these.
  insert_quorum: 'auto',
  insert_quorum_parallel: 0,
  select_sequential_consistency: 1,
};

export interface ConnectionOptions {
  address: ClickHouseAddress;
  ca?: Buffer;
  queryTime: Millis;
  queryMemory: number;
}

export interface Statement {
  query: string;
  settings?: Record<string, string | number>;
  timeLimit?: Millis;
  signal?: AbortSignal;
}

/** Sends statements, each with a deadline, and turns every failure into a refusal that says what happened. */
export class ClickHouseConnection {
  private readonly pool: Pool;
  private readonly headers: Record<string, string>;

  constructor(private readonly options: ConnectionOptions) {
    const { url, username, password } = options.address;
    const login = Buffer.from(`${username}:${password}`).toString('base64');
    this.headers = { authorization: `Basic ${login}`, 'user-agent': 'bls-console' };
    this.pool = new Pool(url, {
      connections: MAX_CONNECTIONS,
      headersTimeout: 0,
      connect: { ca: options.ca },
    });
  }

  /** Rows as arrays. ClickHouse stops the query when the signal closes its connection. */
  async select<Row>(statement: Statement): Promise<Row[]> {
    const settings = {
      readonly: 2,
      cancel_http_readonly_queries_on_client_close: 1,
      max_execution_time: (statement.timeLimit ?? this.options.queryTime) / SECOND,
      max_memory_usage: this.options.queryMemory,
      max_bytes_before_external_group_by: Math.floor(this.options.queryMemory / 2),
      max_result_bytes: MAX_RESULT_BYTES,
      output_format_json_quote_64bit_integers: 0,
      output_format_json_quote_denormals: 1,
      ...statement.settings,
    };
    const query = `${statement.query} FORMAT JSONCompact`;
    return this.send(
      { ...statement, query, settings },
      [],
      (text) => (JSON.parse(text) as { data: Row[] }).data,
    );
  }

  /** Gives the answer as text. `rows` follow an insert. */
  execute(statement: Statement, rows: readonly Buffer[] = []): Promise<string> {
    return this.send(statement, rows, (text) => text.trim());
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async send<T>(
    statement: Statement,
    rows: readonly Buffer[],
    read: (text: string) => T,
  ): Promise<T> {
    const { query, settings, timeLimit = this.options.queryTime, signal } = statement;
    const deadline = AbortSignal.timeout(timeLimit + TIMEOUT_MARGIN);
    try {
      const { statusCode, body } = await this.pool.request({
        method: 'POST',
        path: '/',
        query: { ...ALWAYS, ...settings },
        headers: this.headers,
        body: rows.length > 0 ? Readable.from([`${query}\n`, ...rows]) : query,
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      const text = await body.text();
      if (statusCode === 200) return read(text);
      const [, message = `status ${statusCode}`, type] = FAILURE.exec(text) ?? [];
      throw Object.assign(new Error(message), { type });
    } catch (error) {
      throw this.refusalFor(deadline.aborted ? new Error(`No answer within ${timeLimit / SECOND} s`) : error);
    }
  }

  private refusalFor(error: unknown): Refusal {
    const [type, { url, username }] = [errorTypeOf(error), this.options.address];
    const unavailable = (message: string) => historyRefusal('history-unavailable', message, error);
    // The rest of a message can quote the statement, or a line.
    const said = (messageOf(error).split(/\n|: while |: In scope/i)[0] ?? '')
      .slice(0, LONGEST_MESSAGE)
      .trim();
    if (type === undefined)
      return unavailable(`History cannot be used: ClickHouse at ${url} did not answer (${said}).`);
    if (LIMITS[type])
      return historyRefusal(
        'history-limit',
        `The query of history ${LIMITS[type]}. Narrow its time range or filters.`,
        error,
      );
    if (type === 'AUTHENTICATION_FAILED' || type === 'REQUIRED_PASSWORD')
      return unavailable(
        `ClickHouse refused the password of ${username}. Check CLICKHOUSE_URL and CLICKHOUSE_PASSWORD.`,
      );
    return unavailable(`History cannot be used: ClickHouse answered ${type}. ${said}`);
  }
}

/** ClickHouse's name for a failure, such as `UNKNOWN_TABLE`, also from the refusal that was made of it. */
export function errorTypeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return (error as { type?: string }).type ?? errorTypeOf(error.cause);
}
