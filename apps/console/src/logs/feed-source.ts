import type { LogsPage } from '@bls/protocol';
import { follow, read, token } from '../api/index.js';
import { boundsOf, isOver, serverNow } from '../time/index.js';
import { PAGE, type FeedSource } from './log-feed.js';
import { searchIn, type Selection } from './search/search.js';

let early: { key: string; page: Promise<LogsPage | null> } | undefined;

const keyOf = ({ filter, range }: Selection) => JSON.stringify([token.get(), filter, range]);
const queryOf = ({ filter, range }: Selection) => ({ ...filter, ...boundsOf(range, serverNow()) });

/** Reads the lines of the address before anything is drawn. The feed then starts with them. */
export async function readLinesEarly(): Promise<void> {
  const search = searchIn(new URLSearchParams(location.search));
  if (location.pathname !== '/logs' || search.view !== 'lines') return;
  // After a failure the feed asks again, and shows its own.
  const page = read('/api/logs', { ...queryOf(search), limit: PAGE }).catch(() => null);
  early = { key: keyOf(search), page };
  await page;
}

export function feedSource(selection: Selection): FeedSource {
  const tail: FeedSource['tail'] = (subscription) =>
    void follow({ ...subscription, path: '/api/logs/tail', query: selection.filter });
  return {
    query: () => queryOf(selection),
    async page(query, signal) {
      const asked = early?.key === keyOf(selection) ? early.page : null;
      early = undefined;
      return (await asked) ?? read('/api/logs', query, signal);
    },
    tail: isOver(selection.range, serverNow()) ? undefined : tail,
  };
}
