import stringWidth from 'string-width';
import { paint } from './colour.js';

/** Pads by the columns that a terminal gives the text: two for a Chinese character, none for a colour. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - stringWidth(text), 0));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);
}

/** Cells must be inert already. */
export function table(header: string[], rows: string[][]): string {
  const all = [header.map((title) => paint('bold', title)), ...rows];
  const widths = header.slice(0, -1).map((_, column) => widest(all.map((row) => row[column] ?? '')));
  const line = (row: string[]) => row.map((cell, column) => padded(cell, widths[column] ?? 0)).join('   ');
  return all.map((row) => line(row).trimEnd()).join('\n');
}
