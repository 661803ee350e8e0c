import type { Purge, Purges } from '@bls/protocol';
import { useRead } from '../api/index.js';
import { Badge, Empty, Reason, TablePanel } from '../controls/index.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

const TONES = { running: 'busy', done: 'good', failed: 'bad' } as const;

export function usePurges() {
  const isBusy = (answer?: Purges) => answer?.purges.some(({ status }) => status === 'running');
  return useRead(
    '/api/logs/purges',
    {},
    { refetchInterval: ({ state }) => (isBusy(state.data) ? 500 : 10_000) },
  );
}

export function PurgeList() {
  return (
    <TablePanel
      title={words.purges}
      of={usePurges()}
      rows={({ purges }) => purges}
      empty={<Empty title={words.none} />}
      cells={(purge) => [
        [words.when, <Moment at={purge.requestedAt} full />],
        [words.project, purge.erasure ? words.erasure(purge.project) : purge.project, 'breakable'],
        [words.by, purge.requestedBy, 'breakable'],
        [words.status, <PurgeStatus {...purge} />, 'breakable'],
        [words.lines, purge.removed, 'number'],
        [words.records, purge.removedRecords, 'number'],
      ]}
    />
  );
}

export function PurgeStatus({ status, stage, progress, reason, why }: Purge) {
  const share = stage === 'lines' ? progress : undefined;
  return (
    <div className="row">
      <Badge tone={TONES[status]} label={words[status]} />
      {status === 'running' && <progress aria-label={words.running} value={share} />}
      <Reason reason={reason} why={why} />
    </div>
  );
}
