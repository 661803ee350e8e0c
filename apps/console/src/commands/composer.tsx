import type { CommandPreview } from '@bls/protocol';
import { SquareTerminal } from 'lucide-react';
import { use, useState } from 'react';
import { post, useMay, useRead } from '../api/index.js';
import { Answer, CloseDialog, Confirm, DialogButton, Field, useDialog } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { CommandFields } from './command-fields.js';
import { ConfirmSend } from './confirm-send.js';
import { givenArgs, isJsonObject, type Draft } from './draft.js';
import { postOnce } from './sending.js';
import { TargetFields } from './target-fields.js';
import { words } from './words.js';

export function NewCommandButton({ project }: { project: string | undefined }) {
  if (!useMay()('commands:send', project)) return null;
  return (
    <DialogButton look="primary" icon={SquareTerminal} label={words.newCommand}>
      <Composer start={{ projectName: project ?? '', apiName: '' }} />
    </DialogButton>
  );
}

/** The form for a command. Nothing goes to several instances before its preview has been seen. */
export function Composer({ start, onSent }: { start: Draft; onSent?: () => void }) {
  const close = use(CloseDialog);
  const [draft, setDraft] = useState(start);
  const [preview, show] = useDialog();
  const change = (changes: Partial<Draft>) => setDraft((last) => ({ ...last, ...changes }));
  const { projectName, target = 'one', reason = '' } = draft;
  const catalog = useRead('/api/commands/catalog', { project: projectName }, { enabled: projectName !== '' });
  // Sent as it was typed, so that no number is rounded.
  const extraArgsJson = draft.extraArgsJson?.trim() || undefined;
  const request = { ...draft, args: givenArgs(draft.args), extraArgsJson, reason: reason || undefined };
  const send = async (previewDigest?: string) => {
    const { commandId } = await postOnce('/api/commands', { ...request, previewDigest });
    onSent?.();
    close();
    changeParams({ id: commandId });
  };
  const next = async () => {
    if (extraArgsJson && !isJsonObject(extraArgsJson)) throw new Error(words.notAnObject);
    if (target === 'one') return send();
    const dryRun = () => post<CommandPreview>('/api/commands', { ...request, dryRun: true });
    const first = await dryRun();
    show(<ConfirmSend first={first} dryRun={dryRun} send={send} />);
    return false;
  };

  if (preview) return preview;
  const label = target === 'one' ? words.send : words.preview;
  return (
    <Confirm title={words.newCommand} label={label} run={next} disabled={!catalog.data}>
      <div>
        <ProjectPicker
          chosen={projectName ? [projectName] : []}
          needs="commands:send"
          onChange={([name = '']) => setDraft({ projectName: name, apiName: '' })}
        />
      </div>
      {projectName && (
        <Answer key={projectName} to={catalog}>
          {(listed) => <CommandFields catalog={listed} draft={draft} onChange={change} />}
        </Answer>
      )}
      <TargetFields draft={draft} onChange={change} />
      <Field label={words.optional(words.reason)} value={reason} onValue={(reason) => change({ reason })} />
    </Confirm>
  );
}
