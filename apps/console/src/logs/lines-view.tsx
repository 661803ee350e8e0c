import { Pause, Radio, Unplug } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { isForbidden, viewState } from '../api/index.js';
import { Badge, MissingNotice, Notice, StateNotice } from '../controls/index.js';
import { feedSource } from './feed-source.js';
import { LogFeed, type FeedState } from './log-feed.js';
import { LogList } from './log-list.js';
import { NoLines } from './no-lines.js';
import type { Search } from './search/search.js';
import { words } from './words.js';

/** Give it a new key for each selection of lines. `badgeSlot` is where the tail's state is shown. */
export function LinesView({ search, badgeSlot }: { search: Search; badgeSlot: HTMLElement | null }) {
  const [feed] = useState(() => new LogFeed(feedSource(search)));
  const state = useSyncExternalStore(feed.subscribe, feed.current);
  const { rows, loaded, failure, tailFailure, stalled, missing, older } = state;
  const shown = viewState({ data: loaded ? rows : undefined, failure: failure ?? tailFailure });
  const isWhole = shown.current && older === 'none' && stalled.length + missing.length === 0;
  const stalledTitle = words.stalledProjects(stalled.map(({ project }) => project));
  return (
    <>
      {badgeSlot && createPortal(<TailBadge {...state} />, badgeSlot)}
      <StateNotice state={shown} hidden={rows.length === 0} />
      {stalled[0] && <Notice tone="bad" title={stalledTitle} quote={stalled[0].detail} />}
      <MissingNotice missing={missing} />
      {older === 'unfinished' && <Notice>{words.unfinished}</Notice>}
      {state.tail === 'too-many' && <Notice tone="plain">{words.tooManyForLive}</Notice>}
      {!isForbidden(shown.failure) && (
        <LogList
          feed={feed}
          {...state}
          showProject={search.filter.project.length !== 1}
          columns={search.columns}
        >
          {isWhole && rows.length === 0 && <NoLines {...search} />}
        </LogList>
      )}
    </>
  );
}

function TailBadge({ tail, stalled, paused, detached }: FeedState) {
  if (tail === 'reconnecting') return <Badge tone="warn" icon={Unplug} label={words.reconnecting} />;
  if (stalled.length > 0) return <Badge tone="warn" icon={Unplug} label={words.stalled} />;
  if (tail !== 'live') return null;
  if (paused || detached) return <Badge icon={Pause} label={words.paused} />;
  return <Badge tone="good" icon={Radio} label={words.live} />;
}
