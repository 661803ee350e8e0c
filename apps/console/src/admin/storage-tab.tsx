import {
  LOG_REMOVAL_CAUSES,
  SECOND,
  type LogStats,
  type Permission,
  type ProjectLogStats,
  type ProjectRecordStats,
  type RecordStats,
} from '@bls/protocol';
import { useRead } from '../api/reads.js';
import { Answer } from '../controls/answer.js';
import { Badge } from '../controls/badge.js';
import { Empty, Panel } from '../controls/panel.js';
import { ScopeNote } from '../controls/scope-note.js';
import { Table } from '../controls/table.js';
import { formatCount } from '../preferences/language.js';
import { useMay } from '../session/identity.js';
import { serverNow } from '../time/server-clock.js';
import { format } from '../time/time-format.js';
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
  const seesRecords = useMay()('records:read');
  const logs = useRead('/api/logs/stats', {}, polled);
  const records = useRead('/api/records/stats', {}, { ...polled, enabled: seesRecords });
  return (
    <>
      <Panel
        title={words.logs}
        actions={logs.data && <Budget used={logs.data.totals.bytes} budget={logs.data.budget} />}
      >
        <Answer to={logs} isEmpty={hasNoProjects} empty={<NothingStored of="logs:read" />}>
          {(stats) => <LogStorage {...stats} />}
        </Answer>
      </Panel>
      <HistoryPanel inRedis={logs.data?.projects ?? []} />
      {seesRecords && (
        <Panel
          title={words.records}
          actions={records.data && <Budget used={records.data.bytes} budget={records.data.budgetBytes} />}
        >
          <Answer to={records} isEmpty={hasNoProjects} empty={<NothingStored of="records:read" />}>
            {(stats) => <RecordStorage {...stats} />}
          </Answer>
        </Panel>
      )}
    </>
  );
}

const hasNoProjects = ({ projects }: LogStats | RecordStats) => projects.length === 0;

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

function LogStorage({ projects }: LogStats) {
  const limits = ({ retention: { maxAge, maxLines, maxSize } }: ProjectLogStats) =>
    [maxAge && format.length(maxAge), maxLines && words.lineCount(maxLines), maxSize && formatBytes(maxSize)]
      .filter(Boolean)
      .join(' · ') || words.noLimits;
  const removed = (stats: ProjectLogStats) =>
    LOG_REMOVAL_CAUSES.filter((cause) => stats.removed[cause] > 0).map((cause) => (
      <Badge key={cause} tone={cause === 'memory' ? 'bad' : 'plain'}>
        {formatCount(stats.removed[cause])} {words[CAUSE_WORDS[cause]]}
      </Badge>
    ));
  return (
    <Table<ProjectLogStats>
      label={words.logs}
      rows={projects}
      columns={[
        { title: words.project, className: 'breakable', cell: ({ project }) => <strong>{project}</strong> },
        {
          title: words.mode,
          cell: ({ storage, problem, damagedLines, trimmedBeforeIntakeAt }) => (
            <>
              <Badge tone={problem ? 'bad' : 'plain'}>{storage}</Badge>
              {problem && (
                <p className="toned storage-problem" data-tone="bad" lang="en">
                  {problem}
                </p>
              )}
              {[
                damagedLines && words.damaged(damagedLines),
                trimmedBeforeIntakeAt && words.trimmed(format.short(trimmedBeforeIntakeAt)),
              ].map(
                (loss) =>
                  loss && (
                    <p key={loss} className="toned storage-problem" data-tone="bad">
                      {loss}
                    </p>
                  ),
              )}
            </>
          ),
        },
        figure(words.lines, ({ lines }) => formatCount(lines)),
        figure(words.inRedis, ({ bytes }) => formatBytes(bytes)),
        figure(words.asPushed, ({ rawBytes }) => (rawBytes === null ? '–' : formatBytes(rawBytes))),
        figure(words.backlog, ({ backlog }) => formatCount(backlog)),
        figure(words.oldestLine, ({ oldestAt }) =>
          oldestAt ? format.length(Math.max(serverNow() - Date.parse(oldestAt), 0)) : '–',
        ),
        { title: words.limits, cell: limits },
        { title: words.removed, cell: removed },
      ]}
    />
  );
}

function RecordStorage({ projects }: RecordStats) {
  return (
    <Table<ProjectRecordStats>
      label={words.records}
      rows={projects}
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
