import { MINUTE, SECOND, type ProjectHistoryStats, type ProjectLogStats } from '@bls/protocol';
import { refresh, remove, useMay, useRead } from '../api/index.js';
import {
  Answer,
  Badge,
  Confirm,
  DialogButton,
  Empty,
  Notice,
  Panel,
  Table,
  type Cell,
} from '../controls/index.js';
import { format } from '../time/index.js';
import { words } from './history-words.js';
import { ageOf, formatAge, formatBytes } from './storage-figures.js';
import { words as adminWords } from './words.js';

export async function removeHistory(project: string): Promise<void> {
  await remove('/api/logs/history', { project });
  refresh('/api/logs/history');
}

export function HistoryPanel({ inRedis }: { inRedis: ProjectLogStats[] }) {
  const may = useMay();
  const report = useRead('/api/logs/history', {}, { refetchInterval: 15 * SECOND });
  const { bytes = null, enabled, problem, lag = 0 } = report.data ?? {};
  const onDisk = bytes !== null && <span className="muted">{words.onDisk(formatBytes(bytes))}</span>;
  const nothing = enabled ? (
    <Empty title={words.nothingCopied} />
  ) : (
    <Empty title={words.isOff} hint={words.howToTurnOn} />
  );
  const cells = (stats: ProjectHistoryStats): Cell[] => {
    const { project, lost, lines, oldestAt, maxAge } = stats;
    const oldestInRedis = inRedis.find((each) => each.project === project)?.oldestAt;
    // Lines past their age are hidden before they are dropped.
    const reach = Math.max(Math.min(ageOf(oldestAt), maxAge ?? Infinity), ageOf(oldestInRedis));
    const name = (
      <>
        <strong>{project}</strong> {lost > 0 && <Badge tone="bad" label={words.lost(lost)} />}
      </>
    );
    return [
      [words.project, name, 'breakable'],
      [adminWords.lines, lines, 'number'],
      [adminWords.asPushed, formatBytes(stats.rawBytes), 'number'],
      [words.waiting, stats.waiting, 'number'],
      [words.oldestInHistory, formatAge(ageOf(oldestAt)), 'number'],
      [words.reach, formatAge(reach), 'number'],
      [words.keptFor, maxAge === null ? words.notCopied : format.length(maxAge), 'number'],
      [words.actions, lines > 0 && may('projects:remove', project) && <RemoveHistory {...stats} />],
    ];
  };
  return (
    <Panel title={words.history} actions={onDisk}>
      {problem && <Notice tone="bad" title={words.unreachable} quote={problem} />}
      {lag >= MINUTE && <Notice title={words.late(format.length(lag))} />}
      <Answer to={report} empty={({ projects }) => projects.length === 0 && !problem && nothing}>
        {({ projects }) => (
          <Table label={words.history} rows={projects} keyOf={({ project }) => project} cells={cells} />
        )}
      </Answer>
    </Panel>
  );
}

function RemoveHistory({ project, lines }: ProjectHistoryStats) {
  return (
    <DialogButton label={words.remove}>
      <Confirm
        look="danger"
        title={words.removeTitle(project)}
        label={words.remove}
        run={() => removeHistory(project)}
      >
        <p>{words.removeEffect(lines)}</p>
      </Confirm>
    </DialogButton>
  );
}
