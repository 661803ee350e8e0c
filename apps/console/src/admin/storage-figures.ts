import { formatSize } from '@bls/protocol';
import type { Column } from '../controls/index.js';

export function figure<Row>(title: string, cell: (row: Row) => string): Column<Row> {
  return { title, cell, className: 'number' };
}

export function formatBytes(bytes: number): string {
  return formatSize(bytes).replace(/[A-Z]/, ' $&');
}
