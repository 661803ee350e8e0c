import { Menu, MenuButton, MenuGroup, MenuGroupLabel, MenuItem, MenuProvider } from '@ariakit/react';
import { Bookmark, History, Trash2 } from 'lucide-react';
import { Link } from 'wouter';
import { useRead } from '../../api/index.js';
import { Answer } from '../../controls/index.js';
import { changedAddress } from '../../navigation/address.js';
import { useRecentSearches } from './recent-searches.js';
import { namedSearchAddress } from './search.js';
import { words } from './words.js';

export function SavedSearches() {
  return (
    <MenuProvider placement="bottom-end">
      <MenuButton className="button" aria-label={words.saved} title={words.saved}>
        <Bookmark />
      </MenuButton>
      <Menu className="popover saved-searches" gutter={4} unmountOnHide>
        <NamedSearches />
        <RecentSearches />
      </Menu>
    </MenuProvider>
  );
}

function NamedSearches() {
  return (
    <MenuGroup>
      <MenuGroupLabel className="heading muted">{words.named}</MenuGroupLabel>
      <Answer
        to={useRead('/api/logs/searches', {})}
        isEmpty={({ searches }) => searches.length === 0}
        empty={
          <MenuItem className="option" disabled>
            {words.noNamed}
          </MenuItem>
        }
      >
        {({ searches }) =>
          searches.map((search) => (
            <MenuItem
              key={search.name}
              className="option"
              render={<Link href={namedSearchAddress(search)} />}
            >
              <Bookmark />
              <span className="breakable">
                {search.name}
                <small className="muted">{search.description ?? search.query}</small>
              </span>
            </MenuItem>
          ))
        }
      </Answer>
    </MenuGroup>
  );
}

function RecentSearches() {
  const { queries, clear } = useRecentSearches();
  if (queries.length === 0) return null;
  return (
    <MenuGroup>
      <MenuGroupLabel className="heading muted">{words.recent}</MenuGroupLabel>
      {queries.map((query) => (
        <MenuItem key={query} className="option" render={<Link href={changedAddress({ query, q: null })} />}>
          <History />
          <code className="clip">{query}</code>
        </MenuItem>
      ))}
      <MenuItem className="option" onClick={clear}>
        <Trash2 />
        {words.clearRecent}
      </MenuItem>
    </MenuGroup>
  );
}
