import { SECOND } from '@bls/protocol';
import { ChartLine, Diff, List, Table } from 'lucide-react';
import { useState } from 'react';
import type { ViewState } from '../api/index.js';
import { chartSpan, type Volume } from '../charts/buckets.js';
import { Toggles } from '../controls/index.js';
import { DifferencesView } from '../differences/differences-view.js';
import { changeParams } from '../navigation/address.js';
import { format, useNow } from '../time/index.js';
import { FieldsButton } from './fields/field-panel.js';
import { GroupsView } from './groups/groups-view.js';
import { Hints } from './hints.js';
import { LinesView } from './lines-view.js';
import { LogVolume } from './log-volume.js';
import { VIEWS, type Search } from './search/search.js';
import { words } from './words.js';

const VIEW_ICONS = { lines: <List />, table: <Table />, chart: <ChartLine />, differences: <Diff /> };

interface Props {
  search: Search;
  counts: ViewState<Volume>;
}

/** The matching lines: how many, when, and either the lines themselves or their groups. */
export function Results({ search, counts }: Props) {
  const { filter, range, view } = search;
  const [badgeSlot, setBadgeSlot] = useState<HTMLElement | null>(null);
  return (
    <section className="panel log-panel" aria-label={words.logs}>
      <header className="row">
        <FieldsButton search={search} />
        <MatchCount counts={counts} />
        <span className="tail-state" role="status" ref={setBadgeSlot} />
        <Toggles
          label={words.view}
          values={VIEWS}
          pressed={[view]}
          onPress={(one) => changeParams({ view: one })}
        >
          {(one) => (
            <>
              {VIEW_ICONS[one]}
              <span className="view-name">{words[`${one}View`]}</span>
            </>
          )}
        </Toggles>
      </header>
      {view !== 'chart' && <LogVolume counts={counts} range={range} projects={search.filter.project} />}
      {view === 'lines' && <Hints hints={counts.data?.hints} />}
      {view === 'lines' ? (
        <LinesView key={JSON.stringify([filter, range])} search={search} badgeSlot={badgeSlot} />
      ) : view === 'differences' ? (
        <DifferencesView filter={filter} range={range} />
      ) : (
        <Groups search={search} counts={counts} />
      )}
    </section>
  );
}

/** A component of its own, so that the clock does not render the lines again. */
function Groups({ search, counts }: Props) {
  const span = chartSpan(search.range, counts.data, useNow(SECOND));
  return <GroupsView search={search} span={search.range.from || counts.data ? span : undefined} />;
}

function MatchCount({ counts }: Pick<Props, 'counts'>) {
  if (!counts.data)
    return <span className="muted">{counts.failure ? words.notCounted : words.counting}</span>;
  const { total, unfinished } = counts.data;
  return (
    <strong className="match-count">
      {unfinished ? words.matchingAtLeast(total) : words.matching(total)}
      {counts.kind === 'stale' && counts.asOf && (
        <span className="muted"> {words.countedAt(format.short(counts.asOf))}</span>
      )}
    </strong>
  );
}
