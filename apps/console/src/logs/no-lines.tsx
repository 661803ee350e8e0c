import { SECOND } from '@bls/protocol';
import { ScrollText } from 'lucide-react';
import { useMay, useRead } from '../api/index.js';
import { Button, Empty } from '../controls/index.js';
import { address, changedAddress } from '../navigation/address.js';
import { format, startOf, useNow } from '../time/index.js';
import { emptyReasons, type EmptyReason } from './empty-reasons.js';
import { isFiltered, NO_FILTERS, type Selection } from './search/search.js';
import { words } from './words.js';

const REFRESH_EVERY = 10 * SECOND;

/** Says why a finished search has no lines, and how to widen it. */
export function NoLines({ filter, range }: Selection) {
  const may = useMay();
  const now = useNow(REFRESH_EVERY);
  const { project } = filter;
  const { data, current } = useRead('/api/logs/stats', { project }, { refetchInterval: REFRESH_EVERY });
  const reasons = current && data ? emptyReasons(data.projects, startOf(range, now)) : [];
  const cause = reasons[0]?.kind;
  const [filtered, ranged] = cause === 'none-sent' ? [] : [isFiltered(filter), range.from ?? range.to];
  const diagnoses = (cause === 'none-sent' || cause === 'waiting') && may('doctor:read');
  const title = filtered ? words.none : ranged ? words.noneInRange : words.noneStored;
  return (
    <Empty
      icon={ScrollText}
      title={title}
      hint={reasons.map(sentenceFor).join(' ')}
      scope={!project[0] && 'logs:read'}
    >
      <div className="row">
        {ranged && (
          <Button look="small" label={words.searchAnyTime} href={changedAddress({ from: null, to: null })} />
        )}
        {filtered && <Button look="small" label={words.clearFilters} href={changedAddress(NO_FILTERS)} />}
        {diagnoses && (
          <Button
            look="small"
            label={words.whyNone}
            href={address('/admin/health', { project: project[0] })}
          />
        )}
      </div>
    </Empty>
  );
}

function sentenceFor(reason: EmptyReason): string {
  if (reason.kind === 'waiting') return words.waitingForIntake(reason.lines);
  return reason.kind === 'stored-since' ? words.storedSince(format.short(reason.at)) : words[reason.kind];
}
