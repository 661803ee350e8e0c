import type { Command, CommandCatalog, CommandPreview } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useRead } from '../api/index.js';
import { Answer, Confirm, Field } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { useProject } from '../projects/live-projects.js';
import { onlineInstances } from '../projects/project-list.js';
import { ProjectPicker } from '../projects/project-picker.js';
import { useMay } from '../session/identity.js';
import { CommandFields } from './command-fields.js';
import { ConfirmSend, previewOf } from './confirm-send.js';
import { givenArgs, isJsonObject, type Draft } from './draft.js';
import { MaybeSentNotice, useSend } from './sending.js';
import { TargetFields } from './target-fields.js';
import { words } from './words.js';
import './commands.css';

interface Props {
  start: Draft;
  onSent?: () => void;
  onClose: () => void;
}

/** The form for a command. Nothing goes to several instances before its preview has been seen. */
export function Composer({ start, onSent, onClose }: Props) {
  const may = useMay();
  const [draft, setDraft] = useState(start);
  const [extraText, setExtraText] = useState(start.extraArgsJson ?? '');
  const [previewed, setPreviewed] = useState<{ draft: Draft; preview: CommandPreview }>();
  const change = (changes: Partial<Draft>) => setDraft((last) => ({ ...last, ...changes }));
  const { projectName, target = 'one' } = draft;
  const online = onlineInstances(useProject(projectName));
  const catalog = useRead('/api/commands/catalog', { project: projectName }, { enabled: projectName !== '' });

  const sent = ({ commandId }: Command) => {
    onSent?.();
    onClose();
    changeParams({ id: commandId });
  };
  const send = useSend(sent);
  const next = useMutation({
    async mutationFn() {
      // Sent as it was typed, so that no number is rounded.
      const extraArgsJson = extraText.trim() || undefined;
      if (extraArgsJson && !isJsonObject(extraArgsJson)) throw new Error(words.notAnObject);
      const finished = { ...draft, args: givenArgs(draft.args), extraArgsJson };
      if (target === 'one') await send.mutateAsync(finished);
      else setPreviewed({ draft: finished, preview: await previewOf(finished) });
    },
  });

  if (previewed) return <ConfirmSend {...previewed} onSent={sent} onClose={() => setPreviewed(undefined)} />;
  const fields = (listed: CommandCatalog) => (
    <CommandFields
      catalog={listed}
      draft={draft}
      onChange={change}
      extraText={extraText}
      onExtraText={setExtraText}
    />
  );
  return (
    <Confirm
      title={words.newCommand}
      confirm={target === 'one' ? words.send : words.preview}
      action={next}
      disabled={!catalog.data}
      onClose={onClose}
    >
      <div>
        <ProjectPicker
          chosen={projectName ? [projectName] : []}
          only={(name) => may('commands:send', name)}
          onChange={([name = '']) => setDraft({ projectName: name, apiName: '' })}
        />
      </div>
      {projectName && (
        <Answer key={projectName} to={catalog}>
          {fields}
        </Answer>
      )}
      {(online.length > 1 || target !== 'one' || draft.instance) && (
        <TargetFields online={online} draft={draft} onChange={change} />
      )}
      <Field
        label={words.optional(words.reason)}
        value={draft.reason ?? ''}
        onValue={(reason) => change({ reason: reason || undefined })}
      />
      <MaybeSentNotice error={send.error} />
    </Confirm>
  );
}
