import {
  formatCount,
  LOG_REMOVAL_CAUSES,
  SECOND,
  type LogStats,
  type Permission,
  type ProjectLogStats,
  type ProjectRecordStats,
  type RecordStats,
} from '@bls/protocol';
import { useRead, type QueryResult } from '../api/index.js';
import { Badge, Empty, ScopeNote, TablePanel } from '../controls/index.js';
import { useMay } from '../session/identity.js';
import { format, serverNow } from '../time/index.js';
import { HistoryPanel } from './history-panel.js';
import { figure, formatBytes } from './storage-figures.js';
import { words } from './words.js';
import './admin.css';

const CAUSE_WORDS = {
  age: 'byAge',
  lines: 'byLines',
  size: 'bySize',
  budget: 'byBudget',
  memory: 'byMemory',
} as const;
const polled = { refetchInterval: 15 * SECOND };

export function StorageTab() {
  const logs = useRead('/api/logs/stats', {}, polled);
  return (
    <>
      <LogStorage stats={logs} />
      <HistoryPanel inRedis={logs.data?.projects ?? []} />
      {useMay()('records:read') && <RecordStorage />}
    </>
  );
}

function NothingStored({ of }: { of: Permission }) {
  return (
    <Empty title={words.nothingStored}>
      <ScopeNote of={of} />
    </Empty>
  );
}

function Budget({ used, budget }: { used: number; budget: number }) {
  return (
    <label className="row muted">
      {words.usedOf(formatBytes(used), formatBytes(budget))}
      <meter value={used} max={budget} />
    </label>
  );
}

function LogStorage({ stats }: { stats: QueryResult<LogStats> }) {
  const limits = ({ retention: { maxAge, maxLines, maxSize } }: ProjectLogStats) =>
    [maxAge && format.length(maxAge), maxLines && words.lineCount(maxLines), maxSize && formatBytes(maxSize)]
      .filter(Boolean)
      .join(' · ') || words.noLimits;
  const removals = ({ removed }: ProjectLogStats) =>
    LOG_REMOVAL_CAUSES.filter((cause) => removed[cause] > 0).map((cause) => (
      <Badge key={cause} tone={cause === 'memory' ? 'bad' : 'plain'}>
        {formatCount(removed[cause])} {words[CAUSE_WORDS[cause]]}
      </Badge>
    ));
  return (
    <TablePanel<LogStats, ProjectLogStats>
      title={words.logs}
      actions={stats.data && <Budget used={stats.data.totals.bytes} budget={stats.data.budget} />}
      of={stats}
      rows={({ projects }) => projects}
      empty={<NothingStored of="logs:read" />}
      columns={[
        { title: words.project, className: 'breakable', cell: ({ project }) => <strong>{project}</strong> },
        { title: words.mode, cell: (project) => <Mode {...project} /> },
        figure(words.lines, ({ lines }) => formatCount(lines)),
        figure(words.inRedis, ({ bytes }) => formatBytes(bytes)),
        figure(words.asPushed, ({ rawBytes }) => (rawBytes === null ? '–' : formatBytes(rawBytes))),
        figure(words.backlog, ({ backlog }) => formatCount(backlog)),
        figure(words.oldestLine, ({ oldestAt }) =>
          oldestAt ? format.length(Math.max(serverNow() - Date.parse(oldestAt), 0)) : '–',
        ),
        { title: words.limits, cell: limits },
        { title: words.removed, cell: removals },
      ]}
    />
  );
}

function RecordStorage() {
  const stats = useRead('/api/records/stats', {}, polled);
  return (
    <TablePanel<RecordStats, ProjectRecordStats>
      title={words.records}
      actions={stats.data && <Budget used={stats.data.bytes} budget={stats.data.budgetBytes} />}
      of={stats}
      rows={({ projects }) => projects}
      empty={<NothingStored of="records:read" />}
      columns={[
        {
          title: words.project,
          className: 'breakable',
          cell: ({ projectName }) => <strong>{projectName}</strong>,
        },
        figure(words.users, ({ users }) => formatCount(users)),
        figure(words.recordCount, ({ records }) => formatCount(records)),
        figure(words.inRedis, ({ bytes }) => formatBytes(bytes)),
        figure(words.capped, ({ cappedRecords }) => formatCount(cappedRecords)),
        figure(words.evicted, ({ evictedUsers }) => formatCount(evictedUsers)),
      ]}
    />
  );
}

function Mode({ storage, problem, damagedLines, trimmedBeforeIntakeAt }: ProjectLogStats) {
  const faults = [
    problem,
    damagedLines && words.damaged(damagedLines),
    trimmedBeforeIntakeAt && words.trimmed(format.short(trimmedBeforeIntakeAt)),
  ].filter(Boolean);
  return (
    <>
      <Badge tone={problem ? 'bad' : 'plain'}>{storage}</Badge>
      {faults.map((fault) => (
        <p
          key={fault}
          className="toned storage-problem"
          data-tone="bad"
          lang={fault === problem ? 'en' : undefined}
        >
          {fault}
        </p>
      ))}
    </>
  );
}
