import { MAX_GROUPS_LIMIT, type LogAggregate, type Span } from '@bls/protocol';
import { useState } from 'react';
import { MOST_SERIES } from '../../charts/series-lines.js';
import { Answer, Notice } from '../../controls/index.js';
import { Hints } from '../hints.js';
import { MissingNotice } from '../missing-notice.js';
import { NoLines } from '../no-lines.js';
import { useGroups } from '../search/reads.js';
import type { Search } from '../search/search.js';
import { GroupChart } from './group-chart.js';
import { GroupTable } from './group-table.js';
import { GroupingControls } from './grouping-controls.js';
import { groupId, stepFor } from './groups.js';
import { words } from './words.js';
import './groups.css';

/** `span` is undefined until it is known where the matching lines begin. */
export function GroupsView({ search, span }: { search: Search; span: Span | undefined }) {
  const { view, by, stats } = search;
  const [limit, setLimit] = useState<number>();
  const totals = useGroups(search, { by, stat: stats, limit });

  const charted = view === 'chart' && span !== undefined;
  const step = stepFor(span ?? { from: 0, to: 0 });
  const steps = useGroups(search, { by, stat: [stats[0]], step: step.text, limit: MOST_SERIES }, charted);
  // In order of name, so that a group keeps its colour when its rank changes.
  const seriesIds = charted ? [...new Set(steps.data?.groups.map(groupId))].sort() : [];

  const content = (answer: LogAggregate) => (
    <>
      <PartialNotice answer={charted && steps.data && !answer.unfinished ? steps.data : answer} />
      {charted && <GroupChart {...{ search, span, steps, seriesIds }} step={step.length} />}
      <GroupTable search={search} answer={answer} seriesIds={seriesIds} />
      {answer.omitted > 0 && (
        <p className="row panel-body muted">
          {words.omitted(answer.omitted)}
          {!limit && (
            <button className="button small" onClick={() => setLimit(MAX_GROUPS_LIMIT)}>
              {words.showMore}
            </button>
          )}
        </p>
      )}
    </>
  );
  return (
    <>
      <GroupingControls search={search} />
      <Hints hints={totals.data?.hints} />
      <div className="groups">
        <Answer
          to={totals}
          isEmpty={({ matched, unfinished, missing }) => matched === 0 && !unfinished && !missing}
          empty={<NoLines selection={search} />}
        >
          {content}
        </Answer>
      </div>
    </>
  );
}

function PartialNotice({ answer: { unfinished, tooManyGroups, missing } }: { answer: LogAggregate }) {
  return (
    <>
      {unfinished && <Notice tone="warn">{tooManyGroups ? words.tooManyGroups : words.unfinished}</Notice>}
      <MissingNotice missing={missing} />
    </>
  );
}
