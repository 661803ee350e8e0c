import { linePlace, type LogGap, type LogLine, type LogsQuery } from '@bls/protocol';

export type LogRow = {
  /** Unique on this page. A line's position is not: equal lines of a trimmed list can share one. */
  key: string;
  /** Tells whether a line that is read again is already shown. */
  place: string;
  /** Characters. */
  size: number;
  /** When the page got it, by `performance.now()`. */
  seenAt: number;
  /** On the newest row of a page that was read with a cursor: the request that reads that page again. */
  page?: LogsQuery;
} & ({ line: LogLine } | { gap: Partial<LogGap> });

export interface Capacity {
  rows: number;
  /** Characters. */
  size: number;
}

/** As on a page of the API, lines that arrive this close together are ordered by their own times. */
const MERGE_WINDOW = 5000;

let made = 0;

export function rowOf(line: LogLine): LogRow {
  const size = line.message.length + JSON.stringify(line.metadata).length;
  return {
    key: String(++made),
    place: `${linePlace(line.position)} ${line.project}`,
    size,
    seenAt: performance.now(),
    line,
  };
}

export function gapRow(gap: Partial<LogGap>): LogRow {
  return { key: String(++made), place: `gap-${made}`, size: 0, seenAt: performance.now(), gap };
}

/** Adds rows from the tail, so that the steps of a trace come in order. A project's own lines keep theirs. */
export function joinedByTime(shown: LogRow[], added: LogRow[]): LogRow[] {
  const rows = [...shown];
  for (const row of added) {
    const isLater = (other: LogRow) =>
      'line' in row &&
      'line' in other &&
      other.line.project !== row.line.project &&
      other.line.timestamp > row.line.timestamp &&
      row.seenAt - other.seenAt <= MERGE_WINDOW;
    rows.splice(rows.findLastIndex((other) => !isLater(other)) + 1, 0, row);
  }
  return rows;
}

/** As many rows as fit, counted from the end that is to stay. Gives the same array when all fit. */
export function within(capacity: Capacity, rows: LogRow[], keep: 'newest' | 'oldest'): LogRow[] {
  let count = 0;
  for (let size = 0; count < Math.min(rows.length, capacity.rows) && size < capacity.size; count++)
    size += rows.at(keep === 'newest' ? -1 - count : count)?.size ?? 0;
  if (count === rows.length) return rows;
  return keep === 'newest' ? rows.slice(-count) : rows.slice(0, count);
}
