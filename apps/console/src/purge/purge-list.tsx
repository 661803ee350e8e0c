import { formatCount, type Purge } from '@bls/protocol';
import { useRead } from '../api/index.js';
import { Badge, Empty, Reason, TablePanel } from '../controls/index.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

const TONES = { running: 'busy', done: 'good', failed: 'bad' } as const;

export function usePurges() {
  return useRead(
    '/api/logs/purges',
    {},
    {
      refetchInterval: ({ state }) =>
        state.data?.purges.some(({ status }) => status === 'running') ? 500 : 10_000,
    },
  );
}

export function PurgeList() {
  return (
    <TablePanel
      title={words.purges}
      of={usePurges()}
      rows={({ purges }) => purges}
      keyOf={({ purgeId }) => purgeId}
      empty={<Empty title={words.none} />}
      columns={[
        { title: words.when, cell: ({ requestedAt }) => <Moment at={requestedAt} full /> },
        {
          title: words.project,
          className: 'breakable',
          cell: ({ project, erasure }) => (erasure ? words.erasure(project) : project),
        },
        { title: words.by, className: 'breakable', cell: ({ requestedBy }) => requestedBy },
        { title: words.status, className: 'breakable', cell: (purge) => <PurgeStatus {...purge} /> },
        { title: words.lines, className: 'number', cell: ({ removed }) => formatCount(removed) },
        {
          title: words.records,
          className: 'number',
          cell: ({ removedRecords }) => formatCount(removedRecords),
        },
      ]}
    />
  );
}

export function PurgeStatus({ status, stage, progress, reason, why }: Purge) {
  return (
    <div className="row">
      <Badge tone={TONES[status]}>{words[status]}</Badge>
      {status === 'running' && (
        <progress aria-label={words.running} value={stage === 'lines' ? progress : undefined} />
      )}
      {reason && <Reason reason={reason} why={why} />}
    </div>
  );
}
