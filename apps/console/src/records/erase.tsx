import type { PurgeAccepted, PurgePreview } from '@bls/protocol';
import { useEffect } from 'react';
import { post, refresh, useAnswer } from '../api/index.js';
import { Answer, Confirm, StateNotice } from '../controls/index.js';
import { PurgeStatus, usePurges } from '../purge/purge-list.js';
import { MatchedValues } from '../purge/purge-matches.js';
import { words as purgeWords } from '../purge/words.js';
import { words } from './words.js';

export interface Lookup {
  userId: string;
  project: string[];
}

export function ConfirmErase({
  userId,
  project,
  onStarted,
}: Lookup & { onStarted: (purgeId: string) => void }) {
  const body = { userId, project: project.length > 0 ? project : undefined };
  const dryRun = () => post<PurgePreview>('/api/logs/erase', { ...body, dryRun: true });
  const preview = useAnswer(['/api/logs/erase', body], dryRun, { gcTime: 0, staleTime: Infinity });
  const run = async () => {
    onStarted((await post<PurgeAccepted>('/api/logs/erase', body)).purgeId);
    refresh('/api/logs/purges');
  };
  return (
    <Confirm look="danger" title={words.eraseTitle(userId)} label={words.erase} run={run}>
      <p>{words.eraseEffect(project.join(', '))}</p>
      {preview.data && <strong>{purgeWords.matched(preview.data.matched)}</strong>}
      <Answer to={preview}>{(found) => <MatchedValues {...found} />}</Answer>
    </Confirm>
  );
}

/** Follows an erasure to its end. */
export function Erasure({ purgeId }: PurgeAccepted) {
  const purges = usePurges();
  const purge = purges.data?.purges.find((each) => each.purgeId === purgeId);
  useEffect(() => refresh('/api/records'), [purge?.status]);
  if (!purge || !purges.current) return <StateNotice state={purges} hidden />;
  return (
    <div className="panel-body stack" role="status">
      <PurgeStatus {...purge} />
      {words.erased(purge.removed, purge.removedRecords)}
    </div>
  );
}
