import {
  exactTerm,
  fieldTerm,
  LOG_LEVELS,
  type LogGroup,
  type LogLevel,
  type NamedSearch,
} from '@bls/protocol';
import { address, choicesIn } from '../../navigation/address.js';
import { lengthText, rangeIn, type TimeRange } from '../../time/time-range.js';
import { hasTerm, withoutTerm, withTerm } from './query-text.js';

export const VIEWS = ['lines', 'table', 'chart', 'differences'] as const;

export interface Filter {
  project: string[];
  level: LogLevel[];
  /** Plain terms, such as pasted text. They hold beside the query. */
  q: string;
  query: string;
  errorGroup?: string;
  /** A pattern whose named groups are fields. */
  extract?: string;
}

/** Which lines the Logs screen is about. */
export interface Selection {
  filter: Filter;
  range: TimeRange;
}

/** All that the Logs screen shows, as its address holds it. */
export interface Search extends Selection {
  view: (typeof VIEWS)[number];
  columns: string[];
  by: string[];
  /** The first orders the groups, and is the one that is charted. */
  stats: [string, ...string[]];
}

export function searchIn(params: URLSearchParams): Search {
  const all = (name: string) => [...new Set(params.getAll(name))].filter(Boolean);
  const [by, [stat, ...otherStats]] = [all('by'), all('stat')];
  return {
    filter: {
      project: all('project'),
      errorGroup: params.get('errorGroup') || undefined,
      extract: params.get('extract') || undefined,
      level: choicesIn(params, 'level', LOG_LEVELS),
      q: params.get('q') ?? '',
      query: params.get('query') ?? '',
    },
    range: { ...rangeIn(params), byArrival: params.get('byArrival') === 'true' || undefined },
    view: choicesIn(params, 'view', VIEWS)[0] ?? (by.length > 0 || stat ? 'table' : 'lines'),
    columns: all('column'),
    by,
    stats: [stat ?? 'count', ...otherStats],
  };
}

export function isFiltered({ q, query, level, errorGroup }: Filter): boolean {
  return Boolean(q || query || level[0] || errorGroup);
}

/** The changes to the address after which `isFiltered` is false. */
export const NO_FILTERS = { q: null, query: null, level: null, errorGroup: null };

export function namedSearchAddress({ query, project, level, since, by, stat, columns }: NamedSearch): string {
  const from = since && lengthText(since);
  return address('/logs', { project, level, query, from, by, stat, column: columns });
}

function levelOf(field: string, value: string | null): LogLevel | undefined {
  return field === 'level' ? LOG_LEVELS.find((level) => level === value) : undefined;
}

/**
 * The filter narrowed to the lines that have this value. Null stands for lines without the field.
 * The exact term finds the very lines that a group or the sidebar counted.
 */
export function including(filter: Filter, field: string, value: string | null, termOf = exactTerm): Filter {
  const level = levelOf(field, value);
  return level
    ? { ...filter, level: [level] }
    : { ...filter, query: withTerm(filter.query, termOf(field, value)) };
}

export function excluding(filter: Filter, field: string, value: string, termOf = exactTerm): Filter {
  return { ...filter, query: withTerm(filter.query, `-${termOf(field, value)}`) };
}

/** Undoes `including`. Null when the filter does not ask for this value. */
export function notIncluding(filter: Filter, field: string, value: string): Filter | null {
  if (filter.level.join() === levelOf(field, value)) return { ...filter, level: [] };
  const term = [exactTerm(field, value), fieldTerm(field, value)].find((each) => hasTerm(filter.query, each));
  return term ? { ...filter, query: withoutTerm(filter.query, term) } : null;
}

/** Whether a field comes from `extract`. A line does not show such a field, so it cannot be a column. */
export function isExtracted({ extract = '' }: Filter, field: string): boolean {
  return extract.includes(`<${field}>`);
}

export function narrowedToGroup(filter: Filter, key: LogGroup['key']): Filter {
  return Object.entries(key).reduce(
    (narrowed, [field, value]) =>
      field === 'project' && value !== null
        ? { ...narrowed, project: [value] }
        : including(narrowed, field, value),
    filter,
  );
}
