import type { CommandPreview } from '@bls/protocol';
import { useState } from 'react';
import { problemOf } from '../api/index.js';
import { Badge, Confirm, Notice } from '../controls/index.js';
import { format } from '../time/index.js';
import { ReachNotes, RequestText } from './command-text.js';
import { words } from './words.js';

interface Props {
  first: CommandPreview;
  dryRun: () => Promise<CommandPreview>;
  send: (previewDigest?: string) => Promise<void>;
}

/** Sends to the targets that the preview shows. When they have changed, it shows them and asks again. */
export function ConfirmSend({ first, dryRun, send }: Props) {
  const [preview, setPreview] = useState(first);
  const { projectName, request, targets, reach, rollout, needsApproval, signed } = preview;
  const run = () =>
    send(preview.previewDigest).catch(async (error: unknown) => {
      if (problemOf(error)?.code !== 'preview-changed') throw error;
      setPreview(await dryRun());
      return false;
    });
  const label = needsApproval
    ? words.askApproval
    : words.sendTo(targets.filter(({ refusal }) => !refusal).length);
  return (
    <Confirm title={words.previewTitle(projectName)} label={label} run={run}>
      {needsApproval && <Notice tone="command">{words.needsApproval}</Notice>}
      {rollout && <p>{words.plan(rollout.batchSize, format.length(rollout.soakMs))}</p>}
      {rollout?.haltOnNewError && <p>{words.haltsOnNewError}</p>}
      <h3>{words.targets}</h3>
      <ul className="stack tight preview-targets" tabIndex={0} aria-label={words.targets}>
        {targets.map(({ url, instances, batch, refusal }) => (
          <li key={url} className="row" data-tone="bad">
            {batch !== undefined && <Badge label={words.batch(batch)} />}
            <code className="breakable">{url}</code>
            <span className="muted breakable">
              {instances.filter((id) => !url.startsWith(id)).join(', ')}
            </span>
            <span className="toned" lang="en">
              {refusal}
            </span>
          </li>
        ))}
      </ul>
      <ReachNotes {...reach} />
      <h3 className="row">
        {words.request} {signed && <Badge tone="good" label={words.signed} />}
      </h3>
      <RequestText {...request} body={preview.bodyText} />
      {preview !== first && <Notice>{words.previewChanged}</Notice>}
    </Confirm>
  );
}
