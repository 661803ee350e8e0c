import { treeOf } from '@bls/domain';
import { parseQuery } from '@bls/protocol';

/** Signs and words that an earlier release read as text, and that are syntax now. */
const ONCE_TEXT =
  /[!+'‘`&|,[{≥≤≠＝＞＜：]|(?<![:<>])[<>=]|:[\s=]|\s:|\b(?:[Aa]nd|[Oo]r|[Nn]ot|in|IN|between|BETWEEN)\b/;

/**
 * Throws for a query that no release has read. One that an earlier release may have read as text must not keep its
 * file from opening. It is refused where it is used: a rule then shows the mistake, and is never `ok`.
 */
export function checkStoredQuery(query: string): void {
  const { mistake } = parseQuery(query);
  if (mistake?.expected !== 'spelling' && !(mistake && ONCE_TEXT.test(query))) treeOf('query', query);
}
