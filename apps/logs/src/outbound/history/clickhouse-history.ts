import { setImmediate, setTimeout } from 'node:timers/promises';
import {
  HISTORY_PAGE_BYTES,
  historyRefusal,
  HOUR,
  MAX_FIELDS,
  MINUTE,
  SECOND,
  type AggregateQuestion,
  type CopyBatch,
  type HistoryAggregate,
  type HistoryExtent,
  type HistoryPage,
  type HistoryStore,
  type LineOrder,
  type Millis,
  type RowSelection,
} from '@bls/domain';
import { groupBy, sumBy } from 'es-toolkit';
import {
  ClickHouseConnection,
  errorTypeOf,
  type ConnectionOptions,
  type Statement,
} from './clickhouse-connection.js';
import { NativeBlock } from './native-block.js';
import { SHAPE_COLUMNS, shapeReader, type StoredShape } from './row-shape.js';
import {
  AS_SCHEMA_1,
  COLUMNS,
  EXTENT_FIGURES,
  isOlder,
  prepareTable,
  qualifiedTable,
  READING_FIGURES,
  TABLE_NAME,
  type RowStreams,
} from './schema.js';
import { aggregateSql, partialOf, type AggregateRow } from './sql/aggregate-sql.js';
import { fieldsSql, talliesOf, type FieldsRow } from './sql/fields-sql.js';
import { instant, integer, millis } from './sql/literals.js';
import { rowsSql, selectionSql } from './sql/selection-sql.js';
import { RowWriter } from './write-rows.js';

/** For the small queries that tell whether ClickHouse is there. */
const CHECK_TIME: Millis = 3 * SECOND;
/** Other work can run after this many rows are written. */
const ROWS_A_TURN = 1000;
const INSERT_TIME: Millis = MINUTE;
const REMOVAL_TIME: Millis = HOUR;

const TABLE_GRANTS = ['SELECT', 'INSERT', 'ALTER DELETE'];
const SCHEMA_GRANTS = ['CREATE TABLE', 'ALTER TABLE'];
/** Before this version `input()` needs a grant of its own. */
const FREE_INPUT = '26.5';
const STRUCTURE = COLUMNS.map(([name, type]) => `${name} ${type.replaceAll("'", "\\'")}`).join(', ');

export interface ClickHouseHistoryOptions extends ConnectionOptions {
  /** Fires when the caller of the current request has left. */
  callerSignal?: () => AbortSignal | undefined;
  /** A new table has none of the lines that were copied before. */
  onCreated?: () => Promise<void>;
}

type LineRow = [string, number, number, number, raw: string, ...StoredShape];
type ExtentRow = [string, number, number, number, number, string, string, number];
type ReadingRow = [string, string, number, number, number, [number, number], number];

export class ClickHouseHistory implements HistoryStore {
  private readonly connection: ClickHouseConnection;
  private readonly table: string;
  private prepared: Promise<boolean> | undefined;
  private isReady = false;
  /** Blocks are used again, because new buffers of their size cause full garbage collections. */
  private readonly spare: NativeBlock<keyof RowStreams>[] = [];
  private readonly stopping = new AbortController();

  constructor(private readonly options: ClickHouseHistoryOptions) {
    this.connection = new ClickHouseConnection(options);
    this.table = qualifiedTable(options.address.database);
  }

