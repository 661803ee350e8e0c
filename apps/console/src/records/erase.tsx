import type { PurgeAccepted, PurgePreview } from '@bls/protocol';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Eraser } from 'lucide-react';
import { useEffect, useState } from 'react';
import { call, post, refresh } from '../api/index.js';
import { Answer, Confirm, IconButton } from '../controls/index.js';
import { MatchedValues } from '../purge/matched-values.js';
import { PurgeStatus, usePurges } from '../purge/purge-list.js';
import { words as purgeWords } from '../purge/words.js';
import { words } from './words.js';

export interface Lookup {
  userId: string;
  project: string[];
}

interface Props {
  lookup: Lookup;
  onStarted: (purgeId: string) => void;
}

const bodyOf = ({ userId, project }: Lookup) => ({ userId, ...(project.length > 0 && { project }) });

export function Erase({ lookup, onStarted }: Props) {
  const [asking, setAsking] = useState(false);
  const erase = useMutation({
    mutationFn: () => post<PurgeAccepted>('/api/logs/erase', bodyOf(lookup)),
    onSuccess({ purgeId }) {
      setAsking(false);
      refresh('/api/logs/purges');
      onStarted(purgeId);
    },
  });
  return (
    <>
      <IconButton label={words.erase} icon={Eraser} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          danger
          title={words.eraseTitle(lookup.userId)}
          confirm={words.erase}
          action={erase}
          onClose={() => setAsking(false)}
        >
          <p>{words.eraseEffect(lookup.project.join(', '))}</p>
          <LinesOfUser {...lookup} />
        </Confirm>
      )}
    </>
  );
}

function LinesOfUser(lookup: Lookup) {
  const body = { ...bodyOf(lookup), dryRun: true };
  const preview = useQuery({
    queryKey: ['/api/logs/erase', body],
    queryFn: ({ signal }) => call<PurgePreview>('/api/logs/erase', { method: 'POST', body, signal }),
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <Answer to={preview}>
      {(found) => (
        <>
          <strong>{purgeWords.matched(found.matched)}</strong>
          <MatchedValues {...found} />
        </>
      )}
    </Answer>
  );
}

/** Follows an erasure to its end. */
export function Erasure({ purgeId }: PurgeAccepted) {
  const purge = usePurges().data?.purges.find((each) => each.purgeId === purgeId);
  useEffect(() => refresh('/api/records'), [purge?.status]);
  return (
    purge && (
      <div className="panel-body stack" role="status">
        <PurgeStatus {...purge} />
        {words.erased(purge.removed, purge.removedRecords)}
      </div>
    )
  );
}
