import { MenuGroup, MenuGroupLabel } from '@ariakit/react';
import type { NamedSearch } from '@bls/protocol';
import { Bookmark, History, Trash2 } from 'lucide-react';
import { useIdentity, useRead } from '../../api/index.js';
import { Answer, Choice, Dropdown, IconButton } from '../../controls/index.js';
import { changedAddress } from '../../navigation/address.js';
import { storedValue, useStored } from '../../preferences/stored-value.js';
import { namedSearchAddress } from './search.js';
import { words } from './words.js';

const MOST_RECENT = 10;
const stored = storedValue('recent-searches');

/** The viewer's latest queries, newest first. They can hold users' ids, so the next person to sign in sees none. */
export function useRecentSearches() {
  const { name } = useIdentity();
  const [owner, ...lines] = useStored(stored)?.split('\n') ?? [];
  const queries = owner === name ? lines : [];
  const remember = (query: string) => {
    const latest = [...new Set([query, ...queries])].slice(0, MOST_RECENT);
    if (query) stored.set([name, ...latest].join('\n'));
  };
  return { queries, remember };
}

export function SavedSearches() {
  const { queries } = useRecentSearches();
  return (
    <Dropdown button={<IconButton label={words.saved} icon={Bookmark} />} className="saved-searches">
      <MenuGroup>
        <MenuGroupLabel className="option muted small">{words.named}</MenuGroupLabel>
        <Named />
      </MenuGroup>
      {queries.length > 0 && (
        <MenuGroup>
          <MenuGroupLabel className="option muted small">{words.recent}</MenuGroupLabel>
          {queries.map((query) => (
            <Choice
              key={query}
              icon={History}
              label={<code>{query}</code>}
              href={changedAddress({ query, q: null })}
            />
          ))}
          <Choice icon={Trash2} label={words.clearRecent} onClick={() => stored.set(null)} />
        </MenuGroup>
      )}
    </Dropdown>
  );
}

function Named() {
  const choice = (search: NamedSearch) => {
    const label = (
      <span className="two-lines">
        {search.name} <small>{search.description ?? search.query}</small>
      </span>
    );
    return <Choice key={search.name} icon={Bookmark} label={label} href={namedSearchAddress(search)} />;
  };
  const none = <Choice disabled label={words.noNamed} />;
  return (
    <Answer to={useRead('/api/logs/searches', {})} empty={({ searches }) => searches.length === 0 && none}>
      {({ searches }) => searches.map(choice)}
    </Answer>
  );
}
