import {
  formatCount,
  MINUTE,
  SECOND,
  type HistoryReport,
  type ProjectHistoryStats,
  type ProjectLogStats,
} from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { call, refresh, useRead } from '../api/index.js';
import { Answer, Badge, Confirm, Empty, Notice, Panel, Table } from '../controls/index.js';
import { useMay } from '../session/identity.js';
import { format, serverNow } from '../time/index.js';
import { words } from './history-words.js';
import { figure, formatBytes } from './storage-figures.js';
import { words as adminWords } from './words.js';

export async function removeHistory(project: string): Promise<void> {
  await call('/api/logs/history', { method: 'DELETE', query: { project } });
  refresh('/api/logs/history');
}

export function HistoryPanel({ inRedis }: { inRedis: ProjectLogStats[] }) {
  const report = useRead('/api/logs/history', {}, { refetchInterval: 15 * SECOND });
  const { bytes = null, enabled = true } = report.data ?? {};
  return (
    <Panel
      title={words.history}
      actions={bytes !== null && <span className="muted">{words.onDisk(formatBytes(bytes))}</span>}
    >
      <Answer
        to={report}
        isEmpty={({ projects, problem }) => projects.length === 0 && problem === undefined}
        empty={
          enabled ? (
            <Empty title={words.nothingCopied} />
          ) : (
            <Empty title={words.isOff}>{words.howToTurnOn}</Empty>
          )
        }
      >
        {(history) => <HistoryStorage {...history} inRedis={inRedis} />}
      </Answer>
    </Panel>
  );
}

function HistoryStorage({ projects, problem, lag, inRedis }: HistoryReport & { inRedis: ProjectLogStats[] }) {
  const may = useMay();
  const [removing, setRemoving] = useState<ProjectHistoryStats>();
  const ageOf = (time: string | null | undefined) => (time ? Math.max(serverNow() - Date.parse(time), 1) : 0);
  const shown = (length: number) => (length > 0 ? format.length(length) : '–');
  // Lines past their age are hidden before they are dropped.
  const reachOf = ({ project, oldestAt, maxAge }: ProjectHistoryStats) =>
    Math.max(
      Math.min(ageOf(oldestAt), maxAge ?? Infinity),
      ageOf(inRedis.find((each) => each.project === project)?.oldestAt),
    );
  return (
    <>
      {problem && <Notice tone="bad" title={words.unreachable} quote={problem} />}
      {lag >= MINUTE && <Notice tone="warn" title={words.late(format.length(lag))} />}
      <Table<ProjectHistoryStats>
        label={words.history}
        rows={projects}
        columns={[
          {
            title: adminWords.project,
            className: 'breakable',
            cell: ({ project, lost }) => (
              <>
                <strong>{project}</strong> {lost > 0 && <Badge tone="bad">{words.lost(lost)}</Badge>}
              </>
            ),
          },
          figure(adminWords.lines, ({ lines }) => formatCount(lines)),
          figure(adminWords.asPushed, ({ rawBytes }) => formatBytes(rawBytes)),
          figure(words.waiting, ({ waiting }) => formatCount(waiting)),
          figure(words.oldestInHistory, ({ oldestAt }) => shown(ageOf(oldestAt))),
          figure(words.reach, (row) => shown(reachOf(row))),
          figure(words.keptFor, ({ maxAge }) => (maxAge === null ? words.notCopied : format.length(maxAge))),
          {
            title: words.actions,
            cell: (row) =>
              row.lines > 0 &&
              may('projects:remove', row.project) && (
                <button type="button" className="button" onClick={() => setRemoving(row)}>
                  {words.remove}
                </button>
              ),
          },
        ]}
      />
      {removing && <RemoveHistory {...removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}

function RemoveHistory({ project, lines, onClose }: ProjectHistoryStats & { onClose: () => void }) {
  const action = useMutation({ mutationFn: () => removeHistory(project), onSuccess: onClose });
  return (
    <Confirm
      danger
      title={words.removeTitle(project)}
      confirm={words.remove}
      action={action}
      onClose={onClose}
    >
      <p>{words.removeEffect(lines)}</p>
    </Confirm>
  );
}
