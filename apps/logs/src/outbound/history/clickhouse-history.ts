import {
  HISTORY_PAGE_BYTES,
  HOUR,
  MINUTE,
  SECOND,
  type AggregateQuestion,
  type CopiedLine,
  type CopyBatch,
  type HistoryExtent,
  type HistoryOrder,
  type HistoryPage,
  type HistorySelection,
  type LineReading,
  type LogHistory,
  type Millis,
  type PartialAggregate,
} from '@bls/domain';
import type { LogLevel } from '@bls/protocol';
import {
  ClickHouseConnection,
  errorTypeOf,
  type ConnectionOptions,
  type Statement,
} from './clickhouse-connection.js';
import { RowBinaryWriter } from './row-binary-writer.js';
import {
  COLUMNS,
  EXTENT_FIGURES,
  MIGRATIONS,
  prepareTable,
  qualifiedTable,
  TABLE_NAME,
  type Migration,
} from './schema.js';
import { aggregateSql, partialOf, stepStart, type AggregateRow } from './sql/aggregate-sql.js';
import { instant, integer, millis, Parameters } from './sql/parameters.js';
import { selectionSql, timeColumn } from './sql/selection-sql.js';
import { writeRows } from './write-rows.js';

/** For the small queries that tell whether ClickHouse is there. */
const CHECK_TIME: Millis = 3 * SECOND;
const INSERT_TIME: Millis = MINUTE;
const REMOVAL_TIME: Millis = HOUR;

const MOST_ERROR_NAMES = 200;
const TABLE_GRANTS = ['SELECT', 'INSERT', 'ALTER DELETE'];
const STRUCTURE = COLUMNS.map(([name, type]) => `${name} ${type.replaceAll("'", "\\'")}`).join(', ');

export interface ClickHouseHistoryOptions extends ConnectionOptions {
  /** Fires when the caller of the current request has left. */
  callerSignal?: () => AbortSignal | undefined;
  migrations?: readonly Migration[];
}

type LineRow = [number: number, arrivedAt: number, bytes: string, reading: string, selected: number];
type Names = [string, number][];
type ExtentRow = [string, number, number, number, number, string, string, number];

export class ClickHouseHistory implements LogHistory {
  private readonly connection: ClickHouseConnection;
  private readonly table: string;
  private prepared: Promise<void> | undefined;
  private hasTable = false;
  private readonly stopping = new AbortController();

  constructor(private readonly options: ClickHouseHistoryOptions) {
    this.connection = new ClickHouseConnection(options);
    this.table = qualifiedTable(options.address.database);
  }

  /**
   * The rows make one part, which is written whole or not at all. The token stops a repeat that overlaps in time.
   * ClickHouse forgets old tokens, so the statement itself leaves out the lines that are there.
   */
  async append(batch: CopyBatch, runs: AsyncIterable<readonly CopiedLine[]>): Promise<void> {
    const writer = new RowBinaryWriter();
    let [count, earliest, latest] = [0, Infinity, -Infinity];
    for await (const lines of runs) {
      writeRows(writer, lines, batch);
      count += lines.length;
      for (const { arrivedAt } of lines)
        [earliest, latest] = [Math.min(earliest, arrivedAt), Math.max(latest, arrivedAt)];
    }
    if (count === 0) return;

    const [starts, ends] = [batch.ranges.map(({ start }) => start), batch.ranges.map(({ end }) => end)];
    const query = `INSERT INTO ${this.table} (${COLUMNS.map(([name]) => name).join(', ')})
      SELECT * FROM input('${STRUCTURE}')
      WHERE (project, line) NOT IN (
        SELECT project, line FROM ${this.table}
        WHERE project IN {projects:Array(String)} AND arrived BETWEEN ${instant(earliest)} AND ${instant(latest)}
          AND line >= ${integer(Math.min(...starts))} AND line < ${integer(Math.max(...ends))}
          AND line >= transform(toString(project), {projects:Array(String)}, {starts:Array(UInt64)}, toUInt64(0)))
      FORMAT RowBinary`;
    const statement = {
      query,
      params: { projects: batch.ranges.map(({ project }) => project), starts },
      settings: {
        insert_deduplication_token: batch.id,
        async_insert: 0,
        distributed_foreground_insert: 1,
        max_insert_threads: 1,
        min_insert_block_size_rows: count + 1,
        min_insert_block_size_bytes: 0,
      },
      timeLimit: INSERT_TIME,
      signal: this.stopping.signal,
    };
    await this.onTable(() => this.connection.execute(statement, writer.chunks()));
  }

