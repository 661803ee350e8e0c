import type { BatchNewErrors } from '@bls/protocol';
import { Link } from 'wouter';
import { Badge, Notice } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { words } from './words.js';

/** The error groups that were first seen during a batch of a rollout. */
export function BatchErrors({ project, groups, total, unknown }: BatchNewErrors & { project: string }) {
  return (
    <>
      {groups.map(({ id, template, instance }) => (
        <p key={id} className="row">
          <Badge tone="bad">{words.newError}</Badge>
          <Link className="mono breakable" href={address('/logs', { project, errorGroup: id })}>
            {template || id}
          </Link>
          {instance && <code className="muted breakable">{instance}</code>}
        </p>
      ))}
      {total > groups.length && <p className="muted">{words.moreNewErrors(total - groups.length)}</p>}
      {total === 0 && !unknown && <p className="muted">{words.noNewErrors}</p>}
      {unknown && <Notice tone="warn" title={words.newErrorsUnknown} quote={unknown} />}
    </>
  );
}
