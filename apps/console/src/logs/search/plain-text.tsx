import { parseQuery } from '@bls/protocol';
import { FilterChip } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { conditionsOf, readsAsQuery } from './query-text.js';
import type { Filter } from './search.js';
import { words } from './words.js';

/** The plain terms that hold beside the search box's query. */
export function PlainText({ filter: { q, query } }: { filter: Filter }) {
  if (q === '') return null;
  return (
    <FilterChip param="q" value={q} label={words.plainText} removeLabel={words.removePlainText}>
      {parseQuery(q).tree && !readsAsQuery(q) && (
        <>
          <span className="muted">{words.looksLikeQuery}</span>
          <button
            className="button small"
            onClick={() =>
              changeParams({ q: null, query: query ? [query, q].flatMap(conditionsOf).join(' ') : q })
            }
          >
            {words.searchAsQuery}
          </button>
        </>
      )}
    </FilterChip>
  );
}
