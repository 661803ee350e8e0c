import { inert } from '@bls/protocol';
import stringWidth from 'string-width';
import { paint, paintState } from './colour.js';

/** Pads by the columns that a terminal gives the text: two for a Chinese character, none for a colour. */
export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(width - stringWidth(text), 0));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);
}

type Value = string | number | undefined;
export type Rows = Record<string, Value>[];

/** The cells are made inert, and those under `STATUS` get their colour. */
export function grid(header: string[], rows: Value[][]): string {
  const cell = (value: Value, column: number) => {
    const text = inert(String(value ?? ''));
    // A status that is only the last known must not look well.
    return header[column] === 'STATUS' && !text.includes('stale')
      ? paintState(text.replace(/,.*/, ''), text)
      : text;
  };
  const all = [header.map((title) => paint('bold', inert(title))), ...rows.map((row) => row.map(cell))];
  const widths = header.slice(0, -1).map((_, column) => widest(all.map((row) => row[column] ?? '')));
  const line = (row: string[]) => row.map((text, column) => padded(text, widths[column] ?? 0)).join('   ');
  return all.map((row) => line(row).trimEnd()).join('\n');
}

/** A row's keys are the titles. A column with no value in any row is left out. */
export function table(rows: Rows): string {
  const titles = Object.keys(rows[0] ?? {}).filter((title) => rows.some((row) => row[title] !== undefined));
  return grid(
    titles,
    rows.map((row) => titles.map((title) => row[title])),
  );
}
