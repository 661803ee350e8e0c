import {
  exactTerm,
  fieldTerm,
  MAX_QUERY_LENGTH,
  parsePlainTerms,
  parseQuery,
  phraseTerm,
  queryTerms,
  type Problem,
  type QueryMistake,
  type QueryTerm,
} from '@bls/protocol';

/** The terms and groups that must all hold, as they were typed. */
function conditionsOf(query: string): string[] {
  const { tree } = parseQuery(query);
  if (!tree) return [query];
  if (!('operands' in tree)) return [query.trim()];
  // A node in brackets starts before its first operand. The operands of `status:5xx` all have its own span.
  const [first] = tree.operands;
  if (first && (tree.start < first.start || tree.end === first.end)) return [query.trim()];
  if (tree.kind === 'or') return [`(${query.trim()})`];
  return tree.operands.map(({ start, end }) => query.slice(start, end));
}

/** One spelling for `path:/pay` and `path:"/pay"`, and for `NOT pod:a` and `-pod:a`. */
function normalized(condition: string): string {
  const { tree } = parseQuery(condition);
  const term = tree?.kind === 'not' ? tree.operand : tree;
  if (term?.kind !== 'field' && term?.kind !== 'exact') return condition;
  return (term === tree ? '' : '-') + (term.kind === 'exact' ? exactTerm : fieldTerm)(term.field, term.text);
}

export function hasTerm(query: string, term: string): boolean {
  return conditionsOf(query).some((other) => normalized(other) === term);
}

/** Adds a term that must hold. It replaces its own opposite, since the two together match nothing. */
export function withTerm(query: string, term: string): string {
  if (hasTerm(query, term)) return query;
  return `${withoutTerm(query, term.startsWith('-') ? term.slice(1) : `-${term}`)} ${term}`.trim();
}

export function withoutTerm(query: string, term: string): string {
  return conditionsOf(query)
    .filter((other) => normalized(other) !== term)
    .join(' ');
}

/** Any text as `q`. What is not valid as terms becomes one phrase, of as many whole words as fit. */
export function asPlainSearch(text: string): string {
  if (parsePlainTerms(text).tree) return text.trim();
  // Escaping can double the length.
  const room = MAX_QUERY_LENGTH / 2 - 1;
  return phraseTerm(text.length > room ? text.slice(0, room).replace(/\s+\S*$/, '') : text.trim());
}

/** Only the service compiles patterns, so a query that parses here and is refused there has a bad one. */
export function refusedPattern(query: string, problem: Problem | undefined): QueryMistake | undefined {
  const { tree } = parseQuery(query);
  if (!tree || problem?.field !== 'query') return undefined;
  const patterns = queryTerms(tree).flatMap(({ term }) => (term.kind === 'regex' ? term : []));
  const [, position, message = problem.detail] = /position (\d+)\. (.*)/s.exec(problem.detail) ?? [];
  const { start, end } = patterns.find((term) => term.start === Number(position)) ?? tree;
  return { position: start, length: end - start, expected: 'pattern', message };
}

/** Finds the texts that a search looks for, to mark them. Which lines match is the service's to say. */
export function highlighterFor(q: string, query: string): RegExp | null {
  const texts = [parsePlainTerms(q), parseQuery(query)]
    .flatMap(({ tree }) => (tree ? queryTerms(tree) : []))
    .flatMap(({ term, excluded }) => (excluded ? [] : textsOf(term)))
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return texts.length > 0 ? new RegExp(texts.join('|'), 'gi') : null;
}

/** Patterns are not marked: the browser's engine can take exponential time on one. */
function textsOf(term: QueryTerm): string[] {
  // The `5` of `status:5*` would be marked in every number.
  if (term.kind === 'wildcard') return term.parts.filter((part) => part.length > 2);
  return 'text' in term ? [term.text] : [];
}
