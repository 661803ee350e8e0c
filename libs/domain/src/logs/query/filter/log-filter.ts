import {
  ERROR_GROUP_ID,
  LOG_LEVELS,
  parsePlainTerms,
  parseQuery,
  queryTerms,
  type LogLevel,
  type QueryNode,
} from '@bls/protocol';
import { invalidField, messageOf } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { withoutColour } from '../../line/colour.js';
import { compilePattern } from '../../line/pattern.js';
import { operatorOf } from '../operators/operator-of.js';
import type { Pipeline } from '../pipeline/pipeline.js';

export interface LogFilterRequest {
  q?: string;
  query?: string;
  level?: readonly LogLevel[];
  from?: Millis;
  to?: Millis;
  byArrival?: boolean;
  errorGroup?: string;
  extract?: string;
  pipeline?: Pipeline;
}

export interface LogSelection extends LogFilterRequest {
  project?: string[];
}

/** Plain data, so that it can be sent to another thread. */
export interface LogFilter {
  /** All of these must hold. */
  terms: QueryNode[];
  levels: readonly LogLevel[];
  /** The line's own time, both ends inclusive. */
  from: Millis;
  to: Millis;
  /** A pattern whose named groups become fields, from each line's message. */
  extract?: string;
  /** The id of an error group, in lower case. `levels` then holds no other level than `error`. */
  errorGroup?: string;
  /** For stored blocks: the range is of the times that `pushTimes` gives. */
  byArrival?: boolean;
  /** LogQL's selector and stages. They run last, and only on search threads. */
  pipeline?: Pipeline;
}

const MAX_EXTRACTED = 20;

export const EVERY_LINE: LogFilter = {
  terms: [],
  levels: LOG_LEVELS,
  from: -Infinity,
  to: Infinity,
};

export const ERROR_LINES: LogFilter = { ...EVERY_LINE, levels: ['error'] };

export function logFilter({
  q = '',
  query = '',
  level = [],
  from = -Infinity,
  to = Infinity,
  byArrival,
  errorGroup = '',
  extract = '',
  pipeline,
}: LogFilterRequest): LogFilter {
  if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
  const levels = level.length === 0 ? LOG_LEVELS : LOG_LEVELS.filter((each) => level.includes(each));
  const terms = [treeOf('q', withoutColour(q)), treeOf('query', query)].flatMap((tree) =>
    tree.kind === 'and' ? tree.operands : tree,
  );
  const filter = {
    terms,
    levels,
    from,
    to,
    byArrival,
    ...(pipeline && { pipeline }),
    ...(extract !== '' && { extract: checkedExtract(extract) }),
  };
  const id = errorGroup.trim().toLowerCase();
  if (id === '') return filter;
  if (!ERROR_GROUP_ID.test(id))
    throw invalidField(
      'errorGroup',
      'errorGroup must be the id of a group, as /api/logs/errors gives it: 16 hexadecimal digits.',
    );
  return { ...filter, levels: levels.filter((each) => each === 'error'), errorGroup: id };
}

/** Refuses a text that does not parse, or that holds a pattern which does not compile. */
export function treeOf(field: 'q' | 'query', text: string): QueryNode {
  const refusal = (position: number, message: string) =>
    invalidField(field, `${field} has a mistake at position ${position}. ${message}`);
  const { tree, mistake } = field === 'q' ? parsePlainTerms(text) : parseQuery(text);
  if (!tree) throw refusal(mistake.position, mistake.message);
  for (const { term } of queryTerms(tree)) {
    try {
      operatorOf(term);
    } catch (error) {
      throw refusal(term.start, messageOf(error));
    }
  }
  return tree;
}

function checkedExtract(source: string): string {
  let names;
  try {
    ({ names } = compilePattern(source));
  } catch (error) {
    throw invalidField('extract', `extract cannot be used. ${messageOf(error)}`);
  }
  if (names.length > 0 && names.length <= MAX_EXTRACTED) return source;
  throw invalidField(
    'extract',
    `extract needs 1 to ${MAX_EXTRACTED} named groups, as in: took (?P<took>\\S+)`,
  );
}

export function hasRange({ from, to }: LogFilter): boolean {
  return from > -Infinity || to < Infinity;
}

export function withoutRange(filter: LogFilter): LogFilter {
  return { ...filter, from: -Infinity, to: Infinity };
}

/** Whether a line's time and level are too little to say if it matches. */
export function needsText({ terms, errorGroup, pipeline }: LogFilter): boolean {
  return terms.length > 0 || errorGroup !== undefined || pipeline !== undefined;
}

export function passesEverything(filter: LogFilter): boolean {
  return !needsText(filter) && filter.levels.length === LOG_LEVELS.length && !hasRange(filter);
}
