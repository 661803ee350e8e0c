// Lines of one shape differ only in their values, so `json` need not put each together.
import { isEqual } from 'es-toolkit';
import { fieldOf } from '../../storage/segments/column-names.js';
import type { EntryPart } from '../../storage/segments/line-shapes.js';
import { valueAt, type Column } from '../../storage/segments/values.js';
import type { LineState } from './line-state.js';
import { labelName, type Found, type Parse } from './parsers.js';
import { printedLine } from './printed-line.js';

/** Stands for a value. It is valid JSON both as a number and inside a string. */
const MARK = '7310586429';
const verdicts = new WeakMap<Column, boolean>();

/** Whether a column has a value that Loki may read otherwise than intake did. Many shapes share a column. */
function isOdd(column: Column): boolean {
  if (!verdicts.has(column)) verdicts.set(column, /NaN|Infinity|\\/.test(column.values.text));
  return verdicts.get(column) as boolean;
}

/** Reads the labels that `json` finds under these keys from columns, and parses the line where that cannot be done. */
export function jsonFromColumns(
  parse: Parse,
  keys: ReadonlySet<string>,
): (line: LineState, found: Found) => boolean {
  const known = new WeakMap<object, [string, Column][] | null>();
  return (line, found) => {
    const { parts } = line;
    if (parts && !known.has(parts)) known.set(parts, labelColumns(line, parts, parse, keys));
    const columns = parts && known.get(parts);
    if (!columns) return parse(line.text, found);
    for (const [key, column] of columns) if (found(key, valueAt(column, line.row) ?? '')) break;
    return true;
  };
}

/**
 * Parses the line with marks in place of the wanted values, and gives the column of each label, in the line's order.
 * Null when another line of the shape could give another answer.
 */
function labelColumns(
  { lines, row }: LineState,
  parts: readonly EntryPart[],
  parse: Parse,
  keys: ReadonlySet<string>,
) {
  const marked = new Map<string, Column>();
  let entry = '';
  for (const part of parts) {
    if (typeof part === 'object') {
      const field = fieldOf(part.name);
      const isWanted =
        field?.isJson === false && [...keys].some((key) => key.endsWith(labelName(field.keys.at(-1) ?? '')));
      // Any other value is inside a string, and so cannot change how the line is parsed.
      if ((isWanted || !entry.endsWith('"')) && (!field || isOdd(part.column))) return null;
      if (isWanted) {
        entry += MARK + marked.size;
        marked.set(MARK + marked.size, part.column);
        continue;
      }
    }
    entry += lines.textOf(part, row);
  }
  const labelsIn = (text: string) => {
    const labels: [key: string, value: string][] = [];
    return parse(text, (key, value) => keys.has(key) && !labels.push([key, value])) ? labels : null;
  };
  const marks = labelsIn(printedLine(Buffer.from(entry), lines.mapper).text);
  const columns = marks?.map(([key, mark]) => [key, marked.get(mark)] as [string, Column]);
  if (!columns?.every(([, column]) => column)) return null;
  // A key with a digit can itself be a value of the shape.
  if ([...keys].some((key) => /\d/.test(key) && !columns.some(([own]) => own === key))) return null;
  const fromColumns = columns.map(([key, column]) => [key, valueAt(column, row)]);
  return isEqual(fromColumns, labelsIn(lines.lineAt(row).text)) ? columns : null;
}
