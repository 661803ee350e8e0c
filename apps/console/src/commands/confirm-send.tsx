import type { Command, CommandPreview } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { post, problemOf } from '../api/index.js';
import { Confirm, Notice } from '../controls/index.js';
import type { Draft } from './draft.js';
import { Preview } from './preview.js';
import { MaybeSentNotice, useSend } from './sending.js';
import { words } from './words.js';

export function previewOf(draft: Draft): Promise<CommandPreview> {
  return post('/api/commands', { ...draft, dryRun: true });
}

interface Props {
  draft: Draft;
  preview: CommandPreview;
  onSent: (command: Command) => void;
  onClose: () => void;
}

/** Sends to the targets that the preview shows. When they have changed, it shows them and asks again. */
export function ConfirmSend({ draft, preview: first, onSent, onClose }: Props) {
  const send = useSend(onSent);
  const [preview, setPreview] = useState(first);
  const confirm = useMutation({
    async mutationFn() {
      try {
        await send.mutateAsync({ ...draft, previewDigest: preview.previewDigest });
      } catch (error) {
        if (problemOf(error)?.code !== 'preview-changed') throw error;
        setPreview(await previewOf(draft));
      }
    },
  });
  const count = preview.targets.filter(({ refusal }) => !refusal).length;
  return (
    <Confirm
      title={words.previewTitle(draft.projectName)}
      confirm={preview.needsApproval ? words.askApproval : words.sendTo(count)}
      action={confirm}
      onClose={onClose}
    >
      <Preview {...preview} />
      {confirm.isSuccess && send.isError && <Notice tone="warn">{words.previewChanged}</Notice>}
      <MaybeSentNotice error={send.error} />
    </Confirm>
  );
}
