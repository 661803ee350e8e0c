import { commandLine, haltsOf, type Command, type CommandAction } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Confirm, Facts, Field, Notice, Reason } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { requestFacts } from './request-text.js';
import { MaybeSentNotice, postOnce } from './sending.js';
import { words } from './words.js';

/** Offers what the commander says that this viewer may do. */
export function CommandActions({ command, onDone }: { command: Command; onDone: () => void }) {
  // The command as it stood at the click: an approval covers what was shown, whatever comes later.
  const [asking, setAsking] = useState<{ action: CommandAction; shown: Command }>();
  return (
    <>
      {command.actions?.map((action) => (
        <button
          key={action}
          className={`button ${action === 'approve' ? 'primary' : ''}`}
          onClick={() => setAsking({ action, shown: command })}
        >
          {words[action]}
        </button>
      ))}
      {asking && (
        <Decision
          {...asking}
          retried={Boolean(command.retriedAs?.length)}
          onDone={onDone}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

interface DecisionProps {
  action: CommandAction;
  shown: Command;
  /** Whether it has been sent again, also since the click. */
  retried: boolean;
  onDone: () => void;
  onClose: () => void;
}

function Decision({ action, shown, retried, onDone, onClose }: DecisionProps) {
  const [reason, setReason] = useState('');
  const halt = haltsOf(shown).at(-1);
  const body = {
    reason: reason.trim() || undefined,
    digest: action === 'approve' ? shown.approval?.digest : undefined,
    haltedAt: action === 'resume' ? halt?.at : undefined,
  };
  const decide = useMutation({
    mutationFn: () => postOnce(`/api/commands/${encodeURIComponent(shown.commandId)}/${action}`, body),
    onSuccess({ commandId }) {
      onClose();
      if (commandId === shown.commandId) onDone();
      else changeParams({ id: commandId });
    },
    // A refusal often means that the command has changed.
    onError: onDone,
  });
  return (
    <Confirm
      title={words[action]}
      confirm={words[action]}
      danger={action === 'resume' || action === 'reject'}
      action={decide}
      onClose={onClose}
    >
      <p className="breakable">
        {shown.projectName} · <code>{commandLine(shown)}</code>
      </p>
      {action === 'approve' && <Facts facts={requestFacts(shown)} />}
      {action === 'resume' && halt && (
        <p>
          <Reason reason={halt.reason ?? ''} why={halt.why} />
        </p>
      )}
      {action === 'retry' && <p>{words.retryEffect}</p>}
      {action === 'retry' && retried && <Notice tone="warn">{words.alreadyRetried}</Notice>}
      <Field
        label={action === 'resume' ? words.reason : words.optional(words.reason)}
        required={action === 'resume'}
        data-autofocus
        value={reason}
        onValue={setReason}
      />
      {action === 'retry' && <MaybeSentNotice error={decide.error} />}
    </Confirm>
  );
}
