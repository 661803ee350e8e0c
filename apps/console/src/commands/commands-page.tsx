import { commandLine, SHOWN_PHASES, shownPhase, type AuditEntry } from '@bls/protocol';
import { ListFilter, Repeat, SquareTerminal } from 'lucide-react';
import { Link } from 'wouter';
import {
  Answer,
  Badge,
  Empty,
  ExportMenu,
  Panel,
  Picker,
  ScopeNote,
  SearchBox,
  StateView,
  Table,
} from '../controls/index.js';
import { words as controlWords } from '../controls/words.js';
import { address, changedAddress, changeParams, choicesIn, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { boundsOf, Moment, rangeIn, RangePicker, serverNow } from '../time/index.js';
import { useAuditTrail, useWaitingCommands, WAITING } from './audit-queries.js';
import { NewCommandButton } from './new-command-button.js';
import { PhaseBadge } from './phase-badge.js';
import { ReachText } from './reach-text.js';
import { words } from './words.js';

export function CommandsPage() {
  const [params, waiting] = [useParams(), useWaitingCommands()];
  const [project, status] = [params.getAll('project'), choicesIn(params, 'status', SHOWN_PHASES)];
  const [filter, range] = [{ project, status, requestedBy: params.get('by') ?? '' }, rangeIn(params)];
  const trail = useAuditTrail(filter, range);
  const filtered = Boolean(project.length || status.length || filter.requestedBy || range.from || range.to);

  return (
    <div className="page">
      <div className="row">
        <h1 className="for-readers">{words.commands}</h1>
        <ProjectPicker multiple chosen={project} />
        <Picker
          multiple
          label={words.status}
          icon={ListFilter}
          placeholder={words.anyStatus}
          options={SHOWN_PHASES.map((phase) => words[phase])}
          chosen={status.map((phase) => words[phase])}
          onChange={(chosen) =>
            changeParams({ status: SHOWN_PHASES.filter((phase) => chosen.includes(words[phase])) })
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
      {waiting.data && waiting.data.commands.length > 0 && (
        <Panel
          title={words.waitingForPerson}
          actions={
            waiting.data.more && (
              <Link href={address('/commands', { status: WAITING })}>{words.moreWaiting}</Link>
            )
          }
        >
          <StateView state={waiting}>
            {({ commands }) => <Entries label={words.waitingForPerson} entries={commands} />}
          </StateView>
        </Panel>
      )}
      <Panel title={words.trail}>
        <Answer
          to={trail}
          isEmpty={({ pages }) => !trail.hasNextPage && pages.every(({ commands }) => commands.length === 0)}
          empty={<NoCommands filtered={filtered} />}
        >
          {({ pages }) => <Entries label={words.trail} entries={pages.flatMap(({ commands }) => commands)} />}
        </Answer>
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

function NoCommands({ filtered }: { filtered: boolean }) {
  return (
    <Empty icon={SquareTerminal} title={filtered ? words.noMatch : words.none}>
      <ScopeNote of="commands:read" />
      {filtered && <Link href="/commands">{controlWords.clearFilters}</Link>}
    </Empty>
  );
}

function Entries({ label, entries }: { label: string; entries: AuditEntry[] }) {
  return (
    <Table
      label={label}
      rows={entries}
      keyOf={({ commandId }) => commandId}
      columns={[
        {
          title: words.status,
          cell: (entry) => (
            <>
              <PhaseBadge phase={shownPhase(entry)} />{' '}
              {entry.kind === 'command' && entry.retriedAs?.[0] && (
                <Badge icon={Repeat}>{words.retried}</Badge>
              )}
            </>
          ),
        },
        {
          title: words.command,
          className: 'breakable',
          cell: (entry) => (
            <Link className="mono" href={changedAddress({ id: entry.commandId })}>
              {entry.kind === 'command' ? commandLine(entry).slice(0, 200) || '…' : words[entry.kind]}
            </Link>
          ),
        },
        {
          title: words.project,
          className: 'breakable',
          cell: (entry) => entry.kind === 'command' && entry.projectName,
        },
        { title: words.reach, cell: (entry) => entry.kind === 'command' && <ReachText command={entry} /> },
        { title: words.who, cell: ({ requestedBy }) => requestedBy },
        { title: words.reason, className: 'breakable', cell: ({ reason }) => reason },
        { title: words.when, cell: ({ createdAt }) => <Moment at={createdAt} /> },
      ]}
    />
  );
}
