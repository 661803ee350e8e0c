import { foldedText, type HistorySelection, type LogFilter } from '@bls/domain';
import { LOG_LEVELS, type QueryNode } from '@bls/protocol';
import { INDEXED_WORD, INDEXED_WORDS } from '../schema.js';
import { allOf, anyOf, instant, integer, type Parameters } from './parameters.js';
import { TermSql } from './term-sql.js';

export const timeColumn = ({ byArrival }: LogFilter) => (byArrival ? 'arrived' : 'time');

/** The condition that a row is selected. */
export function selectionSql(selection: HistorySelection, parameters: Parameters): string {
  const { project, ranges, filter, arrivedFrom, arrivedBefore } = selection;
  const terms = new TermSql(parameters);
  return [
    `project = ${parameters.text(project)}`,
    anyOf(ranges.map(({ start, end }) => `line >= ${integer(start)} AND line < ${integer(end)}`)),
    arrivedFrom !== undefined && `arrived >= ${instant(arrivedFrom)}`,
    arrivedBefore !== undefined && `arrived < ${instant(arrivedBefore)}`,
    filter.from > -Infinity && `${timeColumn(filter)} >= ${instant(filter.from)}`,
    filter.to < Infinity && `${timeColumn(filter)} <= ${instant(filter.to)}`,
    filter.levels.length < LOG_LEVELS.length && anyOf(filter.levels.map((level) => `level = '${level}'`)),
    filter.errorGroup !== undefined && `error_group = ${parameters.text(filter.errorGroup)}`,
    ...filter.terms.map((term) => terms.node(term)),
  ]
    .filter((condition) => condition !== false)
    .join(' AND ');
}
