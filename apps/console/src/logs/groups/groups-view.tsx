import { MAX_GROUPS_LIMIT, SECOND, type LogAggregate } from '@bls/protocol';
import { useState } from 'react';
import { chartSpan, MOST_SERIES, type Volume } from '../../charts/index.js';
import { Answer, Button, MissingNotice, Notice } from '../../controls/index.js';
import { useNow } from '../../time/index.js';
import { Hints } from '../hints.js';
import { NoLines } from '../no-lines.js';
import { useGroups } from '../search/reads.js';
import type { Search } from '../search/search.js';
import { GroupChart } from './group-chart.js';
import { GroupTable } from './group-table.js';
import { GroupingControls } from './grouping-controls.js';
import { groupId, stepFor } from './groups.js';
import { words } from './words.js';
import './groups.css';

export function GroupsView({ search, volume }: { search: Search; volume: Volume | undefined }) {
  const { view, range, by, stats } = search;
  const [limit, setLimit] = useState<number>();
  const totals = useGroups(search, { by, stat: stats, limit });
  const span = chartSpan(range, volume, useNow(SECOND));
  // With no start, the chart waits until it is known where the matching lines begin.
  const charted = view === 'chart' && Boolean(range.from ?? volume);
  const step = stepFor(span);
  const steps = useGroups(search, { by, stat: [stats[0]], step: step.text, limit: MOST_SERIES }, charted);
  // In order of name, so that a group keeps its colour when its rank changes.
  const seriesIds = charted ? [...new Set(steps.data?.groups.map(groupId))].sort() : [];
  const chart = () => <GroupChart {...search} {...{ span, steps, seriesIds }} step={step.length} />;
  const content = (answer: LogAggregate) => {
    const { unfinished, tooManyGroups, missing } = (charted && !answer.unfinished && steps.data) || answer;
    return (
      <>
        {unfinished && <Notice>{tooManyGroups ? words.tooManyGroups : words.unfinished}</Notice>}
        <MissingNotice missing={missing} />
        {charted && <Answer to={steps}>{chart}</Answer>}
        <GroupTable {...search} {...answer} seriesIds={seriesIds} />
        {answer.omitted > 0 && (
          <p className="row panel-body muted">
            {words.omitted(answer.omitted)}
            {!limit && (
              <Button look="small" label={words.showMore} onClick={() => setLimit(MAX_GROUPS_LIMIT)} />
            )}
          </p>
        )}
      </>
    );
  };
  const nothing = ({ matched, unfinished, missing }: LogAggregate) =>
    !matched && !unfinished && !missing && <NoLines {...search} />;
  return (
    <>
      <GroupingControls {...search} />
      <Hints hints={totals.data?.hints} />
      <div className="groups scrolling">
        <Answer to={totals} empty={nothing}>
          {content}
        </Answer>
      </div>
    </>
  );
}
