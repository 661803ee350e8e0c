import { escape } from 'node:querystring';
import { MASK, queryTerms, type FieldTerm, type QueryNode, type QueryTerm } from '@bls/protocol';
import { negate, uniq } from 'es-toolkit';
import { invalidField } from '../../refusal/index.js';
import { escapePattern } from '../../text/index.js';
import type { Millis } from '../../time/index.js';
import { asBuffer } from '../line/bytes.js';
import { levelNamed } from '../line/levels.js';
import type { MappedLine } from '../line/mapped-line.js';
import { userTag } from '../line/masks/user-tags.js';
import { leavesOf, USER_NAME, valuesNamed, type NamedValue } from '../line/values-named.js';
import { ownPartNamed } from '../query/columns/field-name.js';
import { lineMatcher } from '../query/filter/line-matcher.js';
import { EVERY_LINE, logFilter, type LogFilter } from '../query/filter/log-filter.js';

export interface Candidate {
  readonly line: MappedLine;
  readonly bytes: Uint8Array;
  readonly position: string;
}

/** Which lines a purge takes. Search is generous, so a filter only finds the candidates, and `takes` is exact. */
export interface PurgeRule {
  candidates: LogFilter;
  takes(candidate: Candidate): boolean;
  /** What made a line match, for the dry run. */
  valuesOf(candidate: Candidate): NamedValue[];
}

export interface PurgeQuery {
  query?: string;
  from?: Millis;
  to?: Millis;
}

type Test = PurgeRule['takes'];

const NO_SPAN = { start: 0, end: 0 };
const IS_USER_NAME = new RegExp(`^${USER_NAME}$`, 'i');

/** `userKeys` are those that the tags of masked user ids may have been made with. */
export function queryRule({ query = '', from, to }: PurgeQuery, userKeys: readonly string[]): PurgeRule {
  const filter = logFilter({ query, from, to });
  const terms = filter.terms.flatMap((node) => queryTerms(node));
  // These come from a shell variable that was never set. The parser leaves empty quotes out.
  if (query.match(/"(?:[^"\\]|\\[^])*"/g)?.includes('""') || terms.some(({ term }) => lacksValue(term)))
    throw invalidField(
      'query',
      'query has a term with no value. Give the value, or leave out the : or = at its end.',
    );

  const tests = filter.terms.flatMap((node) => (isGenerous(node) ? exactTest(node, false, userKeys) : []));
  const readers = terms.flatMap(({ term, excluded }) => (excluded ? [] : matchedValues(term)));
  return {
    candidates: { ...filter, terms: filter.terms.map((node) => widened(node, false)) },
    takes: (candidate) => tests.every((test) => test(candidate)),
    valuesOf: ({ line }) => readers.flatMap((read) => read(line)),
  };
}

/** The lines that name a user, in any spelling of the field, and those that `isOwn` knows from the user's records. */
export function userRule(userId: string, userKeys: readonly string[], isOwn: Test): PurgeRule {
  const [read, hasTag] = [valuesNamed(USER_NAME), tagTest(userId, userKeys)];
  const named = ({ line }: Candidate) => read(line).filter(({ value }) => value === userId);
  return {
    candidates: { ...EVERY_LINE, terms: [anyPhrase([userId, MASK])] },
    takes: (candidate) => hasTag(candidate) || named(candidate).length > 0 || isOwn(candidate),
    valuesOf: (candidate) => [named(candidate)[0] ?? { name: '', value: hasTag(candidate) ? MASK : userId }],
  };
}

function lacksValue(term: QueryTerm): boolean {
  return (
    'text' in term &&
    ('field' in term ? term.text.trim() === '' : /^\s*$|\p{L}["']?[:：=]\s*$/u.test(term.text))
  );
}

/** Whether a search finds more with this node than a purge may take. What a query excludes stays generous. */
function isGenerous(node: QueryNode): boolean {
  return queryTerms(node).some(({ term, excluded }) => term.kind === 'field' && !excluded);
}

/** Also finds the lines that write a field's value out, or that mask it. */
function widened(node: QueryNode, excluded: boolean): QueryNode {
  if ('operands' in node) return { ...node, operands: node.operands.map((each) => widened(each, excluded)) };
  if (node.kind === 'not') return { ...node, operand: widened(node.operand, !excluded) };
  if (node.kind !== 'field' || excluded) return node;
  const texts = IS_USER_NAME.test(node.field) ? [node.text, MASK] : [node.text];
  return { ...NO_SPAN, kind: 'or', operands: [node, anyPhrase(texts)] };
}

function exactTest(node: QueryNode, excluded: boolean, userKeys: readonly string[]): Test {
  if ('operands' in node) {
    const tests = node.operands.map((each) => exactTest(each, excluded, userKeys));
    return (candidate) => tests[node.kind === 'and' ? 'every' : 'some']((test) => test(candidate));
  }
  if (node.kind === 'not') return negate(exactTest(node.operand, !excluded, userKeys));
  if (node.kind !== 'field' || excluded) {
    const matches = lineMatcher({ ...EVERY_LINE, terms: [node] });
    return ({ line }) => matches(line, 0);
  }
  const [read, hasTag] = [
    matchedValues(node),
    tagTest(node.text, IS_USER_NAME.test(node.field) ? userKeys : []),
  ];
  return (candidate) => hasTag(candidate) || read(candidate.line).length > 0;
}

/** Each text as it is, and as a URL writes it. */
function anyPhrase(texts: readonly string[]): QueryNode {
  const spellings = uniq(texts.flatMap((text) => (text === MASK ? text : [text, escape(text)])));
  return {
    ...NO_SPAN,
    kind: 'or',
    operands: spellings.map((text) => ({ ...NO_SPAN, kind: 'phrase', text })),
  };
}

function tagTest(userId: string, keys: readonly string[]): Test {
  const tags = keys.map((key) => userTag(key, userId));
  return ({ bytes }) => tags.some((tag) => asBuffer(bytes).includes(tag));
}

/** For `name:value` that whole value, for another term on a field all its values, and for a text the word around it. */
function matchedValues(term: QueryTerm): (line: MappedLine) => NamedValue[] {
  if ('field' in term && term.field !== null) {
    const read = fieldValues(term.field);
    const wanted = term.kind === 'field' ? wantedValue(term) : null;
    return (line) => read(line).filter(({ value }) => value === (wanted ?? value));
  }
  const text = 'text' in term ? term.text : 'parts' in term ? term.parts.find(Boolean) : undefined;
  const word =
    text && new RegExp(String.raw`[\p{L}\p{N}_.@-]{0,30}${escapePattern(text)}[\p{L}\p{N}_.@-]{0,30}`, 'iu');
  return ({ message, metadata }) => {
    for (const { name, value } of word ? [{ name: '', value: message }, ...leavesOf(metadata)] : []) {
      const [found] = value.match(word as RegExp) ?? [];
      if (found) return [{ name, value: found }];
    }
    return [];
  };
}

function wantedValue({ field, text }: FieldTerm): string {
  return (ownPartNamed(field) === 'level' ? levelNamed(text) : null) ?? text;
}

function fieldValues(field: string): (line: MappedLine) => NamedValue[] {
  const own = ownPartNamed(field);
  const read = valuesNamed(escapePattern(field).replace(/^metadata\\\./i, '(?:$&)?'));
  return (line) => (own && line[own] !== null ? [{ name: own, value: line[own] }] : read(line));
}
