import { treeOf } from '@bls/domain';
import { parseQuery } from '@bls/protocol';

/**
 * Throws for a query that no release has read. An ambiguous spelling was once read as text, so its file must
 * still open. That query is refused where it is used: a rule then shows the mistake, and is never `ok`.
 */
export function checkStoredQuery(query: string): void {
  if (parseQuery(query).mistake?.expected !== 'spelling') treeOf('query', query);
}
