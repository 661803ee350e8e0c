import { formatCount, LOG_REMOVAL_CAUSES, SECOND, type ProjectLogStats } from '@bls/protocol';
import { useMay, useRead } from '../api/index.js';
import { Badge, dotted, Empty, TablePanel, type Cell } from '../controls/index.js';
import { format } from '../time/index.js';
import { HistoryPanel } from './history-panel.js';
import { ageOf, formatAge, formatBytes } from './storage-figures.js';
import { words } from './words.js';

const polled = { refetchInterval: 15 * SECOND };

export function StorageTab() {
  const logs = useRead('/api/logs/stats', {}, polled);
  return (
    <>
      <TablePanel
        title={words.logs}
        actions={logs.data && <Budget used={logs.data.totals.bytes} budget={logs.data.budget} />}
        of={logs}
        rows={({ projects }) => projects}
        empty={<Empty title={words.nothingStored} scope="logs:read" />}
        cells={logCells}
      />
      <HistoryPanel inRedis={logs.data?.projects ?? []} />
      {useMay()('records:read') && <RecordStorage />}
    </>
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

function logCells(stats: ProjectLogStats): Cell[] {
  const { maxAge, maxLines, maxSize } = stats.retention;
  const limits = dotted(
    maxAge && format.length(maxAge),
    maxLines && words.lineCount(maxLines),
    maxSize && formatBytes(maxSize),
  );
  const removals = LOG_REMOVAL_CAUSES.filter((cause) => stats.removed[cause] > 0).map((cause) => {
    const label = `${formatCount(stats.removed[cause])} ${words[`by-${cause}`]}`;
    return <Badge key={cause} tone={cause === 'memory' ? 'bad' : 'plain'} label={label} />;
  });
  return [
    [words.project, <strong>{stats.project}</strong>, 'breakable'],
    [words.mode, <Mode {...stats} />],
    [words.lines, stats.lines, 'number'],
    [words.inRedis, formatBytes(stats.bytes), 'number'],
    [words.asPushed, stats.rawBytes === null ? '–' : formatBytes(stats.rawBytes), 'number'],
    [words.backlog, stats.backlog, 'number'],
    [words.oldestLine, formatAge(ageOf(stats.oldestAt)), 'number'],
    [words.limits, limits || words.noLimits],
    [words.removed, removals],
  ];
}

function Mode({ storage, problem, damagedLines, trimmedBeforeIntakeAt: trimmedAt }: ProjectLogStats) {
  const faults = [
    problem,
    damagedLines && words.damaged(damagedLines),
    trimmedAt && words.trimmed(format.short(trimmedAt)),
  ];
  return (
    <>
      <Badge tone={problem ? 'bad' : 'plain'} label={storage} />
      {faults.some(Boolean) && (
        <p className="toned" data-tone="bad">
          {faults.filter(Boolean).join(' ')}
        </p>
      )}
    </>
  );
}

function RecordStorage() {
  const stats = useRead('/api/records/stats', {}, polled);
  return (
    <TablePanel
      title={words.records}
      actions={stats.data && <Budget used={stats.data.bytes} budget={stats.data.budgetBytes} />}
      of={stats}
      rows={({ projects }) => projects}
      empty={<Empty title={words.nothingStored} scope="records:read" />}
      cells={({ projectName, users, records, bytes, cappedRecords, evictedUsers }) => [
        [words.project, <strong>{projectName}</strong>, 'breakable'],
        [words.users, users, 'number'],
        [words.recordCount, records, 'number'],
        [words.inRedis, formatBytes(bytes), 'number'],
        [words.capped, cappedRecords, 'number'],
        [words.evicted, evictedUsers, 'number'],
      ]}
    />
  );
}
