import {
  SECOND,
  type BatchNewErrors,
  type Command,
  type RolloutBatch,
  type TargetResult,
} from '@bls/protocol';
import { Link } from 'wouter';
import { textOf } from '../api/index.js';
import { Badge, CodeBlock, dotted, Notice, Reason } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { format, useNow } from '../time/index.js';
import { PHASE_LOOKS, PhaseBadge } from './phase-badge.js';
import { shownBatchState } from './shown-phase.js';
import { words } from './words.js';

export function TargetResults(command: Command) {
  const { results, rollout, projectName } = command;
  const inBatch = (index?: number) =>
    results
      .filter(({ batch }) => batch === index)
      .map((result) => <Target key={result.apiBaseUrl} {...result} alone={results.length === 1} />);
  const batchItem = (batch: RolloutBatch, index: number) => {
    const phase = shownBatchState(command, batch, index);
    const { state, gate, newErrors } = batch;
    return (
      <li key={index} className="stack tight" data-tone={PHASE_LOOKS[phase].tone}>
        <div className="row">
          <h3>{words.batch(index)}</h3>
          <PhaseBadge phase={phase} />
          {state === 'soaking' && <Soak {...batch} />}
        </div>
        {inBatch(index)}
        {newErrors && <BatchErrors project={projectName} {...newErrors} />}
        {state !== 'halted' && <Reason block reason={gate?.message} why={gate?.why} />}
      </li>
    );
  };
  return (
    <div className="stack tight">
      {rollout && <ol className="batches">{rollout.batches.map(batchItem)}</ol>}
      {inBatch(undefined)}
    </div>
  );
}

function Soak({ answeredAt = 0, soakUntil = 0 }: RolloutBatch) {
  const now = useNow(250);
  const left = soakUntil > now && words.left(format.length(Math.max(soakUntil - now, SECOND)));
  return (
    <>
      <progress aria-label={words.soaking} max={soakUntil - answeredAt || 1} value={now - answeredAt} />
      <span className="muted">{left}</span>
    </>
  );
}

function Target({ alone, ...result }: TargetResult & { alone: boolean }) {
  const { apiBaseUrl, instances, status, httpStatus, durationMs, message, body, truncated } = result;
  const figures = dotted(
    httpStatus && `HTTP ${httpStatus}`,
    durationMs !== undefined && format.length(durationMs),
  );
  return (
    <details className="panel target" open={alone || status === 'failed' || status === 'unknown'}>
      <summary className="row">
        <PhaseBadge phase={status} />
        <code className="breakable">{instances.join(', ')}</code>
        <span className="muted push">{figures}</span>
      </summary>
      <div className="stack tight">
        <code className="muted breakable">{apiBaseUrl}</code>
        <Reason reason={message} code={result.outcome} />
        {body !== null && <CodeBlock>{textOf(body, 2) + (truncated ? ' …' : '')}</CodeBlock>}
      </div>
    </details>
  );
}

/** The error groups that were first seen during a batch. */
function BatchErrors({ project, groups, total, unknown }: BatchNewErrors & { project: string }) {
  return (
    <>
      {groups.map(({ id, template, instance }) => (
        <p key={id} className="row mono breakable">
          <Badge tone="bad" label={words.newError} />
          <Link href={address('/logs', { project, errorGroup: id })}>{template || id}</Link>
          <span className="muted">{instance}</span>
        </p>
      ))}
      {total > groups.length && <p className="muted">{words.moreNewErrors(total - groups.length)}</p>}
      {total === 0 && !unknown && <p className="muted">{words.noNewErrors}</p>}
      {unknown && <Notice title={words.newErrorsUnknown} quote={unknown} />}
    </>
  );
}
