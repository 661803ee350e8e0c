import {
  ERROR_GROUP_ID,
  LOG_LEVELS,
  parsePlainTerms,
  parseQuery,
  queryTerms,
  type LogLevel,
  type QueryNode,
  type QueryTerm,
} from '@bls/protocol';
import { invalidField, Refusal } from '../../../refusal/index.js';
import type { Millis } from '../../../time/index.js';
import { withoutColour } from '../../line/colour.js';
import { errorGroupOf } from '../../line/errors/error-group.js';
import type { MappedLine } from '../../line/mapped-line.js';
import { searchableText } from '../../line/searchable-text.js';
import { mayHoldToken } from '../../storage/blocks/token-filter.js';
import { innerWords, TokenSet } from '../../storage/blocks/tokens.js';
import { ownPartNamed } from './field-values.js';
import { isMet, requirementOf, type Requirement } from './requirement.js';
import { termPattern, nodeMatcher } from './term-matcher.js';

export interface LogFilterRequest {
  q?: string;
  query?: string;
  level?: readonly LogLevel[];
  from?: Millis;
  to?: Millis;
  errorGroup?: string;
}

/** Plain data, so that it can be sent to another thread. */
export interface LogFilter {
  /** All of these must hold. */
  terms: QueryNode[];
  levels: readonly LogLevel[];
  /** The line's own time, both ends inclusive. */
  from: Millis;
  to: Millis;
  tokens: Requirement<number>;
  /** The id of an error group, in lower case. `levels` then holds no other level than `error`. */
  errorGroup?: string;
  /** For counts of stored blocks: the range is of the times that `pushTime` gives. */
  byArrival?: boolean;
}

export const EVERY_LINE: LogFilter = {
  terms: [],
  levels: LOG_LEVELS,
  from: -Infinity,
  to: Infinity,
  tokens: { all: [] },
};

export const ERROR_LINES: LogFilter = { ...EVERY_LINE, levels: ['error'] };

export function logFilter({
  q = '',
  query = '',
  level = [],
  from = -Infinity,
  to = Infinity,
  errorGroup = '',
}: LogFilterRequest): LogFilter {
  if (from > to) throw invalidField('from', 'from is later than to. Swap them.');
  const levels = level.length === 0 ? LOG_LEVELS : LOG_LEVELS.filter((each) => level.includes(each));
  const terms = [treeOf('q', withoutColour(q)), treeOf('query', query)].flatMap((tree) =>
    tree.kind === 'and' ? tree.operands : tree,
  );
  const filter = { terms, levels, from, to, tokens: requirementOf(terms, tokensOf) };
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
      if (term.kind === 'regex') termPattern(term.source);
    } catch (error) {
      throw error instanceof Refusal ? refusal(term.start, error.message) : error;
    }
  }
  return tree;
}

export function onlyTerms(filter: LogFilter): LogFilter {
  return { ...filter, levels: LOG_LEVELS, from: -Infinity, to: Infinity };
}

/** Whether a line's time and level are too little to say if it matches. */
export function needsText({ terms, errorGroup }: LogFilter): boolean {
  return terms.length > 0 || errorGroup !== undefined;
}

export function passesEverything(filter: LogFilter): boolean {
  const { levels, from, to } = filter;
  return !needsText(filter) && levels.length === LOG_LEVELS.length && from === -Infinity && to === Infinity;
}

/** False when a block's summary shows that none of its lines can match. */
export function mayHoldTerms({ tokens }: LogFilter, tokenFilter: Uint8Array): boolean {
  return isMet(tokens, (token) => mayHoldToken(tokenFilter, token));
}

/** `time` is the line's own, or else its arrival. */
export function filterMatcher({
  terms,
  levels,
  from,
  to,
  errorGroup,
}: LogFilter): (line: MappedLine, time: Millis) => boolean {
  const tests = terms.map((term) => nodeMatcher(term));
  if (errorGroup !== undefined) tests.push((line) => errorGroupOf(line)?.id === errorGroup);
  return (line, time) =>
    time >= from && time <= to && levels.includes(line.level) && tests.every((test) => test(line));
}

function tokensOf(term: QueryTerm): number[] {
  const tokens = new TokenSet();
  for (const words of wholeWordsOf(term)) tokens.addText(words);
  return [...tokens.tokens()];
}

/** Texts whose words are whole words of every line that matches. */
export function wholeWordsOf(term: QueryTerm): string[] {
  const inner = (text: string) => innerWords(searchableText(text));
  if (term.kind === 'substring') return [inner(term.text)];
  if (term.kind === 'phrase') return [term.text];
  const part = term.field === null ? undefined : ownPartNamed(term.field);
  // A summary holds no words of a line's id or level.
  if (part === 'id' || part === 'level') return [];
  if (term.kind === 'field') return [term.inPart ? inner(`:${term.text}`) : term.text];
  return [part ? '' : (term.field ?? ''), ...(term.kind === 'wildcard' ? term.parts.map(inner) : [])];
}