  /**
   * The rows make one part, which is written whole or not at all. The token stops a repeat that overlaps in time.
   * ClickHouse forgets old tokens, so the statement itself leaves out the lines that are there.
   */
  async append(batch: CopyBatch, runs: Parameters<HistoryStore['append']>[1]): Promise<void> {
    if (!(await this.onTable((isUpgraded) => Promise.resolve(isUpgraded))))
      throw historyRefusal(
        'history-unavailable',
        `New lines wait until the table can be upgraded. Grant ALTER TABLE ON ${this.table}.`,
      );
    const block = this.spare.pop() ?? new NativeBlock(COLUMNS);
    let count = 0;
    for await (const lines of runs) {
      const writer = new RowWriter(lines, batch, block.streams);
      for (const row of lines.rows) {
        writer.write(row);
        if (++count % ROWS_A_TURN === 0) await setImmediate();
      }
    }
    if (count === 0) return;

    const there = `SELECT project, line FROM ${this.table}
      WHERE day = toDate(${integer(batch.day)}) AND ${rowsSql(batch.ranges.map((range) => ({ project: range.project, ranges: [range] })))}`;
    const isWanted = batch.generation
      ? `IN (${there} GROUP BY project, line HAVING max(generation) < ${integer(batch.generation)})`
      : `NOT IN (${there})`;
    const isLate = batch.deadline ? `nowInBlock() > ${instant(batch.deadline)}` : '0';
    const statement = {
      query: `INSERT INTO ${this.table} (${COLUMNS.map(([name]) => name).join(', ')})
        SELECT * FROM input('${STRUCTURE}')
        WHERE NOT throwIf(${isLate}, 'The insert came too late') AND (project, line) ${isWanted} FORMAT Native`,
      settings: {
        insert_deduplication_token: batch.id,
        async_insert: 0,
        max_insert_threads: 1,
        min_insert_block_size_rows: count + 1,
        min_insert_block_size_bytes: 0,
      },
      timeLimit: INSERT_TIME,
      signal: this.stopping.signal,
    };
    await this.onTable(() => this.connection.execute(statement, block.bytes(count)));
    this.spare.push(block.clear());
  }

  async now(): Promise<Millis> {
    const query = `SELECT ${millis('now64()')}`;
    return Number(await this.connection.execute({ query, signal: this.stopping.signal }));
  }

  async extents(): Promise<HistoryExtent[]> {
    const rows = await this.select<ExtentRow>({
      query: `SELECT ${EXTENT_FIGURES} FROM ${this.table} GROUP BY project`,
      // The optimisation rewrites `length(raw)`, and the projection then no longer fits.
      settings: { date_time_output_format: 'iso', optimize_functions_to_subcolumns: 0 },
      timeLimit: CHECK_TIME,
    });
    const query = `SELECT ${READING_FIGURES} FROM ${this.table} GROUP BY project, reading`;
    const byProject = groupBy(await this.select<ReadingRow>({ query }), ([project]) => `.${project}`);
    return rows.map(([project, start, last, lines, rawBytes, firstArrival, lastArrival, mostAhead]) => {
      const own = byProject[`.${project}`] ?? [];
      return {
        project,
        start,
        end: last + 1,
        lines,
        rawBytes: rawBytes + sumBy(own, (row) => row[6]),
        firstArrival: Date.parse(firstArrival),
        lastArrival: Date.parse(lastArrival),
        mostAhead,
        readings: own.map(([, reading, start, last, generation, [day, keepDays]]) => ({
          reading,
          start,
          end: last + 1,
          generation,
          newest: { day, keepDays },
        })),
      };
    });
  }

  lines(selection: RowSelection, order: LineOrder, limit: number): Promise<HistoryPage> {
    const direction = order === 'newest-first' ? 'DESC' : 'ASC';
    // A line has one row of a reading, and can have more of others.
    const once = selection.reading === undefined ? ', generation DESC LIMIT 1 BY line' : '';
    const rows = `${selectionSql([selection])} ORDER BY project ${direction}, line ${direction}${once}`;
    return this.page(rows, `ORDER BY line ${direction}`, limit);
  }

  anyLines(selections: readonly RowSelection[], limit: number): Promise<HistoryPage> {
    return this.page(selectionSql(selections), '', limit);
  }

  async aggregate(
    selections: readonly RowSelection[],
    question: AggregateQuestion,
  ): Promise<HistoryAggregate> {
    const { filter } = selections[0] as RowSelection;
    const from = `FROM ${this.table} WHERE ${selectionSql(selections)}`;
    const [rows, fields] = await Promise.all([
      this.ask<AggregateRow>(aggregateSql(from, filter, question)),
      question.fields ? this.ask<FieldsRow>(fieldsSql(from, filter.extract)) : undefined,
    ]);
    const partial = partialOf(rows, question);
    if (!fields) return partial;
    return {
      ...partial,
      fields: talliesOf(fields),
      truncated: partial.truncated || fields.length > MAX_FIELDS,
    };
  }

