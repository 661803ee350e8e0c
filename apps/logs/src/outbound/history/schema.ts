import { historyRefusal, SECOND } from '@bls/domain';
import { errorTypeOf, type ClickHouseConnection } from './clickhouse-connection.js';
import type { Streams } from './native-block.js';
import { FIELD_COLUMNS } from './row-layout.js';
import { MESSAGE, SHOWN_FIELDS } from './sql/field-sql.js';

export const TABLE_NAME = 'bls_logs';
export const SCHEMA = 2;
/** The first release with long-term support that has `CHECK GRANT`. */
export const OLDEST_CLICKHOUSE = '25.3';

/** Shorter words and pieces are too common to be worth an index. */
export const [INDEXED_WORD, PIECE_LENGTH] = ['[0-9A-Z]{6,}', 7];
/** Only words with a digit are looked up. An envelope loses its other words once for each pod. */
const WORDS_TEXT = `concat(text, ' ', keys, ' ', replaceRegexpAll(envelope, '\\\\b[A-Za-z_]+\\\\b|\\\\W+', ' '))`;
export const INDEXED_WORDS = `extractAll(upper(${WORDS_TEXT}), '${INDEXED_WORD}')`;
/** A substring need not be a whole word. So every piece of a number is indexed, and one in five of a hexadecimal id. */
export const isIndexedPiece = (piece: string) => piece < '3' || /^\d+$/.test(piece);
export const INDEXED_PIECES = `arrayFilter(piece -> piece < '3' OR toUInt32OrZero(piece) > 0,
  arrayFlatten(arrayMap(run -> ngrams(run, ${PIECE_LENGTH}),
    extractAll(upper(concat(text, ' ', keys, ' ', envelope)), '[0-9A-F-]{${PIECE_LENGTH},}'))))`;

/** The codec is given where the default is not the best. */
type Column = readonly [name: string, type: string, codec?: string];

/** What schema 1 has too. With these, a row of any schema can be read and written again. */
const BASE_COLUMNS = [
  ['project', 'LowCardinality(String)'],
  ['line', 'UInt64', 'Delta, ZSTD(1)'],
  ['arrived', "DateTime64(3, 'UTC')", 'Delta, ZSTD(1)'],
  ['time', "DateTime64(3, 'UTC')", 'Delta, ZSTD(1)'],
  ['level', 'LowCardinality(String)'],
  ['id', 'Nullable(String)'],
  ['error_group', 'String'],
  ['error_template', 'String'],
  ['error_instance', 'String'],
  ['error_version', 'String'],
  ['raw', 'String'],
  ['reading', 'LowCardinality(String)'],
  ['day', 'Date'],
  ['keep_days', 'UInt16'],
] as const;

const FIELDS = 'Array(Tuple(name LowCardinality(String), text Array(String), number Array(Float64)))';

/** See `row-layout.ts`. */
const ADDED_COLUMNS = [
  ['generation', 'UInt64'],
  ['shape', 'LowCardinality(String)'],
  ['holes', 'Array(UInt16)'],
  ['pieces', 'Array(String)', 'ZSTD(9)'],
  ['shape_bytes', 'UInt64', 'T64, ZSTD(3)'],
  ['text', 'String', 'ZSTD(9)'],
  ['exact_message', 'String'],
  ['template', 'LowCardinality(String)'],
  ['address', 'Array(String)'],
  ['pairs', 'String'],
  ['keys', 'LowCardinality(String)'],
  ['envelope', 'LowCardinality(String)'],
  ...FIELD_COLUMNS.map((name) => [name, FIELDS] as const),
] as const;

const DROPPED_COLUMNS =
  'message fields search_text search_id id_number message_number field_names field_kinds field_numbers is_flat';

export const COLUMNS = [...BASE_COLUMNS, ...ADDED_COLUMNS];
export type RowStreams = Record<(typeof COLUMNS)[number][0], Streams>;

/** A projection keeps each of these lists for each part, so reading them costs the same however many lines there are. */
export const EXTENT_FIGURES = `project, min(line), max(line), count(), sum(length(raw)), min(arrived), max(arrived),
    max(toUnixTimestamp64Milli(time) - toUnixTimestamp64Milli(arrived))`;
export const READING_FIGURES =
  'project, reading, min(line), max(line), max(generation), max((toUInt16(day), keep_days)), sum(shape_bytes)';

const SCHEMA_COMMENT = /^bls-console schema (\d+)$/;
const declared = ([name, type, codec = 'ZSTD(3)']: Column) => `${name} ${type} CODEC(${codec})`;

