import { ChevronLeft, ChevronRight, Eraser, UserSearch } from 'lucide-react';
import { useState } from 'react';
import { useMay, useRead } from '../api/index.js';
import { Answer, DialogButton, Empty, IconButton, Notice, Panel, SearchBox } from '../controls/index.js';
import { changeParams, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { boundsOf, format, rangeIn, RangePicker, serverNow } from '../time/index.js';
import { ConfirmErase, Erasure, type Lookup } from './erase.js';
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
  const lookUp = (text: string) => {
    if (text.trim() === userId && !params.has('page')) setLookups(lookups + 1);
    else change({ userId: text.trim() });
  };
  const key = JSON.stringify([userId, project, range, lookups]);
  return (
    <>
      <div className="row">
        <SearchBox label={words.userId} placeholder={words.userIdHint} param="userId" onSearch={lookUp} />
        <ProjectPicker
          multiple
          chosen={project}
          others={recorded}
          onChange={(project) => change({ project })}
        />
        <RangePicker optional range={range} onChange={change} />
      </div>
      {!userId && <Empty icon={UserSearch} title={words.lookUp} hint={words.lookUpHint} />}
      {userId && <UserRecords key={key} userId={userId} project={project} />}
    </>
  );
}

function UserRecords(lookup: Lookup) {
  const [params, may] = [useParams(), useMay()];
  const [bounds] = useState(() => boundsOf(rangeIn(params), serverNow()));
  const pageIndex = Math.max(parseInt(params.get('page') ?? '') || 1, 1);
  const query = { ...lookup, ...bounds, pageIndex, pageSize: PAGE_SIZE };
  const page = useRead('/api/records', query, { placeholderData: (last) => last, gcTime: 0 });
  const [purgeId, setPurgeId] = useState<string>();
  const actions = page.data && (
    <>
      {page.data.records.length > 0 && <Pager {...page.data} />}
      {may('records:erase') && (
        <DialogButton icon={Eraser} label={words.erase}>
          <ConfirmErase {...lookup} onStarted={setPurgeId} />
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel title={words.operationsOf(lookup.userId)} actions={actions}>
      {purgeId && <Erasure purgeId={purgeId} />}
      <Answer to={page} empty={({ records, empty }) => records.length === 0 && <NoRecords {...empty} />}>
        {({ records }) => <RecordsTable records={records} />}
      </Answer>
      {page.data?.capped?.map(({ projectName, recordsPerUser, oldestKept }) => (
        <Notice key={projectName}>
          {words.capped(projectName, recordsPerUser, format.full(oldestKept))}
        </Notice>
      ))}
    </Panel>
  );
}

function Pager({ pageIndex, total }: { pageIndex: number; total: number }) {
  const pages = Math.ceil(total / PAGE_SIZE);
  const leadingTo = (page: number) => ({
    disabled: page < 1 || page > pages,
    onClick: () => changeParams({ page }),
  });
  return (
    <>
      <span className="muted">{words.page(pageIndex, pages, total)}</span>
      <IconButton label={words.newer} icon={ChevronLeft} {...leadingTo(pageIndex - 1)} />
      <IconButton label={words.older} icon={ChevronRight} {...leadingTo(pageIndex + 1)} />
    </>
  );
}
