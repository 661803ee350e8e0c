import { ChartLine, Diff, List, Table2 } from 'lucide-react';
import { useState } from 'react';
import type { ViewState } from '../api/index.js';
import type { Volume } from '../charts/index.js';
import { Toggles } from '../controls/index.js';
import { DifferencesView } from '../differences/difference-list.js';
import { format } from '../time/index.js';
import { useFieldPanel } from './fields/field-panel.js';
import { GroupsView } from './groups/groups-view.js';
import { Hints } from './hints.js';
import { LinesView } from './lines-view.js';
import { LogVolume } from './log-volume.js';
import { VIEWS, type Search } from './search/search.js';
import { words } from './words.js';

const VIEW_ICONS = { lines: <List />, table: <Table2 />, chart: <ChartLine />, differences: <Diff /> };

/** The matching lines: their fields, how many, when, and either the lines themselves or their groups. */
export function Results({ search, counts }: { search: Search; counts: ViewState<Volume> }) {
  const { filter, range, view } = search;
  const [fields, fieldsButton] = useFieldPanel(search);
  const [badgeSlot, setBadgeSlot] = useState<HTMLElement | null>(null);
  return (
    <div className="explorer">
      {fields}
      <section className="panel log-panel" aria-label={words.logs}>
        <header className="row">
          {fieldsButton}
          <MatchCount {...counts} />
          <span className="line grow" role="status" ref={setBadgeSlot} />
          <Toggles
            label={words.view}
            param="view"
            values={VIEWS}
            pressed={view}
            names={words}
            before={(one) => VIEW_ICONS[one]}
          />
        </header>
        {view !== 'chart' && <LogVolume {...search} counts={counts} />}
        {view === 'lines' && <Hints hints={counts.data?.hints} />}
        {view === 'lines' && (
          <LinesView key={JSON.stringify([filter, range])} search={search} badgeSlot={badgeSlot} />
        )}
        {view === 'differences' && <DifferencesView {...search} />}
        {(view === 'table' || view === 'chart') && <GroupsView search={search} volume={counts.data} />}
      </section>
    </div>
  );
}

function MatchCount({ data, failure, current, asOf = 0 }: ViewState<Volume>) {
  if (!data) return <span className="muted">{failure ? words.notCounted : words.counting}</span>;
  return (
    <strong className="match-count number">
      {data.unfinished ? words.matchingAtLeast(data.total) : words.lineCount(data.total)}
      {!current && <span className="muted"> {words.countedAt(format.short(asOf))}</span>}
    </strong>
  );
}
