import { plainTerm, takeText, WORD } from './log-query-plain.js';
import type { QueryText } from './log-query-text.js';
import type { QueryComparison, QueryNode } from './log-query-tree.js';
import { isAddressRange, opensQuote, quantityOf, unquote } from './log-query-words.js';

const EXACT = /=\s*(?=[^\s)])/y;
const COMPARISON = /^[<>]=?/;

/** Reads one value of the query language. `name` is its field as typed, or null for a term without one. */
export function valueTerm(source: QueryText, name: string | null): QueryNode {
  const span = { start: source.at, end: source.at };
  const field = name === null ? null : unquote(name);
  const isExact = field !== null && source.take(EXACT) !== null;
  const pattern = isExact ? null : takePattern(source, name);
  if (pattern !== null) return { ...span, kind: 'regex', field, source: pattern };

  const word = takeText(source, () => takeWord(source));
  if (word === '') source.fail('term', 'Expected a term before ).');
  if (isExact && word === '*') return { ...span, kind: 'valued', field };
  if (isExact) return { ...span, kind: 'exact', field, text: unquote(word) };
  const operator = COMPARISON.exec(word)?.[0] as QueryComparison | undefined;
  if (field !== null && operator) {
    const number = quantityOf(word.slice(operator.length).normalize('NFKC'));
    if (number !== null) return { ...span, kind: 'compare', field, operator, number };
    const message = `Expected a number or a duration right after ${operator}, such as 500 or 1.5s.`;
    source.fail('number', message, span.start + operator.length, source.at);
  }
  if (field !== null && word === '*') return { ...span, kind: 'exists', field };
  if (!opensQuote(word) && word.includes('*'))
    return { ...span, kind: 'wildcard', field, parts: word.split(/\*+/) };

  const term = { ...span, ...plainTerm(name, word) };
  if (field === null || !isAddressRange(term.text)) return term;
  // A field such as `subnet` holds the range itself.
  return { ...span, kind: 'or', operands: [term, { ...span, kind: 'cidr', field, range: term.text }] };
}

/** Brackets that open inside a word, as in `getUser(42)`, are text. Any other ) ends the word. */
function takeWord(source: QueryText): string {
  const word = source.peek(WORD) ?? '';
  let length = 0;
  for (let open = 0; length < word.length; length++) {
    if (word[length] === '(') open++;
    else if (word[length] === ')' && open-- === 0) break;
    else if (length > 0 && open === 0 && /^(?:&&|\|\|)[^)]/.test(word.slice(length, length + 3))) break;
  }
  source.at += length;
  return word.slice(0, length);
}

/** A pattern runs to the next bare slash, which must end the term. So `/api/pay/` is text. */
function takePattern(source: QueryText, name: string | null): string | null {
  const { text, at } = source;
  if (!/^\/[^\s/]/.test(text.slice(at, at + 2))) return null;
  let end = at + 1;
  for (; end < text.length && text[end] !== '/'; end++) {
    if (text[end] === '\\') end++;
    else if (text[end] === '[') end += /^\[(?:\\.|[^\s\\\]])*(?=\])/.exec(text.slice(end))?.[0].length ?? 0;
  }
  const pattern = text.slice(at + 1, end);
  if (!/^\/(?:[\s)]|$)/.test(text.slice(end, end + 2))) return null;
  // In `path:/pay OR path:/`, the second slash is the value of another term.
  if (name !== null && /\s/.test(pattern) && pattern.endsWith(`${name}:`)) return null;
  source.at = end + 1;
  return pattern;
}
