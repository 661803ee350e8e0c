import { MINUTE, type ErrorGroups } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { read } from '../api/index.js';
import { Answer, Checkbox, Empty, Notice, Panel, Reason, ScopeNote, SearchBox } from '../controls/index.js';
import { MissingNotice } from '../logs/missing-notice.js';
import { changeParams, choicesIn, useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { boundsOf, rangeIn, RangePicker, refreshEvery, serverNow, type TimeRange } from '../time/index.js';
import { useChangeBefore } from './change-before.js';
import { GroupCard } from './group-card.js';
import { GroupFilter } from './group-filter.js';
import { words } from './words.js';
import './errors.css';

const USUAL_RANGE = { from: '24h' };
const MOST_GROUPS = 300;
/** Grouping reads every error line, so it is repeated less often than a histogram. */
const SLOWDOWN = 3;

export function ErrorsPage() {
  const params = useParams();
  const chosen = rangeIn(params);
  const range = chosen.from || chosen.to ? chosen : USUAL_RANGE;
  const [query, errorGroup] = [params.get('query') ?? '', params.get('errorGroup') ?? undefined];
  const filter = { project: params.getAll('project'), query, errorGroup };
  const [onlyNew, [order]] = [params.has('new'), choicesIn(params, 'order', ['onset'])];
  const logging = useProjectsWithLogs();
  const groups = useQuery({
    queryKey: ['/api/logs/errors', filter, range, onlyNew, order],
    queryFn({ signal }) {
      const bounds = boundsOf(range, serverNow());
      const firstSeenFrom = onlyNew ? bounds.from : undefined;
      return read(
        '/api/logs/errors',
        { ...filter, ...bounds, firstSeenFrom, order, limit: MOST_GROUPS },
        signal,
      );
    },
    refetchInterval() {
      const every = refreshEvery(range, serverNow(), SLOWDOWN);
      return every && Math.min(every, MINUTE / 2);
    },
  });
  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.errors}</h1>
        <ProjectPicker multiple chosen={filter.project} others={logging} />
        <SearchBox
          label={words.search}
          value={query}
          onSearch={(text) => changeParams({ query: text.trim() })}
        />
        <RangePicker range={range} onChange={changeParams} />
        <Checkbox checked={onlyNew} onChange={(on) => changeParams({ new: on ? 1 : null })}>
          <span title={words.onlyNewHint}>{words.onlyNew}</span>
        </Checkbox>
        <Checkbox checked={!!order} onChange={(on) => changeParams({ order: on ? 'onset' : null })}>
          {words.byOnset}
        </Checkbox>
      </div>
      <GroupFilter id={errorGroup} widen="showAllGroups" />
      <Answer
        to={groups}
        isEmpty={(answer) => answer.groups.length === 0 && !answer.unfinished}
        empty={
          <Empty icon={SearchX} title={onlyNew ? words.noneNew : words.none}>
            <p>{words.noneHint}</p>
            {groups.data?.hints?.map((hint) => (
              <p key={hint.reason}>
                <Reason {...hint} />
              </p>
            ))}
            {filter.project.length === 0 && <ScopeNote of="logs:read" />}
          </Empty>
        }
      >
        {(answer) => <GroupList answer={answer} range={range} query={query} />}
      </Answer>
    </div>
  );
}

function GroupList({ answer, range, query }: { answer: ErrorGroups; range: TimeRange; query: string }) {
  const params = useParams();
  const { groups, totalGroups, unfinished, listOnly, missing } = answer;
  const { changeBefore, isWhole } = useChangeBefore(range);
  return (
    <>
      {unfinished && <Notice tone="warn">{words.unfinished}</Notice>}
      <MissingNotice missing={missing} />
      {!isWhole && <Notice tone="warn">{words.changesUnknown}</Notice>}
      {listOnly.length > 0 && <Notice tone="plain">{words.listOnly(listOnly.join(', '))}</Notice>}
      <Panel title={params.has('new') ? words.newGroups(totalGroups) : words.groups(totalGroups)}>
        <ul className="divided">
          {groups.map((group) => (
            <GroupCard
              key={group.id}
              group={group}
              newAfter={changeBefore(group)}
              selection={{ ...range, query }}
              startsOpen={groups.length === 1}
            />
          ))}
        </ul>
      </Panel>
      {totalGroups > groups.length && (
        <Notice tone="plain">{words.leftOut(totalGroups - groups.length)}</Notice>
      )}
    </>
  );
}
