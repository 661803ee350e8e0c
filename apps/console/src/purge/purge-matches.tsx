import type { PurgePreview, PurgeRequest } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post, refresh } from '../api/index.js';
import { Confirm, Field, Panel, Table } from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { format, Moment } from '../time/index.js';
import { words as timeWords } from '../time/words.js';
import { MatchedValues } from './matched-values.js';
import { words } from './words.js';

interface Props {
  /** The very request that was counted. */
  request: PurgeRequest;
  preview: PurgePreview;
  onStarted: () => void;
}

export function PurgeMatches(props: Props) {
  const [asking, setAsking] = useState(false);
  const { matched, sample } = props.preview;
  const start = (
    <button className="button danger" onClick={() => setAsking(true)}>
      {words.purge}
    </button>
  );
  return (
    <Panel title={words.matched(matched)} actions={start}>
      <MatchedValues {...props.preview} />
      {sample.length > 0 && (
        <Table
          label={words.sample}
          rows={sample}
          columns={[
            { title: words.when, cell: ({ timestamp }) => <Moment at={timestamp} full /> },
            {
              title: words.line,
              className: 'breakable tried-line',
              cell: (line) => <LineBody line={line} />,
            },
          ]}
        />
      )}
      {asking && <ConfirmPurge {...props} onClose={() => setAsking(false)} />}
    </Panel>
  );
}

function ConfirmPurge({ request, preview, onStarted, onClose }: Props & { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const { from, to } = request;
  const ends = [from ? format.full(from) : '…', to ? format.full(to) : timeWords.now];
  const action = useMutation({
    mutationFn: () => post('/api/logs/purge', request),
    onSuccess: onStarted,
    onSettled: () => refresh('/api/logs/purges'),
  });
  return (
    <Confirm
      danger
      title={words.confirmTitle(request.project)}
      confirm={words.purge}
      disabled={typed.trim() !== request.project.trim()}
      action={action}
      onClose={onClose}
    >
      <p>{words.confirmEffect(preview.matched)}</p>
      <p className="breakable">
        {words.query}: {request.all ? words.all : <code>{request.query}</code>}
        <br />
        {timeWords.range}: {(from ?? to) ? ends.join(' – ') : timeWords.anyTime}
      </p>
      <Field label={words.typeName} data-autofocus value={typed} onValue={setTyped} />
    </Confirm>
  );
}
