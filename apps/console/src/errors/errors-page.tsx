import { MINUTE, type ErrorGroups } from '@bls/protocol';
import { SearchX } from 'lucide-react';
import { read, useAnswer } from '../api/index.js';
import {
  Answer,
  Checkbox,
  Empty,
  FilterChip,
  MissingNotice,
  Notice,
  Panel,
  Reason,
  SearchBox,
} from '../controls/index.js';
import { searchIn } from '../logs/search/search.js';
import { address, changeParams, choicesIn, useParams } from '../navigation/address.js';
import { ProjectPicker, useProjectsWithLogs } from '../projects/project-picker.js';
import { boundsOf, rangeIn, RangePicker, refreshEvery, serverNow, type TimeRange } from '../time/index.js';
import { lacksEvents } from '../timeline/change-marks.js';
import { changeBefore, useEarlierChanges } from './change-before.js';
import { GroupCard } from './group-card.js';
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
  const { project, errorGroup } = searchIn(params).filter;
  const query = params.get('query') ?? '';
  const onlyNew = params.has('new');
  const [order] = choicesIn(params, 'order', ['onset']);
  const question = { project, query, errorGroup, order, limit: MOST_GROUPS };
  const load = (signal: AbortSignal) => {
    const bounds = boundsOf(range, serverNow());
    return read(
      '/api/logs/errors',
      { ...question, ...bounds, firstSeenFrom: onlyNew ? bounds.from : '' },
      signal,
    );
  };
  const groups = useAnswer(['/api/logs/errors', question, range, onlyNew], load, {
    refetchInterval: () => Math.min(refreshEvery(range, serverNow(), SLOWDOWN) || 0, MINUTE / 2),
  });
  const nothing = (
    <Empty
      icon={SearchX}
      title={onlyNew ? words.noneNew : words.none}
      hint={words.noneHint}
      scope={!project[0] && 'logs:read'}
    >
      {groups.data?.hints?.map((hint) => (
        <Reason key={hint.reason} block {...hint} />
      ))}
    </Empty>
  );
  const setOnlyNew = (on: boolean) => changeParams({ new: on ? 1 : null });
  const setByOnset = (on: boolean) => changeParams({ order: on ? 'onset' : null });
  return (
    <>
      <div className="row">
        <ProjectPicker multiple chosen={project} others={useProjectsWithLogs()} />
        <SearchBox label={words.search} param="query" />
        <RangePicker range={range} />
        <Checkbox label={words.onlyNew} title={words.onlyNewHint} checked={onlyNew} onChange={setOnlyNew} />
        <Checkbox label={words.byOnset} checked={!!order} onChange={setByOnset} />
      </div>
      <FilterChip param="errorGroup" label={words.oneGroup} removeLabel={words.showAllGroups} />
      <Answer to={groups} empty={(answer) => answer.groups.length === 0 && !answer.unfinished && nothing}>
        {(answer) => <GroupList {...answer} range={range} />}
      </Answer>
    </>
  );
}

function GroupList({ range, ...answer }: ErrorGroups & { range: TimeRange }) {
  const { groups, totalGroups, unfinished, listOnly, missing } = answer;
  const params = useParams();
  const changes = useEarlierChanges(range);
  const kept = { ...range, query: params.get('query') };
  return (
    <>
      {unfinished && <Notice>{words.unfinished}</Notice>}
      <MissingNotice missing={missing} />
      {(lacksEvents(changes) || !!changes.data?.omitted) && <Notice>{words.changesUnknown}</Notice>}
      {listOnly.length > 0 && <Notice tone="plain">{words.listOnly(listOnly.join(', '))}</Notice>}
      <Panel title={params.has('new') ? words.newGroups(totalGroups) : words.groups(totalGroups)}>
        <ul className="divided">
          {groups.map((group) => (
            <GroupCard
              key={group.id}
              {...group}
              newAfter={changeBefore(group, changes.data?.events ?? [])}
              href={address('/logs', { ...kept, project: group.projects, errorGroup: group.id })}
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
