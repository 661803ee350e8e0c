import type { CommandPreview } from '@bls/protocol';
import { Badge, Notice } from '../controls/index.js';
import { format } from '../time/index.js';
import { RequestText } from './request-text.js';
import { words } from './words.js';

export function Preview({
  request,
  targets,
  reach,
  rollout,
  needsApproval,
  signed,
  bodyText,
}: CommandPreview) {
  return (
    <>
      {needsApproval && <Notice tone="command">{words.needsApproval}</Notice>}
      {rollout && <p>{words.plan(rollout.batchSize, format.length(rollout.soakMs))}</p>}
      {rollout?.haltOnNewError && <p>{words.haltsOnNewError}</p>}
      <h3>{words.targets}</h3>
      <ul className="preview-targets" tabIndex={0} aria-label={words.targets}>
        {targets.map(({ url, instances, batch, refusal }) => (
          <li key={url} className="row">
            {batch !== undefined && <Badge>{batch === 0 ? words.canary : words.batch(batch)}</Badge>}
            <code className="breakable">{url}</code>
            <span className="muted breakable">
              {instances.filter((id) => !url.startsWith(id)).join(', ')}
            </span>
            {refusal && (
              <span className="toned" data-tone="bad" lang="en">
                {refusal}
              </span>
            )}
          </li>
        ))}
      </ul>
      {reach.notes.map((note) => (
        <Notice key={note} tone="plain" quote={note} />
      ))}
      <h3 className="row">
        {words.request} {signed && <Badge tone="good">{words.signed}</Badge>}
      </h3>
      <RequestText method={request.method} headers={request.headers} body={bodyText} />
    </>
  );
}
