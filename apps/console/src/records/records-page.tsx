import type { RecordsPage as Page } from '@bls/protocol';
import { ChevronLeft, ChevronRight, UserSearch } from 'lucide-react';
import { useState } from 'react';
import { stateOf, useRead } from '../api/index.js';
import { Answer, Empty, IconButton, Notice, Panel, SearchBox } from '../controls/index.js';
import { changeParams, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { useMay } from '../session/identity.js';
import { boundsOf, format, rangeIn, RangePicker, serverNow, type TimeRange } from '../time/index.js';
import { Erase, Erasure, type Lookup } from './erase.js';
import { NoRecords } from './no-records.js';
import { RecordsTable } from './records-table.js';
import { words } from './words.js';

const PAGE_SIZE = 20;

export function RecordsPage() {
  const params = useParams();
  const [userId, project, range] = [params.get('userId') ?? '', params.getAll('project'), rangeIn(params)];
  const recorded = useRead('/api/records/stats', {}).data?.projects.map(({ projectName }) => projectName);
  const [lookups, setLookups] = useState(0);
  const change = (changes: object) => changeParams({ ...changes, page: null });
  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.records}</h1>
        <SearchBox
          label={words.userId}
          placeholder={words.userIdHint}
          value={userId}
          onSearch={(text) => {
            if (text.trim() === userId && !params.has('page')) setLookups(lookups + 1);
            else change({ userId: text.trim() });
          }}
        />
        <ProjectPicker
          multiple
          chosen={project}
          others={recorded}
          onChange={(chosen) => change({ project: chosen })}
        />
        <RangePicker optional range={range} onChange={change} />
      </div>
      {userId === '' ? (
        <Empty icon={UserSearch} title={words.lookUp}>
          {words.lookUpHint}
        </Empty>
      ) : (
        <UserRecords
          key={JSON.stringify([userId, project, range, lookups])}
          lookup={{ userId, project }}
          range={range}
          pageIndex={Math.max(parseInt(params.get('page') ?? '') || 1, 1)}
        />
      )}
    </div>
  );
}

function UserRecords({ lookup, range, pageIndex }: { lookup: Lookup; range: TimeRange; pageIndex: number }) {
  const may = useMay();
  const [bounds] = useState(() => boundsOf(range, serverNow()));
  const page = useRead(
    '/api/records',
    { ...lookup, ...bounds, pageIndex, pageSize: PAGE_SIZE },
    { placeholderData: (last) => last, gcTime: 0 },
  );
  const { data } = stateOf(page);
  const [purgeId, setPurgeId] = useState<string>();
  const actions = data && (
    <>
      {data.records.length > 0 && <Pager {...data} />}
      {may('records:erase') && <Erase lookup={lookup} onStarted={setPurgeId} />}
    </>
  );
  return (
    <Panel title={words.operationsOf(lookup.userId)} actions={actions}>
      {purgeId && <Erasure purgeId={purgeId} />}
      <Answer
        to={page}
        isEmpty={({ records }) => records.length === 0}
        empty={<NoRecords empty={page.data?.empty} />}
      >
        {({ records }) => <RecordsTable records={records} />}
      </Answer>
      {data?.capped?.map(({ projectName, recordsPerUser, oldestKept }) => (
        <Notice key={projectName} tone="warn">
          {words.capped(projectName, recordsPerUser, format.full(oldestKept))}
        </Notice>
      ))}
    </Panel>
  );
}

function Pager({ pageIndex, pageSize, total }: Page) {
  const pages = Math.ceil(total / pageSize);
  return (
    <>
      <span className="muted">{words.page(pageIndex, pages, total)}</span>
      <IconButton
        label={words.newer}
        icon={ChevronLeft}
        disabled={pageIndex <= 1}
        onClick={() => changeParams({ page: pageIndex - 1 })}
      />
      <IconButton
        label={words.older}
        icon={ChevronRight}
        disabled={pageIndex >= pages}
        onClick={() => changeParams({ page: pageIndex + 1 })}
      />
    </>
  );
}
