import { commandLine, haltsOf, type Command, type CommandAction } from '@bls/protocol';
import { useState } from 'react';
import { post } from '../api/index.js';
import { Button, Confirm, Facts, Field, Notice, Reason } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { requestFacts } from './command-text.js';
import { postOnce } from './sending.js';
import { words } from './words.js';

/** Offers what the commander says that this viewer may do. */
export function CommandActions({ command, onDone }: { command: Command; onDone: () => void }) {
  // The command as it stood at the click: an approval covers what was shown, whatever comes later.
  const [asking, ask] = useState<{ action: CommandAction; shown: Command }>();
  const button = (action: CommandAction) => {
    const look = action === 'approve' ? 'primary' : '';
    return (
      <Button
        key={action}
        look={look}
        label={words[action]}
        onClick={() => ask({ action, shown: command })}
      />
    );
  };
  return (
    <div className="row push">
      {command.actions?.map(button)}
      {asking && <Decision {...asking} latest={command} onDone={onDone} onClose={() => ask(undefined)} />}
    </div>
  );
}

interface Props {
  action: CommandAction;
  shown: Command;
  latest: Command;
  onDone: () => void;
  onClose: () => void;
}

function Decision({ action, shown, latest, onDone, onClose }: Props) {
  const [reason, setReason] = useState('');
  const halt = action === 'resume' ? haltsOf(shown).at(-1) : undefined;
  const digest = action === 'approve' ? shown.approval?.digest : undefined;
  const run = async () => {
    const path = `/api/commands/${encodeURIComponent(shown.commandId)}/${action}`;
    const body = { reason: reason.trim() || undefined, digest, haltedAt: halt?.at };
    // A refusal often means that the command has changed too.
    const { commandId } = await (action === 'retry' ? postOnce : post<Command>)(path, body).finally(onDone);
    if (commandId !== shown.commandId) changeParams({ id: commandId });
  };
  const look = action === 'resume' || action === 'reject' ? 'danger' : 'primary';
  const label = halt ? words.reason : words.optional(words.reason);
  return (
    <Confirm title={words[action]} look={look} run={run} onClose={onClose}>
      <p className="breakable">
        {shown.projectName} · <code>{commandLine(shown)}</code>
      </p>
      {action === 'approve' && <Facts facts={requestFacts(shown)} />}
      {halt && <Reason {...halt} />}
      {action === 'retry' && <p>{words.retryEffect}</p>}
      {action === 'retry' && latest.retriedAs?.[0] && <Notice>{words.alreadyRetried}</Notice>}
      <Field label={label} required={!!halt} data-autofocus value={reason} onValue={setReason} />
    </Confirm>
  );
}
