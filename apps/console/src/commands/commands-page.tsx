import { SHOWN_PHASES, shownPhase, type AuditEntry } from '@bls/protocol';
import { ListFilter, Repeat, SquareTerminal } from 'lucide-react';
import { Link } from 'wouter';
import { stateOf } from '../api/index.js';
import {
  Badge,
  Button,
  Empty,
  ExportMenu,
  Picker,
  SearchBox,
  TablePanel,
  type Cell,
} from '../controls/index.js';
import { address, changedAddress, changeParams, choicesIn, useParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { Moment, rangeIn, RangePicker } from '../time/index.js';
import { useAuditTrail, useWaitingCommands, WAITING } from './audit-queries.js';
import { entryTitle, reachText } from './command-text.js';
import { NewCommandButton } from './composer.js';
import { PhaseBadge } from './phase-badge.js';
import { words } from './words.js';

export function CommandsPage() {
  const [params, waiting] = [useParams(), useWaitingCommands()];
  const [project, status] = [params.getAll('project'), choicesIn(params, 'status', SHOWN_PHASES)];
  const [filter, range] = [{ project, status, requestedBy: params.get('by') ?? '' }, rangeIn(params)];
  const trail = useAuditTrail(filter, range);
  const filtered = Boolean(project.length || status.length || filter.requestedBy || range.from || range.to);
  const nothing = (
    <Empty icon={SquareTerminal} title={filtered ? words.noMatch : words.none} scope="commands:read">
      {filtered && <Link href="/commands">{words.clearFilters}</Link>}
    </Empty>
  );
  const listAll = <Link href={address('/commands', { status: WAITING })}>{words.moreWaiting}</Link>;
  const loadMore = () => void trail.fetchNextPage();
  return (
    <>
      <div className="row">
        <ProjectPicker multiple chosen={project} />
        <Picker
          multiple
          label={words.status}
          icon={ListFilter}
          placeholder={words.anyStatus}
          options={SHOWN_PHASES.map((phase) => words[phase])}
          chosen={status.map((phase) => words[phase])}
          onChange={(chosen) =>
            changeParams({ status: SHOWN_PHASES.filter((one) => chosen.includes(words[one])) })
          }
        />
        <SearchBox label={words.byPerson} param="by" />
        <RangePicker optional range={range} />
        <ExportMenu path="/api/commands/export" query={filter} range={range} />
        <NewCommandButton project={project.length === 1 ? project[0] : undefined} />
      </div>
      {waiting.data?.commands[0] && (
        <TablePanel
          title={words.waitingForPerson}
          actions={waiting.data.more && listAll}
          of={waiting}
          rows={({ commands }) => commands}
          {...entryTable}
        />
      )}
      <TablePanel
        title={words.trail}
        of={stateOf(trail)}
        rows={({ pages }) => pages.flatMap(({ commands }) => commands)}
        empty={!trail.hasNextPage && nothing}
        {...entryTable}
      />
      {trail.hasNextPage && <Button label={words.more} busy={trail.isFetchingNextPage} onClick={loadMore} />}
    </>
  );
}

const entryTable = {
  keyOf: ({ commandId }: AuditEntry) => commandId,
  cells(this: void, entry: AuditEntry): Cell[] {
    const command = entry.kind === 'command' ? entry : undefined;
    const title = <code>{entryTitle(entry).slice(0, 200) || '…'}</code>;
    const status = (
      <>
        <PhaseBadge phase={shownPhase(entry)} />{' '}
        {command?.retriedAs?.[0] && <Badge icon={Repeat} label={words.retried} />}
      </>
    );
    return [
      [words.status, status],
      [words.command, <Link href={changedAddress({ id: entry.commandId })}>{title}</Link>, 'breakable'],
      [words.project, command?.projectName, 'breakable'],
      [words.instances, command && reachText(command)],
      [words.who, entry.requestedBy],
      [words.reason, entry.reason, 'breakable'],
      [words.when, <Moment at={entry.createdAt} />],
    ];
  },
};