/** `upgrades` adds the rest, so a new table and one of schema 1 end the same. */
export function createTable(table: string): string {
  return `CREATE TABLE IF NOT EXISTS ${table} (
${BASE_COLUMNS.map((column) => `  ${declared(column)},`).join('\n')}
  INDEX by_arrival arrived TYPE minmax GRANULARITY 1,
  INDEX by_time time TYPE minmax GRANULARITY 1,
  PROJECTION extents (SELECT ${EXTENT_FIGURES} GROUP BY project)
) ENGINE = MergeTree
PARTITION BY (keep_days, day)
ORDER BY (project, line)
SETTINGS ttl_only_drop_parts = 1, non_replicated_deduplication_window = 1000`;
}

/** Replicas may run these at once, and any may stop half way, so each can be repeated. `rewriteStaleRows` fills the rows. */
const UPGRADES = [
  [
    'DROP INDEX IF EXISTS by_word',
    ...DROPPED_COLUMNS.split(' ').map((name) => `DROP COLUMN IF EXISTS ${name}`),
  ],
  ADDED_COLUMNS.map((column) => `ADD COLUMN IF NOT EXISTS ${declared(column)}`),
  [
    // These two are for people who write SQL.
    `ADD COLUMN IF NOT EXISTS message String ALIAS ${MESSAGE}`,
    `ADD COLUMN IF NOT EXISTS fields Map(String, String) ALIAS CAST(arrayMap(field -> (field.1, field.2), ${SHOWN_FIELDS}), 'Map(String, String)')`,
    `ADD INDEX IF NOT EXISTS by_id ${INDEXED_WORDS} TYPE bloom_filter(0.01) GRANULARITY 1`,
    `ADD INDEX IF NOT EXISTS by_piece ${INDEXED_PIECES} TYPE bloom_filter(0.01) GRANULARITY 1`,
    `ADD PROJECTION IF NOT EXISTS readings (SELECT ${READING_FIGURES} GROUP BY project, reading)`,
    // A TTL that is a Date fires at the server's own midnight. A DateTime ends in 2106.
    `MODIFY TTL toDateTime(least((toUInt32(day) + keep_days + 1) * 86400, ${2 ** 32 - 1}), 'UTC')`,
  ],
  ['MATERIALIZE PROJECTION readings'],
  [`MODIFY COMMENT 'bls-console schema ${SCHEMA}'`],
];

/** Before a query, this lets it read the bytes of a table that is still in schema 1. */
export const AS_SCHEMA_1 =
  "WITH toUInt64(0) AS generation, toUInt64(0) AS shape_bytes, '' AS shape, '' AS holes, '' AS pieces, '' AS exact_message, '' AS text ";

export const qualifiedTable = (database: string) => `\`${database}\`.${TABLE_NAME}`;

export const isOlder = (version: string, than: string) =>
  version.localeCompare(than, 'en', { numeric: true }) < 0;

/** Creates the table if there is none, and brings it to the newest schema. False when the user may not alter it. */
export async function prepareTable(
  connection: ClickHouseConnection,
  database: string,
  onCreated?: () => Promise<void>,
): Promise<boolean> {
  const table = qualifiedTable(database);
  const refusal = (message: string) => historyRefusal('history-unavailable', message);
  const [[version = '', comment, hasDatabase, hasShapes] = []] = await connection.select<
    [string, string | null, number, number]
  >({
    query: `SELECT version(),
      (SELECT anyOrNull(comment) FROM system.tables WHERE database = '${database}' AND name = '${TABLE_NAME}'),
      (SELECT count() FROM system.databases WHERE name = '${database}'),
      (SELECT count() FROM system.columns WHERE database = '${database}' AND table = '${TABLE_NAME}' AND name = 'shape')`,
    timeLimit: 3 * SECOND,
  });
  if (isOlder(version, OLDEST_CLICKHOUSE))
    throw refusal(
      `History needs ClickHouse ${OLDEST_CLICKHOUSE} or later, and this one is ${version}. Upgrade it.`,
    );
  const schema = Number(SCHEMA_COMMENT.exec(comment ?? '')?.[1] ?? 1);
  if (schema > SCHEMA)
    throw refusal(
      `The ClickHouse table ${TABLE_NAME} has schema ${schema}, and this release knows ${SCHEMA}. Run a newer release.`,
    );
  if (schema === SCHEMA) return true;

  if (!hasDatabase) await connection.execute({ query: `CREATE DATABASE IF NOT EXISTS \`${database}\`` });
  if (comment == null) await connection.execute({ query: createTable(table) }).then(onCreated);
  try {
    for (const changes of UPGRADES)
      await connection.execute({
        query: `ALTER TABLE ${table} ${changes.join(', ')}`,
        settings: { materialize_ttl_after_modify: 0 },
      });
    return true;
  } catch (error) {
    if (errorTypeOf(error) === 'ACCESS_DENIED' && !hasShapes) return false;
    throw error;
  }
}
