import type { ErrorGroup, ErrorGroups } from '@bls/protocol';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { read, useRead } from '../api/reads.js';
import { Answer } from '../controls/answer.js';
import { Checkbox } from '../controls/field.js';
import { Notice } from '../controls/notice.js';
import { Empty, Panel } from '../controls/panel.js';
import { Reason } from '../controls/reason.js';
import { ScopeNote } from '../controls/scope-note.js';
import { SearchBox } from '../controls/search-box.js';
import { MissingNotice } from '../logs/missing-notice.js';
import { changeParams, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { MINUTE } from '../time/durations.js';
import { RangePicker } from '../time/range-picker.js';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, rangeIn, refreshEvery, type TimeRange } from '../time/time-range.js';
import { GroupCard } from './group-card.js';
import { GroupFilter } from './group-filter.js';
import { useLatestChanges } from './latest-changes.js';
import { useErrorWords } from './words.js';
import './errors.css';

const USUAL_RANGE = { from: '24h' };
const MOST_GROUPS = 300;
/** Grouping reads every error line, so it is repeated less often than a histogram. */
const SLOWDOWN = 3;

export function ErrorsPage() {
  const [words, params] = [useErrorWords(), useParams()];
  const chosen = rangeIn(params);
  const range = chosen.from || chosen.to ? chosen : USUAL_RANGE;
  const [query, errorGroup] = [params.get('query') ?? '', params.get('errorGroup') ?? undefined];
  const filter = { project: params.getAll('project'), query, errorGroup };
  const logging = useRead('/api/logs/projects', {}).data?.projects.map(({ project }) => project);
  const groups = useQuery({
    queryKey: ['/api/logs/errors', filter, range],
    queryFn: ({ signal }) =>
      read('/api/logs/errors', { ...filter, ...boundsOf(range, serverNow()), limit: MOST_GROUPS }, signal),
    refetchInterval() {
      const every = refreshEvery(range, serverNow(), SLOWDOWN);
      return every && Math.min(every, MINUTE / 2);
    },
  });
  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.errors}</h1>
        <ProjectPicker
          multiple
          chosen={filter.project}
          others={logging}
          onChange={(project) => changeParams({ project })}
        />
        <SearchBox
          label={words.search}
          value={query}
          onSearch={(text) => changeParams({ query: text.trim() })}
        />
        <RangePicker range={range} onChange={changeParams} />
      </div>
      <GroupFilter id={errorGroup} widen="showAllGroups" />
      <Answer
        to={groups}
        isEmpty={(answer) => answer.groups.length === 0 && !answer.unfinished}
        empty={
          <Empty icon={SearchX} title={words.none}>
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
  const [words, params] = [useErrorWords(), useParams()];
  const { groups, totalGroups, unfinished, listOnly, missing } = answer;
  const newestFirst = groups.toSorted((a, b) => Date.parse(b.firstSeen) - Date.parse(a.firstSeen));
  const changes = useLatestChanges([...new Set(newestFirst.flatMap(({ projects }) => projects))], range);
  const newAfter = ({ projects, firstSeen }: ErrorGroup) =>
    projects
      .map((project) => changes.byProject.get(project))
      .find((change) => change && change.at <= Date.parse(firstSeen));
  const onlyNew = params.has('new');
  const shown = onlyNew ? groups.filter(newAfter) : groups;
  const toggle = (
    <Checkbox checked={onlyNew} onChange={() => changeParams({ new: onlyNew ? null : 1 })}>
      {words.onlyNew}
    </Checkbox>
  );
  return (
    <>
      {unfinished && <Notice tone="warn">{words.unfinished}</Notice>}
      <MissingNotice missing={missing} />
      {changes.unknown.length > 0 && (
        <Notice tone="warn">{words.changesUnknown(changes.unknown.join(', '))}</Notice>
      )}
      {listOnly.length > 0 && <Notice tone="plain">{words.listOnly(listOnly.join(', '))}</Notice>}
      <Panel
        title={onlyNew ? words.newGroups(shown.length, totalGroups) : words.groups(totalGroups)}
        actions={toggle}
      >
        {onlyNew && shown.length === 0 && <Empty title={words.noneNew} />}
        <ul>
          {shown.map((group) => (
            <GroupCard
              key={group.id}
              group={group}
              newAfter={newAfter(group)}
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
