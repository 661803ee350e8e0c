import { SECOND } from '@bls/protocol';
import { ScrollText } from 'lucide-react';
import { Link } from 'wouter';
import { stateOf, useRead } from '../api/index.js';
import { Empty, ScopeNote } from '../controls/index.js';
import { words as controlWords } from '../controls/words.js';
import { address, changedAddress } from '../navigation/address.js';
import { useMay } from '../session/identity.js';
import { format, startOf, useNow } from '../time/index.js';
import { emptyReasons, type EmptyReason } from './empty-reasons.js';
import type { Selection } from './search/search.js';
import { words } from './words.js';

const REFRESH_EVERY = 10 * SECOND;

/** Says why a finished search has no lines, and how to widen it. */
export function NoLines({ selection: { filter, range } }: { selection: Selection }) {
  const may = useMay();
  const stats = stateOf(
    useRead('/api/logs/stats', { project: filter.project }, { refetchInterval: REFRESH_EVERY }),
  );
  const from = startOf(range, useNow(REFRESH_EVERY));
  const reasons = stats.kind === 'ready' ? emptyReasons(stats.data.projects, from) : [];
  const noneSent = reasons[0]?.kind === 'none-sent';
  const filtered = filter.q !== '' || filter.query !== '' || filter.level.length > 0 || !!filter.errorGroup;
  const ranged = range.from !== undefined || range.to !== undefined;

  const sentenceFor = (reason: EmptyReason) => {
    switch (reason.kind) {
      case 'waiting':
        return words.waitingForIntake(reason.lines);
      case 'stored-since':
        return words.storedSince(format.short(reason.at));
      case 'all-removed':
        return words.allRemoved;
      case 'none-sent':
        return words.noneSent;
    }
  };
  return (
    <Empty
      icon={ScrollText}
      title={filtered && !noneSent ? words.none : ranged && !noneSent ? words.noneInRange : words.noneStored}
    >
      {reasons.map((reason) => (
        <p key={reason.kind}>{sentenceFor(reason)}</p>
      ))}
      {filter.project.length === 0 && <ScopeNote of="logs:read" />}
      <div className="row">
        {ranged && !noneSent && (
          <Link className="button small" href={changedAddress({ from: null, to: null })}>
            {words.searchAnyTime}
          </Link>
        )}
        {filtered && !noneSent && (
          <Link
            className="button small"
            href={changedAddress({ q: null, query: null, level: null, errorGroup: null })}
          >
            {controlWords.clearFilters}
          </Link>
        )}
        {(noneSent || reasons[0]?.kind === 'waiting') && may('doctor:read') && (
          <Link className="button small" href={address('/admin/health', { project: filter.project[0] })}>
            {words.whyNone}
          </Link>
        )}
      </div>
    </Empty>
  );
}
