import type { Command, RolloutBatch, TargetResult } from '@bls/protocol';
import { textOf } from '../api/index.js';
import { CodeBlock, Reason } from '../controls/index.js';
import { BatchErrors } from '../errors/batch-errors.js';
import { format, useNow } from '../time/index.js';
import { PHASE_LOOKS, PhaseBadge } from './phase-badge.js';
import { shownBatchState } from './shown-phase.js';
import { words } from './words.js';

export function TargetResults({ command }: { command: Command }) {
  const { results, rollout } = command;
  const inBatch = (index?: number) => (
    <ul>
      {results
        .filter(({ batch }) => batch === index)
        .map((result) => (
          <Target key={result.apiBaseUrl} result={result} alone={results.length === 1} />
        ))}
    </ul>
  );
  return (
    <>
      {rollout && (
        <ol className="batches">
          {rollout.batches.map((batch, index) => (
            <li key={index} data-tone={PHASE_LOOKS[shownBatchState(command, batch, index)].tone}>
              <div className="row">
                <h3>{index === 0 ? words.canary : words.batch(index)}</h3>
                <PhaseBadge phase={shownBatchState(command, batch, index)} />
                {batch.state === 'soaking' && <Soak {...batch} />}
              </div>
              {inBatch(index)}
              {batch.newErrors && <BatchErrors project={command.projectName} {...batch.newErrors} />}
              {batch.gate && batch.state !== 'halted' && (
                <p className="muted">
                  <Reason reason={batch.gate.message} why={batch.gate.why} />
                </p>
              )}
            </li>
          ))}
        </ol>
      )}
      {inBatch(undefined)}
    </>
  );
}

function Soak({ answeredAt = 0, soakUntil = 0 }: RolloutBatch) {
  const now = useNow(250);
  return (
    <>
      <progress aria-label={words.soaking} max={soakUntil - answeredAt || 1} value={now - answeredAt} />
      {soakUntil > now && (
        <span className="muted">{words.left(format.length(Math.max(soakUntil - now, 1000)))}</span>
      )}
    </>
  );
}

function Target({ result, alone }: { result: TargetResult; alone: boolean }) {
  const { apiBaseUrl, instances, status, httpStatus, durationMs, message, body, truncated } = result;
  const figures = [httpStatus && `HTTP ${httpStatus}`, durationMs !== undefined && format.length(durationMs)];
  return (
    <li className="target">
      <details open={alone || status === 'failed' || status === 'unknown'}>
        <summary className="row">
          <PhaseBadge phase={status} />
          <code className="breakable">{instances.join(', ')}</code>
          <span className="muted push">{figures.filter(Boolean).join(' · ')}</span>
        </summary>
        <div className="stack">
          <code className="muted breakable">{apiBaseUrl}</code>
          {message && <p lang="en">{message}</p>}
          {body !== null && <CodeBlock>{textOf(body, 2) + (truncated ? ' …' : '')}</CodeBlock>}
        </div>
      </details>
    </li>
  );
}
