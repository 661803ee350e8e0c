import { commandLine, haltsOf, type Command, type CommandAction } from '@bls/protocol';
import { useState } from 'react';
import { post, refresh } from '../api/index.js';
import { Button, Confirm, Facts, Field, Notice, Reason, useDialog } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { commandPath, useLiveEntry } from './audit-queries.js';
import { requestFacts } from './command-text.js';
import { postOnce } from './sending.js';
import { words } from './words.js';

/** Offers what the commander says that this viewer may do. */
export function CommandActions(command: Command) {
  const [dialog, show] = useDialog();
  const button = (action: CommandAction) => {
    // The dialog keeps the command as it stood at the click: an approval covers what was shown, whatever comes later.
    const ask = () => show(<Decision action={action} shown={command} />);
    return (
      <Button key={action} look={action === 'approve' ? 'primary' : ''} label={words[action]} onClick={ask} />
    );
  };
  return (
    <div className="row push">
      {command.actions?.map(button)}
      {dialog}
    </div>
  );
}

function Decision({ action, shown }: { action: CommandAction; shown: Command }) {
  const latest = useLiveEntry(shown.commandId).data as Command | undefined;
  const [reason, setReason] = useState('');
  const halt = action === 'resume' ? haltsOf(shown).at(-1) : undefined;
  const digest = action === 'approve' ? shown.approval?.digest : undefined;
  const run = async () => {
    const path = `${commandPath(shown.commandId)}/${action}`;
    const body = { reason: reason.trim() || undefined, digest, haltedAt: halt?.at };
    const sent = action === 'retry' ? postOnce(path, body) : post<Command>(path, body);
    // A refusal often means that the command has changed too.
    const { commandId } = await sent.finally(() => refresh('/api/commands'));
    if (commandId !== shown.commandId) changeParams({ id: commandId });
  };
  const look = action === 'resume' || action === 'reject' ? 'danger' : 'primary';
  const label = halt ? words.reason : words.optional(words.reason);
  return (
    <Confirm title={words[action]} look={look} run={run}>
      <p className="breakable">
        {shown.projectName} · <code>{commandLine(shown)}</code>
      </p>
      {action === 'approve' && <Facts facts={requestFacts(shown)} />}
      {halt && <Reason {...halt} />}
      {action === 'retry' && <p>{words.retryEffect}</p>}
      {action === 'retry' && latest?.retriedAs?.[0] && <Notice>{words.alreadyRetried}</Notice>}
      <Field label={label} required={!!halt} data-autofocus value={reason} onValue={setReason} />
    </Confirm>
  );
}
