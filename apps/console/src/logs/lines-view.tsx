import { Pause, Radio, Unplug } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { follow, read, viewState } from '../api/index.js';
import { Badge, Notice, StateNotice } from '../controls/index.js';
import { isOver, serverNow } from '../time/index.js';
import { LogFeed, type FeedState } from './log-feed.js';
import { LogList } from './log-list.js';
import { MissingNotice } from './missing-notice.js';
import { NoLines } from './no-lines.js';
import { requestFor } from './search/reads.js';
import type { Search } from './search/search.js';
import { words } from './words.js';

/** Give it a new key for each selection of lines. `badgeSlot` is where the tail's state is shown. */
export function LinesView({ search, badgeSlot }: { search: Search; badgeSlot: HTMLElement | null }) {
  const { filter, range, columns } = search;
  const [feed] = useState(
    () =>
      new LogFeed({
        query: () => requestFor(search),
        page: (query, signal) => read('/api/logs', query, signal),
        tail: isOver(range, serverNow())
          ? undefined
          : (subscription) => void follow({ ...subscription, path: '/api/logs/tail', query: filter }),
      }),
  );
  const state = useSyncExternalStore(feed.subscribe, feed.current);
  const { rows, loaded, failure, tailFailure, stalled, missing } = state;
  const shown = viewState(
    { data: loaded ? rows : undefined, failure: failure ?? tailFailure },
    ({ length }) => length === 0,
  );
  const nothingMatches = shown.kind === 'empty' && stalled.length === 0 && missing.length === 0;
  return (
    <>
      {badgeSlot && createPortal(<TailBadge {...state} />, badgeSlot)}
      <StateNotice state={shown} />
      {stalled[0] && (
        <Notice
          tone="bad"
          title={words.stalledProjects(stalled.map(({ project }) => project))}
          quote={stalled[0].detail}
        />
      )}
      <MissingNotice missing={missing} />
      {state.older === 'unfinished' && <Notice tone="warn">{words.unfinished}</Notice>}
      {state.tail === 'too-many' && <Notice tone="plain">{words.tooManyForLive}</Notice>}
      {shown.kind !== 'forbidden' && (
        <LogList
          feed={feed}
          state={state}
          showProject={filter.project.length !== 1}
          columns={columns}
          whenEmpty={nothingMatches && <NoLines selection={search} />}
        />
      )}
    </>
  );
}

function TailBadge({ tail, stalled, paused, detached }: FeedState) {
  if (tail === 'reconnecting' || stalled.length > 0)
    return (
      <Badge tone="warn" icon={Unplug}>
        {tail === 'reconnecting' ? words.reconnecting : words.stalled}
      </Badge>
    );
  if (tail !== 'live') return null;
  return paused || detached ? (
    <Badge tone="plain" icon={Pause}>
      {words.paused}
    </Badge>
  ) : (
    <Badge tone="good" icon={Radio}>
      {words.live}
    </Badge>
  );
}
