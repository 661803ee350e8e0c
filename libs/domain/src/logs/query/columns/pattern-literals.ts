import { isSearchable } from '../../line/searchable-text.js';

/** An escape, a class of characters, a count, or any one character. */
const TOKEN =
  /\\[pPx]\{[^}]*\}|\\x..|\\[pP].|\\\d+|\\[^]|\[\^?\]?(?:\[:\^?[a-z]+:\]|\\[^]|[^\]\\])*\]|\{\d+(?:,\d*)?\}|[^]/gu;
const PLAIN = /^(?:[^\\^$.*+?()[\]{}|]|\\[^\dA-Za-z])$/u;
const MAY_BE_ABSENT = /^[*?{]/;

/** Texts that every match of an RE2 pattern holds: its runs of plain characters outside any group. */
export function literalsOf(source: string): string[] {
  if (source.includes('\\Q') || !isSearchable(source)) return [];
  const tokens = source.match(TOKEN) ?? [];
  const literals = [''];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    if (token === '|' && depth === 0) return [];
    depth += token === '(' ? 1 : token === ')' ? -1 : 0;
    const isRequired = depth === 0 && PLAIN.test(token) && !MAY_BE_ABSENT.test(tokens[at + 1] ?? '');
    if (isRequired) literals[literals.length - 1] += token.replace(/^\\/, '');
    else literals.push('');
  }
  return literals.filter((literal) => literal !== '');
}
