import type { LogGap, LogLine } from '@bls/protocol';

export type LogRow = { key: string; size: number } & ({ line: LogLine } | { gap: Partial<LogGap> });

export interface Capacity {
  rows: number;
  /** Characters. */
  size: number;
}

let gaps = 0;

export function rowOf(line: LogLine): LogRow {
  const size = line.message.length + JSON.stringify(line.metadata).length;
  return { key: `${line.position} ${line.project}`, size, line };
}

export function gapRow(gap: Partial<LogGap>): LogRow {
  return { key: `gap-${++gaps}`, size: 0, gap };
}

/** As many rows as fit, counted from the end that is to stay. */
export function within(capacity: Capacity, rows: LogRow[], keep: 'newest' | 'oldest'): LogRow[] {
  let count = 0;
  for (let size = 0; count < Math.min(rows.length, capacity.rows) && size < capacity.size; count++)
    size += rows.at(keep === 'newest' ? -1 - count : count)?.size ?? 0;
  if (count === rows.length) return rows;
  return keep === 'newest' ? rows.slice(-count) : rows.slice(0, count);
}