  async extents(): Promise<HistoryExtent[]> {
    const statement = {
      query: `SELECT ${EXTENT_FIGURES} FROM ${this.table} GROUP BY project`,
      // The optimisation rewrites `length(raw)`, and the projection then no longer fits.
      settings: { date_time_output_format: 'iso', optimize_functions_to_subcolumns: 0 },
      timeLimit: CHECK_TIME,
    };
    const rows = await this.onTable(() => this.connection.select<ExtentRow>(statement));
    return rows.map(([project, start, last, lines, rawBytes, firstArrival, lastArrival, mostAhead]) => ({
      project,
      start,
      end: last + 1,
      lines,
      rawBytes,
      firstArrival: Date.parse(firstArrival),
      lastArrival: Date.parse(lastArrival),
      mostAhead,
    }));
  }

  async lines(selection: HistorySelection, order: HistoryOrder, limit: number): Promise<HistoryPage> {
    const direction = order === 'newest-first' ? 'DESC' : 'ASC';
    const rows = await this.ask<LineRow>(
      selection,
      (condition) => `SELECT line, ${millis('arrived')}, base64Encode(raw), reading, selected
        FROM (
          SELECT *, count() OVER () AS selected,
            sum(length(raw)) OVER (ORDER BY line ${direction} ROWS UNBOUNDED PRECEDING) - length(raw) AS bytes_before
          FROM (
            SELECT line, arrived, raw, reading FROM ${this.table} WHERE ${condition}
            ORDER BY project ${direction}, line ${direction} LIMIT ${integer(limit)}))
        WHERE bytes_before < ${HISTORY_PAGE_BYTES} ORDER BY line ${direction}`,
    );
    const selected = rows[0]?.[4] ?? 0;
    const lines = rows.map(([number, arrivedAt, bytes, reading]) => ({
      number,
      arrivedAt,
      bytes: Buffer.from(bytes, 'base64'),
      reading: JSON.parse(reading) as LineReading,
    }));
    return { lines, more: selected === limit || selected > lines.length };
  }

  async aggregate(
    selections: readonly HistorySelection[],
    question: AggregateQuestion,
  ): Promise<PartialAggregate> {
    const answers = selections.flatMap((selection) =>
      (['flat', 'nested'] as const).map((lines) =>
        this.ask<AggregateRow>(selection, (condition, parameters) =>
          aggregateSql(this.table, condition, { ...question, project: selection.project }, lines, parameters),
        ),
      ),
    );
    return partialOf(await Promise.all(answers));
  }

  /** A mutation, because a lightweight DELETE leaves the bytes on disk. */
  async remove(selection: HistorySelection): Promise<void> {
    const parameters = new Parameters();
    const query = `ALTER TABLE ${this.table} DELETE WHERE ${selectionSql(selection, parameters)}`;
    const statement = {
      query,
      params: parameters.values,
      settings: { mutations_sync: 2 },
      timeLimit: REMOVAL_TIME,
    };
    await this.onTable(() => this.connection.execute(statement));
  }

  async diskBytes(): Promise<number | null> {
    const statement = {
      query: `SELECT total_bytes FROM system.tables WHERE database = {database:String} AND name = '${TABLE_NAME}'`,
      params: { database: this.options.address.database },
      timeLimit: CHECK_TIME,
    };
    return (await this.onTable(() => this.connection.select<[number | null]>(statement)))[0]?.[0] ?? null;
  }

  async missingGrants(): Promise<string[]> {
    const missing = [];
    for (const right of this.hasTable ? TABLE_GRANTS : ['CREATE TABLE', ...TABLE_GRANTS]) {
      const grant = `${right} ON ${this.table}`;
      const answer = await this.connection.execute({ query: `CHECK GRANT ${grant}`, timeLimit: CHECK_TIME });
      if (answer.trim() !== '1') missing.push(grant);
    }
    return missing;
  }

  /** A slow insert must not hold up a shutdown. The next replica sends its batch again. */
  stopInserts(): void {
    this.stopping.abort();
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  private ask<Row>(
    selection: HistorySelection,
    queryFor: (condition: string, parameters: Parameters) => string,
  ): Promise<Row[]> {
    return this.onTable(() => {
      const parameters = new Parameters();
      const statement: Statement = {
        query: queryFor(selectionSql(selection, parameters), parameters),
        params: parameters.values,
        signal: this.options.callerSignal?.(),
      };
      return this.connection.select<Row>(statement);
    });
  }

  /** Prepares the table at first use, and again after it has disappeared. */
  private async onTable<T>(work: () => Promise<T>): Promise<T> {
    const { address, migrations = MIGRATIONS } = this.options;
    try {
      await (this.prepared ??= prepareTable(this.connection, address.database, migrations));
      this.hasTable = true;
      return await work();
    } catch (error) {
      if (/^UNKNOWN_(TABLE|DATABASE)$/.test(errorTypeOf(error) ?? '')) this.hasTable = false;
      if (!this.hasTable) this.prepared = undefined;
      throw error;
    }
  }
}