  /** A mutation, because a lightweight DELETE leaves the bytes on disk. It waits for any other, so none pile up. */
  async remove(selections: readonly RowSelection[]): Promise<void> {
    const statement = {
      query: `ALTER TABLE ${this.table} DELETE WHERE ${selectionSql(selections)}`,
      settings: { mutations_sync: 2, number_of_mutations_to_throw: 1 },
      timeLimit: REMOVAL_TIME,
      signal: this.stopping.signal,
    };
    for (let waited = 0; ; waited += await setTimeout(SECOND, SECOND))
      try {
        return void (await this.onTable(() => this.connection.execute(statement)));
      } catch (error) {
        if (errorTypeOf(error) !== 'TOO_MANY_MUTATIONS' || waited >= REMOVAL_TIME) throw error;
      }
  }

  async diskBytes(): Promise<number | null> {
    const query = `SELECT total_bytes FROM system.tables WHERE database = '${this.options.address.database}' AND name = '${TABLE_NAME}'`;
    return (await this.select<[number | null]>({ query, timeLimit: CHECK_TIME }))[0]?.[0] ?? null;
  }

  async missingGrants(): Promise<string[]> {
    const answerTo = (query: string) => this.connection.execute({ query, timeLimit: CHECK_TIME });
    const grants = [...(this.isReady ? [] : SCHEMA_GRANTS), ...TABLE_GRANTS].map(
      (right) => `${right} ON ${this.table}`,
    );
    if (isOlder(await answerTo('SELECT version()'), FREE_INPUT)) grants.push('CREATE TEMPORARY TABLE ON *.*');
    const missing = [];
    for (const grant of grants) if ((await answerTo(`CHECK GRANT ${grant}`)) !== '1') missing.push(grant);
    return missing;
  }

  /** A slow insert or removal must not hold up a shutdown. The next replica repeats it. */
  stopWrites(): void {
    this.stopping.abort();
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  private async page(where: string, order: string, limit: number): Promise<HistoryPage> {
    const rows = await this
      .ask<LineRow>(`SELECT project, line, ${millis('arrived')}, generation, base64Encode(raw), ${SHAPE_COLUMNS}
      FROM (
        SELECT project, line, arrived, generation, raw, ${SHAPE_COLUMNS}, length(raw) + shape_bytes AS size
        FROM ${this.table} WHERE ${where} LIMIT ${integer(limit)})
      QUALIFY sum(size) OVER (${order} ROWS UNBOUNDED PRECEDING) - size < ${HISTORY_PAGE_BYTES} ${order}`);
    const read = shapeReader();
    const lines = rows.map(([project, number, arrivedAt, generation, raw, ...shape]) => ({
      project,
      number,
      arrivedAt,
      generation,
      bytes: shape[0] ? read(shape) : Buffer.from(raw, 'base64'),
    }));
    return {
      lines,
      more: lines.length === limit || sumBy(lines, ({ bytes }) => bytes.length) >= HISTORY_PAGE_BYTES,
    };
  }

  private ask<Row>(query: string): Promise<Row[]> {
    // No projection fits a question, and finding that out takes longer than a small answer.
    const settings = { optimize_use_projections: 0 };
    return this.select<Row>({ query, settings, signal: this.options.callerSignal?.() });
  }

  private select<Row>(statement: Statement): Promise<Row[]> {
    return this.onTable((isUpgraded) =>
      this.connection.select<Row>({ ...statement, query: (isUpgraded ? '' : AS_SCHEMA_1) + statement.query }),
    );
  }

  /** Prepares the table at first use, and again while that has not worked, or after it has disappeared. */
  private async onTable<T>(work: (isUpgraded: boolean) => Promise<T>): Promise<T> {
    try {
      this.isReady = await (this.prepared ??= prepareTable(
        this.connection,
        this.options.address.database,
        this.options.onCreated,
      ));
      return await work(this.isReady);
    } catch (error) {
      if (/^UNKNOWN_(TABLE|DATABASE|IDENTIFIER)$/.test(errorTypeOf(error) ?? '')) this.isReady = false;
      throw error;
    } finally {
      if (!this.isReady) this.prepared = undefined;
    }
  }
}
