import { COMMAND_PHASES, phaseOf, type AuditEntry } from '@bls/protocol';
import { ListFilter, SquareTerminal } from 'lucide-react';
import { Link } from 'wouter';
import { failureOf } from '../api/reads.js';
import { ExportMenu } from '../controls/export-menu.js';
import { FailureNotice } from '../controls/failure-notice.js';
import { Empty, Loading, Panel } from '../controls/panel.js';
import { Picker } from '../controls/picker.js';
import { SearchBox } from '../controls/search-box.js';
import { Table } from '../controls/table.js';
import { changedAddress, changeParams, choicesIn, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { Moment } from '../time/moment.js';
import { RangePicker } from '../time/range-picker.js';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, rangeIn } from '../time/time-range.js';
import { useAuditTrail, useWaitingCommands } from './audit-queries.js';
import { commandLine } from './draft.js';
import { NewCommandButton } from './new-command-button.js';
import { PhaseBadge } from './phase-badge.js';
import { useCommandWords } from './words.js';

export function CommandsPage() {
  const [words, params, waiting] = [useCommandWords(), useParams(), useWaitingCommands()];
  const [project, status] = [params.getAll('project'), choicesIn(params, 'status', COMMAND_PHASES)];
  const [filter, range] = [{ project, status, requestedBy: params.get('by') ?? '' }, rangeIn(params)];
  const trail = useAuditTrail(filter, range);
  const entries = trail.data?.pages.flatMap(({ commands }) => commands);
  const failure = failureOf(trail);

  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.commands}</h1>
        <ProjectPicker multiple chosen={project} onChange={(chosen) => changeParams({ project: chosen })} />
        <Picker
          multiple
          label={words.status}
          icon={ListFilter}
          placeholder={words.anyStatus}
          options={COMMAND_PHASES.map((phase) => words[phase])}
          chosen={status.map((phase) => words[phase])}
          onChange={(chosen) =>
            changeParams({ status: COMMAND_PHASES.filter((phase) => chosen.includes(words[phase])) })
          }
        />
        <SearchBox
          label={words.byPerson}
          value={filter.requestedBy}
          onSearch={(by) => changeParams({ by: by.trim() })}
        />
        <RangePicker optional range={range} onChange={changeParams} />
        <ExportMenu
          path="/api/commands/export"
          query={() => ({ ...filter, ...boundsOf(range, serverNow()) })}
        />
        <NewCommandButton project={project.length === 1 ? project[0] : undefined} />
      </div>
      {waiting.length > 0 && (
        <Panel title={words.waitingForPerson}>
          <Entries label={words.waitingForPerson} entries={waiting} />
        </Panel>
      )}
      <Panel title={words.trail}>
        <FailureNotice error={failure} onRetry={trail.refetch} />
        {!entries && !failure && <Loading />}
        {entries?.length === 0 && !trail.hasNextPage && <Empty icon={SquareTerminal} title={words.none} />}
        {entries && entries.length > 0 && <Entries label={words.trail} entries={entries} />}
        {trail.hasNextPage && (
          <div className="panel-body">
            <button
              className="button"
              disabled={trail.isFetchingNextPage}
              onClick={() => void trail.fetchNextPage()}
            >
              {words.more}
            </button>
          </div>
        )}
      </Panel>
    </div>
  );
}

function Entries({ label, entries }: { label: string; entries: AuditEntry[] }) {
  const words = useCommandWords();
  return (
    <Table
      label={label}
      rows={entries}
      keyOf={({ commandId }) => commandId}
      columns={[
        { title: words.status, cell: (entry) => <PhaseBadge phase={phaseOf(entry)} /> },
        {
          title: words.command,
          className: 'breakable',
          cell: (entry) => (
            <Link className="mono" href={changedAddress({ id: entry.commandId })}>
              {entry.kind === 'command' ? commandLine(entry).slice(0, 200) || '…' : words[entry.kind]}
            </Link>
          ),
        },
        { title: words.project, cell: (entry) => entry.kind === 'command' && entry.projectName },
        {
          title: words.reach,
          className: 'wide-only',
          cell: (entry) =>
            entry.kind === 'command' && !entry.refusal && `${entry.reach.reached}/${entry.reach.instances}`,
        },
        { title: words.who, cell: ({ requestedBy }) => requestedBy },
        { title: words.reason, className: 'breakable wide-only', cell: ({ reason }) => reason },
        { title: words.when, cell: ({ createdAt }) => <Moment at={createdAt} /> },
      ]}
    />
  );
}
