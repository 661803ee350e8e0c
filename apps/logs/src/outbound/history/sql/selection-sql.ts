import type { LineRange, LogFilter, RowSelection } from '@bls/domain';
import { LOG_LEVELS, type QueryNode } from '@bls/protocol';
import { windowed } from 'es-toolkit';
import { folded } from '../row-layout.js';
import { INDEXED_PIECES, INDEXED_WORD, INDEXED_WORDS, isIndexedPiece, PIECE_LENGTH } from '../schema.js';
import { allOf, anyOf, instant, integer, literal } from './literals.js';
import { TermSql } from './term-sql.js';

const LISTED_LINES = 100;
/** A field with a shorter word, such as a pod's name, often has many matches, and its own column is quick to read. */
const LONG_ID = 12;
/** A shorter hexadecimal run is often a date, or a part of a pod's name. */
const NUMBER_OR_HEX_ID = /[\dA-F-]{16,}|\d+/g;

export const timeColumn = ({ byArrival }: LogFilter) => (byArrival ? 'arrived' : 'time');

/** The condition that a row is selected. The selections share one filter. */
export function selectionSql(selections: readonly RowSelection[]): string {
  const [first] = selections;
  return first ? `${rowsSql(selections)} AND ${filterSql(first.filter)}` : '0';
}

type Rows = Omit<RowSelection, 'filter'>;

/** Each is a comparison, and the value that a selection gives it, if any. */
const BOUNDS: Record<string, (rows: Rows) => string | false | undefined> = {
  'line >=': ({ ranges }) => ranges[0] && integer(Math.min(...ranges.map(({ start }) => start))),
  'line <': ({ ranges }) => ranges[0] && integer(Math.max(...ranges.map(({ end }) => end))),
  'arrived >=': ({ arrivedFrom = 0 }) => arrivedFrom > 0 && instant(arrivedFrom),
  'arrived <': ({ arrivedBefore }) => arrivedBefore !== undefined && instant(arrivedBefore),
  'reading =': ({ reading }) => reading && literal(reading),
  'generation <': ({ generationBelow }) => generationBelow !== undefined && integer(generationBelow),
  'day =': ({ partition }) => partition && `toDate(${integer(partition.day)})`,
  'keep_days =': ({ partition }) => partition && integer(partition.keepDays),
};

/** Projects with the same kinds of bounds are tested together, so that a row costs the same however many there are. */
export function rowsSql(selections: readonly Rows[]): string {
  const groups = new Map<string, Map<string, Rows>>();
  for (const [at, rows] of selections.entries()) {
    let key = Object.values(BOUNDS)
      .map((bound) => Boolean(bound(rows)))
      .join();
    if (rows.ranges.length !== 1 || groups.get(key)?.has(rows.project)) key = String(at);
    groups.set(key, (groups.get(key) ?? new Map<string, Rows>()).set(rows.project, rows));
  }
  return anyOf([...groups.values()].map((group) => groupSql([...group.values()])));
}

function groupSql(group: readonly Rows[]): string {
  const projects = group.map(({ project }) => literal(project)).join(', ');
  const bounds = Object.entries(BOUNDS).flatMap(([comparison, bound]) => {
    const values = group.map(bound);
    if (!values[0]) return [];
    const isSame = values.every((value) => value === values[0]);
    return `${comparison} ${isSame ? values[0] : `transform(project, [${projects}], [${values.join(', ')}], ${values[0]})`}`;
  });
  const ranges = group[0]?.ranges ?? [];
  return allOf([`project IN (${projects})`, ...bounds, ...(ranges.length === 1 ? [] : [rangesSql(ranges)])]);
}

/** Short ranges are listed, because a row is looked up in a list at once, and compared with ranges one by one. */
function rangesSql(ranges: readonly LineRange[]): string {
  const longer = ranges.filter(({ start, end }) => end - start > LISTED_LINES);
  const single = ranges.flatMap(({ start, end }) =>
    end - start > LISTED_LINES ? [] : Array.from({ length: end - start }, (_, at) => integer(start + at)),
  );
  return anyOf([
    ...(single.length > 0 ? [`line IN (${single.join(',')})`] : []),
    ...longer.map(({ start, end }) => `line >= ${integer(start)} AND line < ${integer(end)}`),
  ]);
}

function filterSql(filter: LogFilter): string {
  const terms = new TermSql(filter.extract);
  const ids = filter.extract === undefined ? filter.terms.flatMap(indexedIds) : [];
  return allOf(
    [
      filter.from > -Infinity && `${timeColumn(filter)} >= ${instant(filter.from)}`,
      filter.to < Infinity && `${timeColumn(filter)} <= ${instant(filter.to)}`,
      filter.levels.length < LOG_LEVELS.length && anyOf(filter.levels.map((level) => `level = '${level}'`)),
      filter.errorGroup !== undefined && `error_group = ${literal(filter.errorGroup)}`,
      ...filter.terms.map((term) => terms.node(term)),
      ...ids,
    ].filter((condition) => condition !== false),
  );
}

/** Lets the indexes skip the rows that lack an id or a number which every match has. For a common word this would cost more than it saves. */
function indexedIds(node: QueryNode): string[] {
  if (node.kind === 'not') return [];
  if ('operands' in node) {
    const each = node.operands.map(indexedIds);
    if (node.kind === 'and') return each.flat();
    return each.every(({ length }) => length > 0) ? [anyOf(each.map(allOf))] : [];
  }
  // The indexes have neither a line's id nor its project.
  if (!('text' in node) || ('field' in node && /^(?:id|project)$/i.test(node.field))) return [];
  const text = folded(node.text);
  const isWhole = node.kind === 'phrase' || node.kind === 'exact' || (node.kind === 'field' && !node.inPart);
  const words = (text.match(new RegExp(INDEXED_WORD, 'g')) ?? []).filter(
    (word) => isWhole && /\d/.test(word) && (node.kind === 'phrase' || word.length >= LONG_ID),
  );
  const pieces = (text.match(NUMBER_OR_HEX_ID) ?? [])
    .flatMap((run) => windowed([...run], PIECE_LENGTH).map((piece) => piece.join('')))
    .filter(isIndexedPiece);
  const [index, tokens] = words.length > 0 ? [INDEXED_WORDS, words] : [INDEXED_PIECES, pieces];
  return tokens.length > 0 ? [`hasAll(${index}, [${tokens.map(literal).join()}])`] : [];
}
